import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { movesBetween, movesToEnd } from './reorder.ts';

const sorted = Array.from({ length: 12 }, (_, index) => index);
const shuffled = fc.shuffledSubarray(sorted, { minLength: sorted.length });
const moved = (list: number[], entry: number, index: number) =>
  list.filter((other) => other !== entry).toSpliced(index, 0, entry);

describe('reordering', () => {
  it('reaches any order', async () => {
    await fc.assert(
      fc.property(shuffled, (wanted) => {
        expect(
          movesBetween(sorted, wanted).reduce((list, { entry, index }) => moved(list, entry, index), sorted),
        ).toEqual(wanted);
        expect(
          movesToEnd(sorted, wanted).reduce((list, entry) => moved(list, entry, Infinity), sorted),
        ).toEqual(wanted);
      }),
    );
  });

  it('moves one entry with one request', async () => {
    await fc.assert(
      fc.property(fc.nat(11), fc.nat(11), (entry, index) => {
        expect(movesBetween(sorted, moved(sorted, entry, index))).toHaveLength(entry === index ? 0 : 1);
      }),
    );
  });
});
