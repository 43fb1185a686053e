import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../../test/support/system.ts';
import { Ledger } from './ledger.ts';
import { nextReset } from './pacific-day.ts';

it.each([
  ['2027-01-02T07:59:59Z', '2027-01-02T08:00:00Z'],
  ['2027-01-02T08:00:00Z', '2027-01-03T08:00:00Z'],
  ['2027-03-14T07:30:00Z', '2027-03-14T08:00:00Z'],
  ['2027-03-14T08:00:00Z', '2027-03-15T07:00:00Z'],
  ['2026-11-01T07:00:00Z', '2026-11-02T08:00:00Z'],
])('after %s, the quota resets at %s', (now, reset) => {
  expect(nextReset(Date.parse(now))).toBe(Date.parse(reset));
});

it('holds the budget among several holders, and starts afresh at midnight with its cursors', async () => {
  const home = scratchFolder();
  onTestFinished(home.remove);
  let now = Date.parse('2027-01-02T07:59:00Z');
  const open = () =>
    new Ledger(
      home.path,
      { dailyUnits: 20, reserveUnits: 5, wantedMs: 1 },
      { now: () => now, sleep: async () => {} },
    );
  const cursor = { chatId: 'a', pageToken: 'b', notBefore: now };
  const attempts = await Promise.allSettled(
    Array.from({ length: 6 }, () => open().spend({ purpose: 'reading', units: 5, cursor })),
  );
  expect(attempts.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  now += 60_000;
  expect(await open().read()).toMatchObject({ spent: 0, cursors: [cursor] });
});

it('does not lose the day to a refusal just after midnight, nor its units to a refused search', async () => {
  const home = scratchFolder();
  onTestFinished(home.remove);
  let now = Date.parse('2027-01-02T08:00:05Z');
  const ledger = new Ledger(
    home.path,
    { dailyUnits: 20, reserveUnits: 0, wantedMs: 1 },
    { now: () => now, sleep: async () => {} },
  );
  const expense = { purpose: 'reading', units: 1 } as const;
  await ledger.exhaust(expense);
  await expect(ledger.spend(expense)).rejects.toThrow('wait until 2027-01-02T08:10:05Z');
  now += 11 * 60_000;
  await ledger.exhaust({ ...expense, isSearch: true });
  await ledger.spend(expense);
  await expect(ledger.spend({ ...expense, isSearch: true })).rejects.toThrow(
    'wait until 2027-01-03T08:00:00Z',
  );
});
