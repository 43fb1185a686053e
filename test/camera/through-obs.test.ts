// OBS cannot open a simulated camera, so its source shows a still of what the simulator sees.
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { loadEnvironment, openCameras } from '../../packages/obsbot-core/src/index.ts';
import { Firmware } from '../../packages/obsbot-core/src/simulator/firmware.ts';
import { MARKERS, viewOf } from '../../packages/obsbot-core/src/simulator/room.ts';
import { ObsPictures } from '../../packages/obsbot-mcp/src/obs-pictures.ts';
import { findColor, startSimulated } from '../support/camera-suite.ts';
import { generate } from '../support/ffmpeg.ts';
import { HeadlessObs } from '../support/headless-obs.ts';
import { lacksObs } from '../support/needs.ts';
import { eventually, freePort } from '../support/system.ts';

describe.skipIf(lacksObs('camera snapshots'))('while OBS has the camera', () => {
  let obs: HeadlessObs;
  const addInput = (inputName: string, inputKind: string, inputSettings: any) =>
    obs.direct.call('CreateInput', { sceneName: 'Scene', inputName, inputKind, inputSettings });
  // With no ffmpeg, a picture can only have come from OBS.
  const showing = (source: string) => ({
    env: { ...obs.settings, OBSBOT_OBS_SOURCE: source, OBSBOT_FFMPEG: '/nowhere/ffmpeg' },
  });

  beforeAll(async () => {
    obs = await HeadlessObs.start();
    // A camera at power-on, which streams the tighter picture of 60 fps.
    const file = generate(
      join(obs.folder, 'view.png'),
      viewOf(new Firmware('').body, 1280),
      '-frames:v',
      '1',
    );
    const { sceneItemId } = await addInput('Cam', 'image_source', { file });
    const sceneItemTransform = { scaleX: 0.2, scaleY: 0.2, positionX: 96, cropLeft: 300 };
    await obs.direct.call('SetSceneItemTransform', { sceneName: 'Scene', sceneItemId, sceneItemTransform });
    await eventually('the image to load', () =>
      obs.direct.call('GetSourceScreenshot', { sourceName: 'Cam', imageFormat: 'jpg' }),
    );
  });
  afterAll(() => obs?.dispose());

  it('takes the snapshot from the source, whatever the scene does to it, and aims from it', async (context) => {
    const server = await startSimulated(context, showing('Cam'));
    const picture = await server.raw('obsbot_capture_snapshot');
    expect(JSON.parse(picture.content[0].text)).toMatchObject({
      via: 'OBS source "Cam"',
      width: 640,
      height: 360,
    });

    const { position } = await server.call('obsbot_aim_at_pixel', (await findColor(picture, 'red')).pixel);
    expect(Math.hypot(position.yaw - MARKERS.red.yaw, position.pitch - MARKERS.red.pitch)).toBeLessThan(0.25);
  });

  it('warns of filters, which can spoil an aim', async (context) => {
    await obs.direct.call('CreateSourceFilter', {
      sourceName: 'Cam',
      filterName: 'Warmer',
      filterKind: 'color_filter_v2',
    });
    const server = await startSimulated(context, showing('Cam'));
    expect((await server.call('obsbot_capture_snapshot')).note).toContain('"Warmer"');
  });

  it("does not pass off the named source as a second camera's", async (context) => {
    const env = { ...showing('Cam').env, OBSBOT_SIMULATOR_CAMERAS: '2', OBSBOT_CAMERA: 'SIMULATOR00001' };
    const server = await startSimulated(context, { env });
    expect(await server.call('obsbot_capture_snapshot')).toMatchObject({ via: 'OBS source "Cam"' });
    expect(await server.fail('obsbot_capture_snapshot', { camera: 'SIMULATOR00002' })).toMatchObject({
      code: 'no_ffmpeg',
    });
  });

  it.for(['record', 'preview'])('refuses to %s, and leaves a parked lens down', async (tool, context) => {
    const { call, fail } = await startSimulated(context, showing('Cam'));
    await call('obsbot_sleep');
    expect(await fail(`obsbot_capture_${tool}`)).toMatchObject({
      code: 'camera_in_use',
      error: expect.stringContaining('"Cam"'),
    });
    expect(await call('obsbot_status')).toMatchObject({ awake: false });
  });

  it('opens the device after OBS has failed, but not on macOS', async (context) => {
    await addInput('Dead', 'v4l2_input', { device_id: join(obs.folder, 'no-device') });
    const pretence = join(obs.folder, 'macos.cjs');
    writeFileSync(pretence, "Object.defineProperty(process, 'platform', { value: 'darwin' });");
    const onMac = { NODE_OPTIONS: `--require "${pretence}"` };
    const refusals = async (env: object) => {
      const { fail } = await startSimulated(context, { env: { ...showing('Dead').env, ...env } });
      return [(await fail('obsbot_capture_snapshot')).code, (await fail('obsbot_capture_record')).code];
    };
    // Missing ffmpeg shows that the device was tried.
    expect(await refusals({})).toEqual(['no_ffmpeg', 'no_ffmpeg']);
    expect(await refusals(onMac)).toEqual(['camera_in_use', 'camera_in_use']);
    const closed = { OBS_WS_URL: `ws://127.0.0.1:${await freePort()}` };
    expect(await refusals({ ...onMac, ...closed })).toEqual(['no_ffmpeg', 'no_ffmpeg']);
  });

  it('refuses a scene', async (context) => {
    const server = await startSimulated(context, showing('Scene'));
    expect(await server.fail('obsbot_capture_snapshot')).toMatchObject({
      code: 'bad_setting',
      error: expect.stringContaining('"Cam"'),
    });
  });

  it('finds the capture source by its device, also behind a link', async () => {
    const [node, link] = [join(obs.folder, 'video7'), join(obs.folder, 'by-id')];
    writeFileSync(node, '');
    symlinkSync(node, link);
    await addInput('Tiny', 'v4l2_input', { device_id: link });
    const environment = loadEnvironment({ ...obs.settings, STREAMCREW_HOME: obs.folder });
    const pictures = new ObsPictures(environment, openCameras(environment, { simulate: true }));
    onTestFinished(() => pictures.close());
    const take = (video: string) =>
      pictures.take({ video } as any, { resolution: 640, quality: 80, settleMs: 0 });

    // The source is found, but it has no device open.
    expect(await take(node)).toEqual({
      whyNot: expect.stringContaining('GetSourceScreenshot'),
      mayHaveVideo: true,
    });
    expect(await take(`${node}0`)).toEqual({ whyNot: expect.stringContaining('No source in OBS') });
  });
});
