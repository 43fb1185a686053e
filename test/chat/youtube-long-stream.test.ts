// The adapter, its ledger and the stand-in run in this process, on a clock that jumps to the next thing due.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { YouTubeAdapter } from '../../packages/adapter-youtube/src/adapter.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { StandInYouTube } from '../support/stand-in-youtube.ts';
import { scratchFolder } from '../support/system.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** 09:00 Pacific time, so no reset comes to help. */
const START = Date.parse('2026-11-03T17:00:00Z');
/** One watches for broadcasts, and one reads the chat. */
const LOOPS = 2;

/** Each hour has a steady half, a quiet stretch and a rush. */
function moodAt(time: number) {
  const minute = ((time - START) % HOUR) / MINUTE;
  return minute < 30 ? 'steady' : minute < 50 ? 'quiet' : 'busy';
}
const GAPS = { steady: 2000, quiet: 120_000, busy: 200 };

it('reads 8 hours with a restart inside the quota, and loses no message', { timeout: 240_000 }, async () => {
  const youtube = await StandInYouTube.start();
  const home = scratchFolder();
  onTestFinished(home.remove);
  let [now, nextMessageAt] = [START, START + 1000];
  Object.assign(youtube, { now: () => now, askedMs: 3000, quota: 10_000 });
  const settings = youtube.withToken({
    YOUTUBE_DAILY_QUOTA: '',
    YOUTUBE_CHECK_SECONDS: '',
    STREAMCREW_HOME: home.path,
  });
  const said: string[] = [];
  const heard: string[] = [];
  const pauses = { steady: [] as number[], quiet: [] as number[], busy: [] as number[] };

  function passTime(until: number) {
    for (; nextMessageAt <= Math.min(until, START + 8 * HOUR); nextMessageAt += GAPS[moodAt(nextMessageAt)]) {
      now = nextMessageAt;
      said.push(`youtube_${youtube.say('hello')}`);
    }
    now = Math.max(now, until);
  }

  async function runUntil(end: number) {
    const sleepers: { at: number; wake: () => void }[] = [];
    let whenIdle = Promise.withResolvers<void>();
    const sleep = (ms: number) =>
      new Promise<void>((wake) => {
        if (sleepers.push({ at: now + ms, wake }) === LOOPS) whenIdle.resolve();
      });
    const adapter = new YouTubeAdapter(loadEnvironment(settings), undefined, { now: () => now, sleep });
    const sink = {
      event: (event: any) => heard.push(event.id),
      async stored() {},
      state() {},
      stream() {},
      log() {},
    };
    const { signal } = new AbortController();
    const reading = adapter.read(sink, signal);
    const actions = [
      () => adapter.actions.moderate!({ action: 'ban', user: { id: '8' } }).perform(),
      ...Array.from(
        { length: 5 },
        () => async () =>
          said.push(`youtube_${(await adapter.actions.send("I'm a bot.", undefined, signal).perform()).id}`),
      ),
    ];

    for (let actAt = now + 30 * MINUTE; ;) {
      await Promise.race([whenIdle.promise, reading]);
      await nextTurn();
      if (now > actAt) {
        actAt += 30 * MINUTE;
        await actions.pop()?.();
      }
      const { quota }: any = await adapter.report();
      pauses[moodAt(now)].push(quota.paceSec);
      // Leaving the loops asleep for ever is what a killed process does.
      if (now >= end) return quota;
      const next = sleepers.sort((a, b) => a.at - b.at).shift()!;
      passTime(next.at);
      whenIdle = Promise.withResolvers();
      next.wake();
    }
  }

  await runUntil(START + 4 * HOUR);
  passTime(now + 3 * MINUTE);
  const quota = await runUntil(START + 8 * HOUR + 3 * MINUTE);

  expect(heard).toEqual(said);
  expect([youtube.tooSoon, youtube.bans.size, youtube.posted.length]).toEqual([0, 2, 10]);
  expect(youtube.spent).toBe(10_000 - quota.unitsLeft);
  expect(youtube.spent).toBeGreaterThan(8000);
  expect(quota.unitsLeft).toBeGreaterThan(quota.reserved);
  const median = (mood: keyof typeof pauses) => pauses[mood].sort((a, b) => a - b)[pauses[mood].length >> 1];
  expect(median('busy')).toBeLessThan(median('steady'));
  expect(median('steady')).toBeLessThan(median('quiet'));
  expect(median('quiet')).toBeLessThan(60);
});
