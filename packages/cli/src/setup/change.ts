import type { UserFile } from './user-file.ts';

/** What setup would make of one file. */
export interface Change {
  file: UserFile;
  /** The same as the file's if nothing is to be done. */
  text: string;
  /** What is set, to be shown. It holds nothing else from the file. */
  lines: string[];
  warnings: string[];
}
