import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../test/support/system.ts';
import { readStored, writeStored } from './stored.ts';

const format = {
  version: 2,
  maxBytes: 100,
  parse: (content: any) => (content?.count ? { count: content.count } : undefined),
};

function file() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return { folder: folder.path, path: join(folder.path, 'state.json') };
}

describe('stored files', () => {
  it('keep their value, and are absent until written', async () => {
    const { path } = file();
    expect(await readStored(path, format)).toBeUndefined();
    await writeStored(path, format, { count: 3 });
    await expect(writeStored(path, format, { count: 'x'.repeat(100) })).rejects.toMatchObject({
      code: 'too_large',
    });
    expect(await readStored(path, format)).toEqual({ count: 3 });
  });

  it('are refused untouched when newer', async () => {
    const { path } = file();
    writeFileSync(path, '{"version":3}');
    await expect(readStored(path, format)).rejects.toMatchObject({ code: 'newer_format' });
    expect(readFileSync(path, 'utf8')).toBe('{"version":3}');
  });

  it('are set aside when damaged', async () => {
    const { folder, path } = file();
    writeFileSync(path, '{"version":2,"cou');
    await expect(readStored(path, format)).rejects.toMatchObject({ code: 'damaged_file' });
    expect(readdirSync(folder)).toEqual([expect.stringContaining('state.json.damaged-')]);
  });
});
