import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { startSimulated } from '../support/camera-suite.ts';

/** Each would take its yaw or zoom to 100 or beyond. */
const MOTIONS = [
  { tool: 'gimbal_move', args: { yaw: 150, pitch: 0 } },
  { tool: 'gimbal_move_speed', args: { yaw: 14, pitch: 0, autoStopMs: 10_000 } },
  { tool: 'zoom_vendor', args: { ratio: 4, speed: 1 } },
];

describe.concurrent.for(MOTIONS)('$tool', ({ tool, args }) => {
  it.for(['a cancel', 'a turn at no speed', 'sleep'])('is stopped by %s', async (how, context) => {
    const { call, raw } = await startSimulated(context);
    const progress = async () => {
      const { position, zoomPercent } = await call('obsbot_status');
      return position.yaw + zoomPercent;
    };
    const cancel = new AbortController();
    const ending = raw(`obsbot_${tool}`, args, cancel.signal).then(
      ({ content }: any) => JSON.parse(content[0].text).code,
      () => 'cancelled',
    );
    await context.expect.poll(progress).toBeGreaterThan(1);

    if (how === 'a cancel') cancel.abort();
    else if (how === 'sleep') await call('obsbot_sleep');
    else await call('obsbot_gimbal_move_speed', { yaw: 0, pitch: 0 });
    expect(await ending).toBe(how === 'a cancel' ? 'cancelled' : 'interrupted');
    await context.expect
      .poll(async () => (await progress()) === (await sleep(300).then(progress)))
      .toBe(true);
    expect(await progress()).toBeLessThan(100);
  });
});

it('ends asleep when sleep interrupts a move that is still waking the camera', async (context) => {
  const { call, fail } = await startSimulated(context);
  const pitch = async () => (await call('obsbot_gimbal_position')).pitch;
  await call('obsbot_sleep');
  await context.expect.poll(pitch).toBe(84);
  const moving = fail('obsbot_gimbal_move', { yaw: 150, pitch: 0 });
  await context.expect.poll(pitch).toBeLessThan(84);
  await call('obsbot_sleep');
  expect(await moving).toMatchObject({ code: 'interrupted' });
  await context.expect.poll(pitch).toBe(84);
  expect(await call('obsbot_status')).toMatchObject({ awake: false });
});
