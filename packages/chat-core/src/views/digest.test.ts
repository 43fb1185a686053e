import { join } from 'node:path';
import { Redactor } from '@streamcrew/safety';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../../test/support/system.ts';
import { History } from '../history/history.ts';
import { digest } from './digest.ts';

it('counts a large window exactly, and lets other work run meanwhile', async () => {
  const folder = scratchFolder();
  const history = new History(join(folder.path, 'history.db'));
  onTestFinished(() => {
    history.close();
    folder.remove();
  });
  // Seven share each millisecond, so that slices end among equal times.
  history.record(
    Array.from({ length: 14_000 }, (_, n) => ({
      id: `twitch_${n}`,
      service: 'twitch',
      channel: 'streamer',
      kind: 'message' as const,
      time: 1000 + Math.floor(n / 7),
      authorId: `twitch_${n % 5000}`,
      authorName: `viewer${n % 5000}`,
      text: n === 3 ? 'which keyboard is that?' : 'hello',
      details: n % 2500 === 0 ? { first: true as const } : {},
    })),
  );

  let hasOtherWorkRun = false;
  setImmediate(() => (hasOtherWorkRun = true));
  expect(await digest(history, { since: 0, until: 3000 }, new Redactor())).toMatchObject({
    messages: 14_000,
    chatters: 5000,
    pace: { counts: [0, 7000, 7000] },
    firstTimers: { count: 2, names: ['viewer2500', 'viewer0'] },
    questions: [{ id: 'twitch_3' }],
  });
  expect(hasOtherWorkRun).toBe(true);
});
