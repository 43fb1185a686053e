import { describe, expect, it, type TestContext } from 'vitest';
import { startSimulated } from '../support/camera-suite.ts';

const withFaults = (context: TestContext, faults: string) =>
  startSimulated(context, { env: { OBSBOT_SIMULATOR_FAULTS: faults } });

describe.concurrent('a camera that misbehaves', () => {
  it.for([
    'late-reply',
    'after-plug-in',
    'second-client',
    'repeated-sequence',
    'status-lag',
    'slow-ai-switch',
  ])('is still worked rightly with %s', async (fault, context) => {
    const { call } = await withFaults(context, fault);
    expect((await call('obsbot_devices')).cameras).toMatchObject([{ serial: 'SIMULATOR00001' }]);
    expect(await call('obsbot_gimbal_move', { yaw: 3, pitch: -1 })).toMatchObject({
      position: { yaw: 3, pitch: -1 },
    });
    expect(await call('obsbot_zoom_uvc', { ratio: 1.1 })).toMatchObject({
      magnification: 1.3,
      settled: true,
    });
    expect(await call('obsbot_ai_track', { enabled: true, mode: 'hand' })).toMatchObject({
      verified: 'hand',
    });
  });

  it.for([
    ['sleep', {}],
    ['gimbal_move', { yaw: 0.8, pitch: 0 }],
    ['gimbal_move', { yaw: 10, pitch: 0, wait: false }],
    ['gimbal_move_speed', { yaw: 30, pitch: 0, autoStopMs: 200 }],
    ['ai_track_speed', { speed: 'sport' }],
    ['focus_manual', {}],
    ['focus_face', { enabled: false }],
    ['image_fov', { fov: 'narrow' }],
    ['image_hdr', { enabled: true }],
    ['image_exposure_manual', {}],
    ['image_wb_manual', {}],
    ['image_adjust', { control: 'hue', level: 0 }],
    ['settings', { gestureLock: false }],
    ['preset_save', { slot: 1 }],
  ] as const)('does not pass off an ignored %s %j as done', async ([tool, args], context) => {
    const { fail } = await withFaults(context, 'ignores-writes');
    const failure = await fail(`obsbot_${tool}`, args);
    expect(failure.code).toBe('not_confirmed');
    expect(failure.actual).not.toEqual(failure.expected);
  });

  it('reports tracking that found nobody', async (context) => {
    const { fail } = await withFaults(context, 'nobody-in-view');
    expect(await fail('obsbot_ai_track', { enabled: true })).toMatchObject({
      verified: 'no-tracking',
      matched: false,
    });
  });

  it('reports where the vendor zoom really ended', async (context) => {
    const { call } = await withFaults(context, 'tight-vendor-zoom');
    expect(await call('obsbot_zoom_vendor', { ratio: 1.3 })).toMatchObject({
      magnification: 1.9,
      settled: false,
      note: expect.stringContaining('Mismatch'),
    });
  });

  it('sets the exposure by the vendor command when the standard control does nothing', async (context) => {
    const { call } = await withFaults(context, 'ignores-uvc-exposure');
    const byVendor = { note: expect.stringContaining('vendor command was sent') };
    expect(await call('obsbot_image_exposure_manual', { shutterMs: 10 })).toMatchObject({
      raw: 100,
      ...byVendor,
    });
    expect(await call('obsbot_image_exposure_auto')).toMatchObject(byVendor);
  });

  it('reports an exposure mode byte that is the other way round, and ends in the mode asked for', async (context) => {
    const { call } = await withFaults(context, 'swapped-exposure-mode');
    const mismatch = { note: expect.stringContaining('Mismatch') };
    const isManual = async () =>
      (await call('obsbot_image_adjust', { control: 'gain', level: 0 })).note === undefined;
    expect(await call('obsbot_image_exposure_auto')).toMatchObject(mismatch);
    expect(await isManual()).toBe(false);
    expect(await call('obsbot_image_exposure_manual', { shutterMs: 10 })).toMatchObject({
      raw: 100,
      ...mismatch,
    });
    expect(await isManual()).toBe(true);
  });

  it('ends in automatic exposure when the mode byte is swapped and the standard read is cached', async (context) => {
    const env = { OBSBOT_SIMULATOR_FAULTS: 'swapped-exposure-mode,cached-exposure-mode' };
    const { call } = await startSimulated(context, { env, args: ['--debug'] });
    expect((await call('obsbot_image_exposure_auto')).note).toContain('Mismatch');
    const { parsed } = await call('obsbot_debug_probe', { mode: 'query', opcode: 'CAM_GET_EXPOSURE_TINY2' });
    // On this camera, 1 is automatic.
    expect(parsed.payloadHex).toMatch(/^01/);
  });

  it('does not take a near exposure time for the new one, and reports the level reached', async (context) => {
    const { call } = await withFaults(context, 'ignores-uvc-exposure');
    await call('obsbot_image_exposure_manual', { shutterMs: 10 });
    expect(await call('obsbot_image_exposure_manual', { level: 61 })).toMatchObject({ level: 61, raw: 118 });
    const snapped = { level: 88, raw: 1000 };
    expect(await call('obsbot_image_exposure_manual', { level: 87 })).toMatchObject(snapped);
    expect(await call('obsbot_image_exposure_manual', { level: 87 })).toMatchObject(snapped);
  });

  it('refuses a misspelt fault', async (context) => {
    const { fail } = await withFaults(context, 'late-replies');
    expect((await fail('obsbot_devices')).error).toContain('Did you mean "late-reply"?');
  });
});
