const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const PACIFIC_HOUR = new Intl.DateTimeFormat('en-US', {
  timeZone: 'America/Los_Angeles',
  hour: 'numeric',
  hourCycle: 'h23',
});

/** The next midnight in Pacific time, when the quota starts afresh. */
export function nextReset(now: number): number {
  // That is 07:00 UTC in summer and 08:00 in winter.
  const today = now - (now % DAY_MS);
  const midnightOf = (day: number): number =>
    day + (Number(PACIFIC_HOUR.format(day + 7 * HOUR_MS)) === 0 ? 7 : 8) * HOUR_MS;
  return midnightOf(today) > now ? midnightOf(today) : midnightOf(today + DAY_MS);
}
