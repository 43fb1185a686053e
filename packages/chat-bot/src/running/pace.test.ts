import { expect, it } from 'vitest';
import { Pace } from './pace.ts';

/** The seconds at which a surge begins, given the lines in each second. */
function surgesIn(seconds: number, linesAt: (second: number) => number, author?: string) {
  const pace = new Pace();
  return Array.from({ length: seconds }, (_, second) => second).filter((second) => {
    for (let line = 0; line < linesAt(second); line += 1)
      pace.count(author ?? `${second}.${line}`, second * 1000);
    return pace.hasSurgeBegun(second * 1000);
  });
}

it('tells of each surge once, as it begins', () => {
  const isBusy = (second: number) => (second >= 100 && second < 140) || (second >= 400 && second < 405);
  expect(surgesIn(600, (second) => (isBusy(second) ? 15 : 1))).toEqual([101, 401]);
});

it('takes neither a steady flood, nor its end, nor one spammer for a surge', () => {
  expect(surgesIn(900, (second) => (second < 400 ? 200 : 1))).toEqual([]);
  expect(surgesIn(120, (second) => (second > 60 ? 20 : 0), 'spammer')).toEqual([]);
});
