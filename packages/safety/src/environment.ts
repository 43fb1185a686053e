import { join } from 'node:path';
import { readEnvFile } from './env-file.ts';
import { isSecretField, Redactor } from './redactor.ts';
import { Settings, valueIfSet, type Variables } from './settings.ts';
import { stateFolder } from './state-folder.ts';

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
  const checkoutFile = checkout === undefined ? {} : readEnvFile(join(checkout, '.env'));
  const folder = stateFolder({
    STREAMCREW_HOME: new Settings([variables, checkoutFile]).text('STREAMCREW_HOME'),
  });

  const layers = [variables, readEnvFile(join(folder, '.env')), checkoutFile];
  // All of them, used here or not: the chat server must not post the OBS server's stream key.
  for (const [name, raw] of layers.flatMap((layer) => Object.entries(layer))) {
    if (isSecretField(name)) redactor.remember(valueIfSet(raw) ?? '');
  }
  return { settings: new Settings(layers), stateFolder: folder, redactor };
}
