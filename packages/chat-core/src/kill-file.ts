import { join, resolve } from 'node:path';
import { type Environment, expandHome } from '@streamcrew/safety';

/** While this file exists, the bot does nothing and no automated reply is posted. */
export function killFilePath({ settings, stateFolder }: Environment): string {
  return resolve(stateFolder, expandHome(settings.text('BOT_KILL_FILE') ?? join('bot', 'stopped')));
}
