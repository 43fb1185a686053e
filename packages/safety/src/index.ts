export { type Action, type Preview } from './action.ts';
export { clamp } from './clamp.ts';
export { MAX_ENV_FILE_BYTES, parseEnvText } from './env-file.ts';
export { type Environment, loadEnvironment } from './environment.ts';
export { causeOf, errorCode, Failure, messageOf } from './failure.ts';
export { readText, unwritable, writeNewFile, writePrivateFile } from './files.ts';
export { hasBrokenText, isDeeperThan, isRecord, type JsonObject, parseJson } from './json.ts';
export { withLock } from './lock.ts';
export { closestName, quoted, unknownName } from './names.ts';
export { type Rate, takeTurn, type Turn } from './rate-limit.ts';
export { isSecretField, REDACTED, type RedactionRule, Redactor } from './redactor.ts';
export { badSetting, Settings, type Variables } from './settings.ts';
export {
  peekStored,
  readStored,
  readStoredOrWarn,
  replaceStored,
  type StoredFormat,
  updateStored,
  writeStored,
} from './stored.ts';
export { pollUntil, sleepOrAbort } from './waiting.ts';
export { stateFolder } from './state-folder.ts';
export { expandHome, unquoted } from './typed-paths.ts';
export { onStopSignal } from './stop-signals.ts';
