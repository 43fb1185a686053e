// Files that belong to the user or to another program, and that we only visit.
import { accessSync, constants, lstatSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { errorCode, Failure, readText, unwritable, writeNewFile, writePrivateFile } from '@streamcrew/safety';

const BOM = '\uFEFF';

export interface UserFile {
  path: string;
  exists: boolean;
  /** Without the byte-order mark. */
  text: string;
  bom: string;
}

export function readUserFile(path: string, maxBytes: number): UserFile {
  const content = readText(path, maxBytes, { keepsBom: true });
  if (content === undefined && lstatSync(path, { throwIfNoEntry: false })) {
    throw new Failure(
      'unreadable_file',
      `${path} is a link to a file that is gone. Mend or delete the link.`,
    );
  }
  const bom = content?.startsWith(BOM) ? BOM : '';
  return { path, exists: content !== undefined, text: content?.slice(bom.length) ?? '', bom };
}

/** Replaces the text in one step, through any link, with the same mode and owner. Returns the backup's path. */
export async function rewrite(file: UserFile, text: string): Promise<string | undefined> {
  const { path, bom } = file;
  if (!file.exists) {
    await writePrivateFile(path, text);
    return undefined;
  }
  try {
    // Renaming over a read-only file would succeed, against its owner's wish.
    accessSync(path, constants.W_OK);
    const backup = await backUp(file);
    writeFileSync(path, bom + text);
    return backup;
  } catch (error) {
    throw error instanceof Failure ? error : unwritable(path, error);
  }
}

/** No backup is ever replaced, so the first always holds the file as it was before us. */
async function backUp({ path, bom, text }: UserFile): Promise<string> {
  for (let number = 1; ; number += 1) {
    const backup = `${path}.streamcrew-backup${number === 1 ? '' : `-${number}`}`;
    try {
      await writeNewFile(backup, bom + text);
      return backup;
    } catch (error) {
      if (errorCode(error) !== 'file_exists') throw error;
    }
  }
}
