import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../../test/support/system.ts';
import { Ffmpeg } from './capture/ffmpeg.ts';
import * as core from './index.ts';
import { decodeFrame } from './protocol/frame.ts';
import { Simulator } from './simulator/backend.ts';
import { Firmware } from './simulator/firmware.ts';

/** The core over a simulator that the test can reach into. */
function bench(productId?: number) {
  const home = scratchFolder();
  onTestFinished(home.remove);
  const environment = core.loadEnvironment({ STREAMCREW_HOME: home.path });
  const simulator = new Simulator(new Ffmpeg(environment.settings));
  const firmware = new Firmware('BENCHCAMERA001');
  const unplug = simulator.plugIn(firmware, productId);
  const cameras = core.openCameras(environment, { backend: simulator });
  const act = (change: core.Change, target?: core.Target): Promise<any> =>
    cameras.action(change, target).perform();
  return { simulator, firmware, unplug, cameras, act };
}

describe('selecting a camera', () => {
  it('finds it again by serial after a replug, and says so once', async () => {
    const { simulator, firmware, unplug, cameras } = bench();
    await cameras.read(core.readPosition);
    unplug();
    await expect(cameras.read(core.readPosition)).rejects.toMatchObject({ code: 'no_camera' });
    simulator.plugIn(firmware);
    expect(await cameras.read(core.readPosition, { camera: ' benchcamera001 ' })).toMatchObject({
      reconnected: true,
    });
    expect(await cameras.read(core.readPosition)).toEqual({ ok: true, yaw: 0, pitch: 0 });
  });

  it('does not guess when a second camera could not be identified', async () => {
    const { simulator, cameras } = bench();
    simulator.plugIn(Object.assign(new Firmware('BENCHCAMERA002'), { transfer: () => undefined }));
    await expect(cameras.read(core.readPosition)).rejects.toThrow(/Several cameras.*could not be identified/);
    expect(await cameras.read(core.readPosition, { camera: 'BENCHCAMERA001' })).toMatchObject({ ok: true });
    expect((await cameras.list()).cameras.map(({ status }) => status)).toEqual(['bound', 'busy']);
  });
});

describe('models', () => {
  it('gives a Tiny 2 Lite everything, and says that its lens is unmeasured', async () => {
    const aimed = await bench(0xfef9).act(core.aimAtPixel({ x: 330, y: 180 }, { width: 640, height: 360 }));
    expect(aimed).toMatchObject({
      arrived: true,
      note: expect.stringContaining('Tiny 2 Lite is unmeasured'),
    });
  });

  it('names another model, and never touches its extension unit', async () => {
    const { firmware, cameras, act } = bench(0xff02);
    const transfer = vi.spyOn(firmware, 'transfer');
    const [listed] = (await cameras.list()).cameras;
    expect(listed).toMatchObject({ name: 'OBSBOT Tiny 3', controls: 'standard only' });

    expect(await act(core.move({ yaw: 5.4, pitch: 3 }), listed)).toMatchObject({
      yaw: 5,
      pitch: 3,
      arrived: true,
    });
    await act(core.zoom(1.1));
    await act(core.exposureManual({ shutterMs: 10 }));
    expect(await cameras.read(core.readStatus)).toMatchObject({ zoomPercent: 10, focusMode: 'auto' });
    const { changes } = await cameras.read(core.readWayBack);
    expect(Object.keys(changes)).toContain('exposure');
    for (const change of [
      core.sleep(),
      core.setTracking(true),
      core.savePreset(1),
      core.probeRead(6),
      core.turn({ yaw: 1, pitch: 0 }, 1),
    ]) {
      await expect(act(change)).rejects.toMatchObject({ code: 'unsupported' });
    }
    expect(transfer.mock.calls.filter(([{ unit }]) => unit === 2)).toEqual([]);
  });
});

describe('changes', () => {
  it('sends what its dry run showed, and nothing during it', async () => {
    const { firmware, cameras } = bench();
    const transfer = vi.spyOn(firmware, 'transfer');
    const meaning = (block: Buffer) => ({ ...decodeFrame(block), sequence: 0 });
    const commands = () =>
      transfer.mock.calls.flatMap(([{ data }]) =>
        typeof data !== 'number' && data[1] === 0x25 ? meaning(data) : [],
      );

    const action = cameras.action(core.savePreset(2, 'Door'));
    const { requests } = await action.preview();
    expect(commands()).toEqual([]);
    await action.perform();
    expect(commands()).toHaveLength(2);
    expect(commands()).toEqual(requests.map(({ hex }: any) => meaning(Buffer.from(hex, 'hex'))));
  });

  it('does not start one that was cancelled while it waited its turn', async () => {
    const { firmware, act } = bench();
    const cancel = new AbortController();
    const first = act(core.move({ yaw: 10, pitch: 0 }));
    await expect.poll(() => firmware.body.yaw.angle).toBeGreaterThan(0);
    const second = act(core.sleep(), { signal: cancel.signal });
    cancel.abort();
    await expect(second).rejects.toMatchObject({ code: 'cancelled' });
    expect([(await first).arrived, firmware.body.isAwake]).toEqual([true, true]);
  });

  it('says that a delete may have happened when the camera goes before the read-back', async () => {
    const { firmware, unplug, act } = bench();
    await act(core.savePreset(1));
    vi.spyOn(firmware.presets.slots, 'delete').mockImplementation(() => (unplug(), true));
    await expect(act(core.deletePreset(1))).rejects.toMatchObject({ details: { committed: 'unknown' } });
  });

  it('refuses to aim while the zoom is moving', async () => {
    const { firmware, act } = bench();
    firmware.body.zoomTo(100, { pace: 0.5 });
    await expect.poll(() => firmware.body.zoom.points).toBeGreaterThan(0);
    await expect(act(core.aimAtPixel({ x: 1, y: 1 }, { width: 16, height: 9 }))).rejects.toThrow(
      'zoom is still moving',
    );
  });

  it('recalls a preset by name', async () => {
    const { firmware, act } = bench();
    firmware.presets.slots.set(2, { yaw: -4, pitch: 1, magnification: 1.15, name: 'Wide shot' });
    expect(await act(core.recallPreset('wide SHOT'))).toMatchObject({
      position: { yaw: -4, pitch: 1 },
      magnification: 1.15,
    });
    await expect(act(core.recallPreset('Wide shoot'))).rejects.toThrow('Did you mean "Wide shot"?');
  });
});

it("keeps two programs from wiping each other's replies", async () => {
  const home = scratchFolder();
  onTestFinished(home.remove);
  const environment = core.loadEnvironment({ STREAMCREW_HOME: home.path });
  const backend = new Simulator(new Ffmpeg(environment.settings));
  const firmware = new Firmware('BENCHCAMERA001', ['late-reply']);
  backend.plugIn(firmware);
  const transfer = vi.spyOn(firmware, 'transfer');

  await Promise.all([1, 2, 3].map(() => core.openCameras(environment, { backend }).read(core.readPosition)));
  // A serial and a pose each: none had to be asked for again.
  expect(transfer.mock.calls.filter(([{ data }]) => typeof data !== 'number')).toHaveLength(6);
});
