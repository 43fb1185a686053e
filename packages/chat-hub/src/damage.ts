import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@streamcrew/safety';

const CONSEQUENCES = {
  'history.db': 'The history began again, empty.',
  'tokens.json': 'The tokens are new, so give overlays and HTTP clients what `streamcrew link` prints.',
  'retention.json': 'Chat is kept for ten years, unless CHAT_RETENTION_DAYS has been set since.',
};

/** Any process may have been the one to find the damage, so it is told for as long as the damaged copy is there. */
export function damageNotices({ stateFolder }: Environment): string[] {
  const folder = join(stateFolder, 'chat');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return Object.entries(CONSEQUENCES).flatMap(([file, consequence]) => {
    const copy = names.findLast((name) => name.startsWith(`${file}.damaged-`) && !name.endsWith('-wal'));
    return copy
      ? [`${file} was damaged. ${consequence} Delete ${join(folder, copy)} to end this notice.`]
      : [];
  });
}
