// Judged by the simulator's picture alone, which ffmpeg projects without any of the driver's maths.
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MARKERS } from '../../packages/obsbot-core/src/simulator/room.ts';
import { findColor, startSimulated } from '../support/camera-suite.ts';
import type { RunningServer } from '../support/mcp-client.ts';
import { lacks } from '../support/needs.ts';

const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: min * 100, max: max * 100 })).map((value) => value / 100);
const cases = (count: number, mostMagnification: number) =>
  fc.sample(
    fc.record({
      color: fc.noBias(fc.constantFrom('red' as const, 'green' as const, 'blue' as const)),
      magnification: between(1, mostMagnification),
      across: between(-1, 1),
      down: between(-1, 1),
      mirror: fc.boolean(),
    }),
    { numRuns: count },
  );
const [AIMS, FITS] = [await cases(12, 4), await cases(8, 1.6)];
type Case = (typeof AIMS)[number];

/** Takes up a pose from which the marker is somewhere in view. */
async function lookNear(server: RunningServer, { color, magnification, across, down, mirror }: Case) {
  const { yaw, pitch } = MARKERS[color];
  await server.call('obsbot_settings', { mirror });
  await server.call('obsbot_gimbal_move', {
    yaw: yaw + (across * 24) / magnification,
    pitch: pitch + (down * 11) / magnification,
  });
  await server.call('obsbot_zoom_uvc', { magnification });
  return findColor(await server.raw('obsbot_capture_snapshot'), color);
}

describe.skipIf(lacks('aiming by the picture', 'ffmpeg')).concurrent('on the simulator', () => {
  it.for(AIMS)(
    'look, aim, look centres $color at $magnification x from $across, $down',
    async (start, context) => {
      const server = await startSimulated(context);
      const { pixel } = await lookNear(server, start);
      const { offCentre } = await findColor(
        await server.raw('obsbot_aim_at_pixel', { ...pixel, snapshot: true }),
        start.color,
      );
      await context.annotate(`${(offCentre * 100).toFixed(2)}% off centre`);
      expect(offCentre).toBeLessThan(0.01);
    },
  );

  // The marker sits in a corner of the box, which is what a turn can roll out of view.
  it.for(FITS)(
    'zoom_to_fit with no margin keeps $color in view from $across, $down',
    async (start, context) => {
      const server = await startSimulated(context);
      const { edges } = await lookNear(server, start);
      const [width, height] = [224, 126];
      const x = edges.left < 320 ? edges.left - 2 : edges.right + 2 - width;
      const y = edges.top < 180 ? edges.top - 2 : edges.bottom + 2 - height;
      const box = { x, y, width, height, margin: 0, frameWidth: 640, frameHeight: 360 };
      const fitted = await server.raw('obsbot_zoom_to_fit', { ...box, snapshot: true });

      const after = (await findColor(fitted, start.color)).edges;
      expect(Math.min(after.left, after.top, 640 - after.right, 360 - after.bottom)).toBeGreaterThan(1);
      expect(JSON.parse(fitted.content[0].text).magnification).toBeGreaterThan(start.magnification * 1.8);
    },
  );

  it('says when the last snapshot is out of date', async (context) => {
    const server = await startSimulated(context);
    const aim = async () =>
      (
        await server.call('obsbot_aim_at_pixel', {
          x: 9,
          y: 9,
          frameWidth: 640,
          frameHeight: 360,
          dry_run: true,
        })
      ).note;
    await server.call('obsbot_capture_snapshot');
    expect(await aim()).toBeUndefined();
    await server.call('obsbot_zoom_uvc', { ratio: 1.05 });
    expect(await aim()).toContain('since its last snapshot');
  });

  it('goes by the last snapshot when an aim is repeated or followed by a fit', async (context) => {
    const { call, raw } = await startSimulated(context);
    const { pixel } = await findColor(await raw('obsbot_capture_snapshot'), 'red');
    const { target } = await call('obsbot_aim_at_pixel', pixel);
    await call('obsbot_settings', { mirror: true });
    await call('obsbot_zoom_uvc', { ratio: 1.1 });
    expect(await call('obsbot_aim_at_pixel', pixel)).toMatchObject({ target, arrived: true });
    const asNow = await call('obsbot_aim_at_pixel', { ...pixel, source: 'virtual', dry_run: true });
    expect(asNow.note).toBeUndefined();

    const box = { ...pixel, x: pixel.x - 32, y: pixel.y - 18, width: 64, height: 36, snapshot: true };
    expect((await findColor(await raw('obsbot_zoom_to_fit', box), 'red')).offCentre).toBeLessThan(0.01);
  });

  it('does not aim by a snapshot that was taken on the move', async (context) => {
    const { call, fail } = await startSimulated(context);
    const turning = call('obsbot_gimbal_move_speed', { yaw: 14, pitch: 0, autoStopMs: 10_000 });
    await context.expect.poll(async () => (await call('obsbot_gimbal_position')).yaw).toBeGreaterThan(1);
    await call('obsbot_capture_snapshot', { resolution: 1920 });
    await Promise.allSettled([turning, call('obsbot_gimbal_move_speed', { yaw: 0, pitch: 0 })]);
    const { error } = await fail('obsbot_aim_at_pixel', { x: 9, y: 9, frameWidth: 640, frameHeight: 360 });
    expect(error).toContain('moving during its last snapshot');
  });

  it('aims from a field of view as well as from a zoom', async (context) => {
    const server = await startSimulated(context);
    await server.call('obsbot_image_fov', { fov: 'narrow' });
    const { pixel, offCentre } = await findColor(
      await server.raw('obsbot_capture_snapshot', { resolution: 1920 }),
      'red',
    );
    const aimed = await findColor(
      await server.raw('obsbot_aim_at_pixel', { ...pixel, snapshot: true }),
      'red',
    );
    expect([offCentre > 0.3, aimed.offCentre < 0.01, aimed.pixel.frameWidth]).toEqual([true, true, 1920]);
  });
});
