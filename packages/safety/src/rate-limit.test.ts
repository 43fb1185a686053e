import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from '../../../test/support/system.ts';
import { takeTurn } from './rate-limit.ts';

function scratchPath() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return join(folder.path, 'rate.json');
}

it('slides its window, and counts a turn that was put off from when it is taken', async () => {
  const path = scratchPath();
  const turns = [];
  for (const now of [0, 0, 0, 1000, 1050, 1100])
    turns.push(await takeTurn(path, { most: 2, windowMs: 1000, gapMs: 100 }, () => now));
  expect(turns.map(({ isGranted, waitMs }) => [isGranted, waitMs])).toEqual([
    [true, 0],
    [true, 100],
    [false, 1000],
    [true, 0],
    [false, 50],
    [true, 0],
  ]);
});

it('reads a window of version 1', async () => {
  const path = scratchPath();
  cpSync(join(ROOT, 'test/fixtures/chat/state-v1/rates/twitch-1001.json'), path);
  expect(await takeTurn(path, { most: 1, windowMs: 1000 }, () => 1_798_000_000_400)).toEqual({
    isGranted: false,
    waitMs: 600,
  });
});
