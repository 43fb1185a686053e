// Working with the cue file, which needs no running bot.
import type { Environment } from '@streamcrew/safety';
import { type CueSummary, describeCue } from './describe.ts';
import { cueFilePath, loadCues } from './file.ts';
import type { CueSheet } from './schema.ts';

export { editCue } from './edit.ts';
export { createCueFile, cueFilePath } from './file.ts';
export { type MadeUpEvent, rehearse } from './rehearse.ts';

export interface CueListing extends Omit<CueSheet, 'cues'> {
  file: string;
  cues: CueSummary[];
}

export function listCues(environment: Environment): CueListing {
  const sheet = loadCues(environment);
  return { file: cueFilePath(environment), ...sheet, cues: sheet.cues.map(describeCue) };
}
