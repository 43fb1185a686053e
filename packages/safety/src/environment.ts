import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { readText } from './files.ts';
import { isSecretField, Redactor } from './redactor.ts';
import { Settings, valueIfSet, type Variables } from './settings.ts';
import { stateFolder } from './state-folder.ts';

export const MAX_ENV_FILE_BYTES = 256 * 1024;

/** What a process is given to work with. Core packages take this instead of reading globals. */
export interface Environment {
  settings: Settings;
  /** Private to the user. It may not exist yet. */
  stateFolder: string;
  redactor: Redactor;
}

/** Reads `variables` first, then `.env` in the state folder, then `.env` in the checkout, if there is one. */
export function loadEnvironment(
  variables: Variables = process.env,
  checkout?: string,
  redactor = new Redactor(),
): Environment {
  const checkoutFile = checkout === undefined ? {} : readEnvFile(checkout);
  const folder = stateFolder({
    STREAMCREW_HOME: new Settings([variables, checkoutFile]).text('STREAMCREW_HOME'),
  });

  const layers = [variables, readEnvFile(folder), checkoutFile];
  // All of them, used here or not: the chat server must not post the OBS server's stream key.
  for (const [name, raw] of layers.flatMap((layer) => Object.entries(layer))) {
    if (isSecretField(name)) redactor.remember(valueIfSet(raw) ?? '');
  }
  return { settings: new Settings(layers), stateFolder: folder, redactor };
}

function readEnvFile(folder: string): Variables {
  return parseEnvText(readText(join(folder, '.env'), MAX_ENV_FILE_BYTES) ?? '');
}

export function parseEnvText(text: string): Variables {
  return parseEnv(text.replace(/\r\n?/g, '\n'));
}
