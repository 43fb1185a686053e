import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { startSimulated } from '../support/camera-suite.ts';
import { freePort } from '../support/system.ts';

const NAMES =
  `devices status wake sleep settings gimbal_move gimbal_move_speed gimbal_recenter gimbal_position aim_at_pixel
  zoom_to_fit zoom_uvc zoom_vendor ai_track ai_track_speed focus_auto focus_manual focus_face image_fov image_hdr
  image_exposure_auto image_exposure_manual image_wb_auto image_wb_manual image_adjust preset_list preset_save
  preset_recall preset_update preset_rename preset_delete capture_snapshot capture_record capture_preview capture_stop
  capture_list`
    .split(/\s+/)
    .map((name) => `obsbot_${name}`);
const FRAME = { frameWidth: 1920, frameHeight: 1080 };
const saying = (text: string) => expect.stringContaining(text);

describe.concurrent('the tool list', () => {
  it('is pinned, has the probe only with --debug, and at most 13 core tools', async (context) => {
    const namesWith = async (...args: string[]) =>
      (await (await startSimulated(context, { args })).client.listTools()).tools.map(({ name }: any) => name);
    expect(await namesWith()).toEqual(NAMES);
    expect(await namesWith('--debug')).toEqual([...NAMES, 'obsbot_debug_probe']);
    expect((await namesWith('--tools', 'core')).length).toBeLessThanOrEqual(13);
  });
});

describe.concurrent('the camera selector', () => {
  it('names the simulator, and lists the serials when it cannot choose', async (context) => {
    const { call, fail } = await startSimulated(context, { env: { OBSBOT_SIMULATOR_CAMERAS: '2' }, sdk: 2 });
    expect((await fail('obsbot_status')).error).toContain('"SIMULATOR00001", "SIMULATOR00002"');
    expect((await fail('obsbot_status', { camera: 'NOPE' })).error).toMatch(/"NOPE".*SIMULATOR00002/);
    await call('obsbot_gimbal_move', { yaw: '5', pitch: 0, camera: 'SIMULATOR00002' });
    expect(await call('obsbot_devices')).toMatchObject({
      simulated: true,
      cameras: [
        { name: 'OBSBOT Tiny 2 (simulator)', status: 'available' },
        { serial: 'SIMULATOR00002', status: 'bound' },
      ],
    });
    expect(await call('obsbot_gimbal_position', { camera: 'SIMULATOR00001' })).toMatchObject({ yaw: 0 });
  });

  it('takes OBSBOT_CAMERA as the default, and says when there is no camera', async (context) => {
    const chosen = await startSimulated(context, {
      env: { OBSBOT_SIMULATOR_CAMERAS: '2', OBSBOT_CAMERA: 'SIMULATOR00002' },
    });
    expect(await chosen.call('obsbot_status')).toMatchObject({ awake: true });
    const none = await startSimulated(context, { env: { OBSBOT_SIMULATOR_CAMERAS: '0' } });
    expect(await none.fail('obsbot_wake')).toMatchObject({
      ok: false,
      code: 'no_camera',
      reason: 'unreachable',
    });
  });
});

describe.concurrent('sleep', () => {
  it('is ended by a zoom, but by no read and no dry run', async (context) => {
    const { call, fail } = await startSimulated(context, {
      env: { OBSBOT_SIMULATOR_FAULTS: 'blank-after-wake' },
    });
    expect(await call('obsbot_sleep')).toMatchObject({ state: 'sleep' });
    expect((await call('obsbot_zoom_uvc', { ratio: 1.1, dry_run: true })).requests).toEqual([
      { unit: 2, selector: 2, hex: expect.stringMatching(/^aa25.{12}0a02c2a0/) },
      { unit: 1, selector: 11, hex: '0a00' },
    ]);
    expect(await fail('obsbot_capture_snapshot')).toMatchObject({ code: 'camera_asleep' });
    expect(await fail('obsbot_preset_list')).toMatchObject({ code: 'camera_asleep' });
    expect(await call('obsbot_status')).toMatchObject({ awake: false });
    expect(await call('obsbot_zoom_uvc', { ratio: 1.1 })).toMatchObject({ woke: true, magnification: 1.3 });
    expect(await call('obsbot_status')).toMatchObject({ awake: true, position: { pitch: 0 } });
  });

  it('is kept by every call that asks for neither a picture nor a move', async (context) => {
    const { call, fail } = await startSimulated(context);
    await call('obsbot_gimbal_move', { yaw: 3, pitch: 5 });
    await call('obsbot_preset_save', { slot: 1 });
    const { slots } = await call('obsbot_preset_list');
    await call('obsbot_sleep');
    for (const [tool, args] of Object.entries({
      preset_save: { slot: 2 },
      preset_update: { slot: 1 },
      preset_rename: { slot: 1, name: 'Desk' },
      preset_delete: { slot: 1 },
      settings: { light: 0 },
      image_hdr: { enabled: true, dry_run: true },
      aim_at_pixel: { x: 1, y: 1, ...FRAME },
    })) {
      expect([tool, (await fail(`obsbot_${tool}`, args)).code]).toEqual([tool, 'camera_asleep']);
    }
    expect(await fail('obsbot_preset_recall', { slot: 2 })).toMatchObject({ code: 'slot_empty' });
    expect(await call('obsbot_ai_track', { enabled: false })).toMatchObject({ matched: true });
    await call('obsbot_gimbal_move_speed', { yaw: 0, pitch: 0 });
    expect(await call('obsbot_status')).toMatchObject({ awake: false });
    expect((await call('obsbot_preset_list')).slots).toEqual(slots);
    expect(await call('obsbot_preset_recall', { slot: 1 })).toMatchObject({ woke: true, arrived: true });
  });

  it('does not claim that tracking is off on a sleeping camera that has it on', async (context) => {
    const { call, fail } = await startSimulated(context);
    await call('obsbot_ai_track', { enabled: true });
    await call('obsbot_sleep');
    expect(await fail('obsbot_ai_track', { enabled: false })).toMatchObject({ code: 'camera_asleep' });
  });
});

describe.concurrent('the gimbal', () => {
  it('clamps, stops at 70 down, and can return while under way', async (context) => {
    const { call } = await startSimulated(context);
    const started = await call('obsbot_gimbal_move', { yaw: 999, pitch: 90, wait: false });
    expect(started).toMatchObject({ yaw: 150, pitch: 70, clamped: true, arrived: false });
    expect(await call('obsbot_gimbal_recenter')).toMatchObject({
      arrived: true,
      position: { yaw: 0, pitch: 0 },
    });
  });

  it('says that a move will not hold while tracking, and it does not', async (context) => {
    const { call } = await startSimulated(context);
    expect(await call('obsbot_ai_track', { enabled: true, mode: 'close-up' })).toMatchObject({
      verified: 'close-up',
      matched: true,
    });
    expect(await call('obsbot_gimbal_move', { yaw: 60, pitch: 0 })).toMatchObject({
      note: saying('will not hold'),
    });
    await context.expect.poll(async () => (await call('obsbot_gimbal_position')).yaw).toBe(-20);
  });

  it('turns at a speed and stops on time, short of 70 down', async (context) => {
    const { call, fail } = await startSimulated(context);
    const { position, stopped } = await call('obsbot_gimbal_move_speed', {
      yaw: 10,
      pitch: -10,
      autoStopMs: 400,
    });
    expect([stopped, position.yaw > 3.5, position.pitch < -3.5]).toEqual([true, true, true]);
    await sleep(200);
    expect(await call('obsbot_gimbal_position')).toMatchObject(position);
    expect(
      await call('obsbot_gimbal_move_speed', { yaw: 0, pitch: 100, autoStopMs: 5000, dry_run: true }),
    ).toMatchObject({ note: saying('Cut to') });
    for (const autoStopMs of [0, -1, 60_000]) {
      expect(await fail('obsbot_gimbal_move_speed', { yaw: 1, pitch: 0, autoStopMs })).toMatchObject({
        code: 'bad_arguments',
      });
    }
  });
});

describe.concurrent('aiming', () => {
  it('allows for the crop that the status hints at, and says where the picture came from', async (context) => {
    const { call } = await startSimulated(context);
    expect(await call('obsbot_aim_at_pixel', { x: 1440, y: 540, ...FRAME, source: 'virtual' })).toMatchObject(
      {
        target: { yaw: -15.249, pitch: 0 },
        current: { yaw: 0, pitch: 0 },
        clamped: false,
        note: expect.stringMatching(/60 fps.*virtual source/),
      },
    );
  });

  it('refuses a bad frame before it looks for a camera', async (context) => {
    const { fail } = await startSimulated(context, { env: { OBSBOT_SIMULATOR_CAMERAS: '0' } });
    expect(
      (await fail('obsbot_aim_at_pixel', { x: -1, y: 1, frameWidth: 640, frameHeight: 480 })).error,
    ).toContain('16:9');
    expect((await fail('obsbot_aim_at_pixel', { x: 1921, y: 1, ...FRAME })).error).toContain('outside');
    expect((await fail('obsbot_zoom_to_fit', { x: 1, y: 1, width: 0, height: 9, ...FRAME })).error).toContain(
      'no area',
    );
    expect(await fail('obsbot_aim_at_pixel', { x: 1920, y: 1080, ...FRAME })).toMatchObject({
      code: 'no_camera',
    });
  });

  it('refuses while asleep, while tracking, and past vertical', async (context) => {
    const { call, fail } = await startSimulated(context, {
      env: { OBSBOT_SIMULATOR_FAULTS: 'tracks-after-wake' },
    });
    const refusal = async () => (await fail('obsbot_aim_at_pixel', { x: 960, y: 0, ...FRAME })).error;
    await call('obsbot_sleep');
    expect(await refusal()).toContain('is asleep');
    await call('obsbot_wake');
    expect(await refusal()).toContain('Tracking is on');
    await call('obsbot_ai_track', { enabled: false });
    await call('obsbot_gimbal_move', { yaw: 0, pitch: -80, wait: false });
    expect(await refusal()).toContain('past straight up');
  });

  it('keeps the move when no new picture can be had', async (context) => {
    const env = {
      OBSBOT_FFMPEG: '/nowhere/ffmpeg',
      OBSBOT_OBS_SOURCE: 'Cam',
      OBS_WS_URL: `127.0.0.1:${await freePort()}`,
    };
    const { call, fail } = await startSimulated(context, { env });
    expect(await fail('obsbot_capture_snapshot')).toMatchObject({
      code: 'no_ffmpeg',
      error: expect.stringMatching(/Install it with .*Cannot reach OBS/),
    });
    expect(await call('obsbot_aim_at_pixel', { x: 1000, y: 540, ...FRAME, snapshot: true })).toMatchObject({
      arrived: true,
      note: saying('no new picture'),
    });
  });
});

describe.concurrent('the picture', () => {
  it('zooms over the whole range by either command', async (context) => {
    const { call, fail } = await startSimulated(context);
    expect(await call('obsbot_zoom_vendor', { ratio: 9, speed: 999 })).toMatchObject({
      ratio: 4,
      speed: 255,
      magnification: 4,
    });
    expect(await call('obsbot_zoom_uvc', { ratio: 1.75 })).toMatchObject({
      magnification: 3.25,
      settled: true,
    });
    expect(await fail('obsbot_zoom_uvc')).toMatchObject({ code: 'bad_arguments' });
  });

  it('sets focus, exposure, colour and preferences, which the status then shows', async (context) => {
    const { call, fail } = await startSimulated(context);
    await call('obsbot_focus_manual', { position: 80 });
    await call('obsbot_focus_face', { enabled: 'false' });
    await call('obsbot_image_hdr', { enabled: true });
    await call('obsbot_ai_track_speed', { speed: 'sport' });
    expect(await call('obsbot_image_exposure_manual')).toMatchObject({ level: 50, shutterMs: 5 });
    expect(await call('obsbot_image_exposure_manual', { shutterMs: 70 })).toMatchObject({
      raw: 667,
      note: saying('stutter'),
    });
    await call('obsbot_image_exposure_auto', { priority: 'global' });
    expect(await call('obsbot_image_wb_manual', { temperature: 1 })).toMatchObject({ temperature: 2000 });
    expect(await call('obsbot_image_adjust', { control: 'gain', level: 100 })).toMatchObject({
      value: 64,
      note: saying('manual exposure'),
    });
    const preferences = {
      light: 0,
      mirror: true,
      autoSleepSeconds: 0,
      gestureZoom: false,
      gestureTwoHandZoom: true,
    };
    await call('obsbot_settings', { ...preferences, camera: 'SIMULATOR00001' });
    expect(await call('obsbot_status')).toMatchObject({
      ...preferences,
      gestureLock: true,
      focusMode: 'manual',
      focusPosition: 80,
      faceFocus: false,
      hdr: true,
      faceAe: false,
      trackSpeed: 'sport',
    });
    await call('obsbot_focus_auto');
    expect(await call('obsbot_status')).not.toHaveProperty('focusPosition');
    expect(await fail('obsbot_settings')).toMatchObject({ code: 'bad_arguments' });
  });
});

describe.concurrent('presets', () => {
  it('keep the real zoom, and refuse a slot in the wrong state', async (context) => {
    const { call, fail } = await startSimulated(context, {
      env: { OBSBOT_SIMULATOR_FAULTS: 'back-to-back' },
    });
    for (const tool of ['recall', 'update', 'delete']) {
      expect(await fail(`obsbot_preset_${tool}`, { slot: 3 })).toMatchObject({ code: 'slot_empty' });
    }
    await call('obsbot_preset_save', { slot: 1 });
    await call('obsbot_gimbal_move', { yaw: -8.4, pitch: 3 });
    await call('obsbot_zoom_vendor', { ratio: 2.8, speed: 255 });
    const pose = { pan: -8.4, tilt: 3, roll: 0, zoom: 2.8 };
    expect((await call('obsbot_preset_save', { slot: 3 })).slot).toEqual({
      slot: 3,
      occupied: true,
      name: 'Preset3',
      pose,
    });
    expect(await fail('obsbot_preset_save', { slot: 3 })).toMatchObject({ code: 'slot_in_use' });
    expect(await fail('obsbot_preset_rename', { slot: 3, name: 'Küche' })).toMatchObject({
      code: 'bad_arguments',
    });
    expect((await call('obsbot_preset_rename', { slot: 3, name: 'x'.repeat(40) })).slot.name).toBe(
      'x'.repeat(32),
    );

    expect(await call('obsbot_preset_recall', { slot: 1 })).toMatchObject({
      position: { yaw: 0 },
      magnification: 1,
    });
    expect(await call('obsbot_preset_update', { slot: 3 })).toMatchObject({
      previous: pose,
      slot: { pose: { pan: 0 } },
    });
    expect(await call('obsbot_preset_delete', { slot: 1 })).toMatchObject({ deleted: { name: 'Preset1' } });
    expect((await call('obsbot_preset_list')).slots.map(({ occupied }: any) => occupied)).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe.concurrent('--debug', () => {
  it('reads, queries and writes, but only within the allow-list', async (context) => {
    const { call, fail } = await startSimulated(context, { args: ['--debug'] });
    const probe = 'obsbot_debug_probe';
    expect(await call(probe, { mode: 'get' })).toMatchObject({
      selector: 6,
      len: 60,
      raw: (await call('obsbot_status')).raw,
    });
    expect((await call(probe, { mode: 'query', opcode: 'UG_GET_SN' })).parsed.payloadHex).toBe(
      Buffer.from('SIMULATOR00001').toString('hex'),
    );
    await call(probe, { mode: 'set', selector: 6, hex: '01 01 01' });
    expect(await call('obsbot_status')).toMatchObject({ hdr: true });

    const [turn] = (await call('obsbot_gimbal_move_speed', { yaw: 9, pitch: 0, dry_run: true })).requests;
    for (const write of [
      { selector: 6, hex: '1c0100' },
      { selector: 2, hex: 'aa25' },
      { selector: 2, hex: turn.hex },
    ]) {
      expect(await fail(probe, { mode: 'set', ...write })).toMatchObject({ code: 'not_allowed' });
    }
    expect(await fail(probe, { mode: 'set', selector: 6 })).toMatchObject({ code: 'bad_arguments' });
  });

  it('is needed for the probe', async (context) => {
    const { call, fail } = await startSimulated(context);
    expect(await fail('obsbot_debug_probe', { mode: 'get' })).toMatchObject({ code: 'not_found' });
    expect(await call('obsbot_status')).not.toHaveProperty('raw');
  });
});
