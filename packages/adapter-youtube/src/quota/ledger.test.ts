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
