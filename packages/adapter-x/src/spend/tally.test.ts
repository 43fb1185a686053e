import { expect, it } from 'vitest';
import { addBalance, addPurchases, newTally, spendOf } from './tally.ts';

const MIDNIGHT = Date.parse('2027-01-02T00:00:00Z');
const POST = [{ ware: 'post', id: '1' }] as const;

it('counts a post once in a UTC day, and trusts neither day with a call that spans midnight', () => {
  const tally = newTally(MIDNIGHT - 9);
  const calls = [
    [-9, -8],
    [-7, -6],
    [-1, 1],
    [2, 3],
    [4, 5],
  ] as const;
  const counts = calls.map(([asked, answered]) => {
    addPurchases(tally, POST, MIDNIGHT + asked, MIDNIGHT + answered);
    return tally.counted;
  });
  expect(counts).toEqual([5, 5, 10, 15, 15]);
});

it("adds what was bought since the last reading to the balance's drops", () => {
  const tally = newTally(0);
  addBalance(tally, { at: 0, total: 1000, grants: [] });
  addBalance(tally, { at: 1, total: 700, grants: [] });
  addPurchases(tally, POST, 2, 2);
  expect(spendOf(tally)).toBe(305);
  addBalance(tally, { at: 3, total: 695, grants: [] });
  expect(spendOf(tally)).toBe(305);
});
