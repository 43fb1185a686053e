import { expect, it, onTestFinished, vi } from 'vitest';
import { postLimits } from './limits.ts';

it.each([
  ['twitch', 20, 30],
  ['kick', 20, 30],
  ['youtube', 10, 60],
  ['x', 5, 900],
])('lets %s have %i posts in any %i s of a flood, and no more', (service, most, seconds) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const limits = postLimits();
  const taken: number[] = [];
  while (performance.now() < seconds * 3500) {
    if (limits.take(service)) taken.push(performance.now());
    vi.advanceTimersByTime(seconds);
  }
  expect(taken).toHaveLength(most * 4);
  expect(Math.min(...taken.slice(most).map((time, place) => time - taken[place]!))).toBeGreaterThan(
    seconds * 1000,
  );
});
