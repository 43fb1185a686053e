import { describe, expect, it, onTestFinished } from 'vitest';
import * as core from '../../packages/obsbot-core/src/index.ts';
import { Firmware } from '../../packages/obsbot-core/src/simulator/firmware.ts';
import { DirectShowTransport } from '../../packages/obsbot-core/src/transport/directshow.ts';
import { type FakeDevice, FakeDirectShow } from '../support/fake-directshow.ts';
import { scratchFolder } from '../support/system.ts';

const path = (ids: string, instance: string) =>
  `@device:pnp:\\\\?\\usb#${ids}&mi_00#${instance}#{65e8773d-8f56-11d0-a3b9-00a0c9223196}\\global`;
const tiny2 = (serial = 'WINDOWSCAMERA1'): FakeDevice & { firmware: Firmware } => ({
  name: path('vid_3564&pid_fef8', '7&1a2b&0&0000'),
  firmware: new Firmware(serial),
});

function windowsWith(...devices: FakeDevice[]) {
  const windows = new FakeDirectShow();
  windows.devices = devices;
  const home = scratchFolder();
  onTestFinished(home.remove);
  const backend: any = { transport: new DirectShowTransport(windows.koffi) };
  const cameras = core.openCameras(core.loadEnvironment({ STREAMCREW_HOME: home.path }), { backend });
  return { windows, cameras, act: (change: core.Change): Promise<any> => cameras.action(change).perform() };
}

const uvcValue = ({ firmware }: FakeDevice, unit: number, selector: number, data: number) =>
  firmware!.transfer({ request: 0x81, unit, selector, data })!.readUIntLE(0, data);

describe('DirectShow, called through koffi', () => {
  it('lists nothing when there is no video input', async () => {
    expect((await windowsWith().cameras.list()).cameras).toEqual([]);
  });

  it('picks out the OBSBOTs, and gives back all that it was handed', async () => {
    const others = [
      { name: path('vid_046d&pid_085c', '6&1&0') },
      { name: '@device:sw:{860BB310}\\{A3FCE0F5}' },
    ];
    const { windows, cameras } = windowsWith(others[0], tiny2(), others[1]);
    expect((await cameras.list()).cameras).toMatchObject([
      { serial: 'WINDOWSCAMERA1', name: 'OBSBOT Tiny 2' },
    ]);
    expect(windows.unreleased.size).toBeGreaterThan(0);
    await cameras.close();
    expect(windows.unreleased.size).toBe(0);
  });

  it.each([false, true])('moves and stores a preset (through the filter: %s)', async (needsFilterControl) => {
    const device = { ...tiny2(), needsFilterControl };
    const { act } = windowsWith(device);
    await act(core.move({ yaw: 4, pitch: -2 }));
    await act(core.savePreset(1, 'Desk'));
    expect(device.firmware.presets.slots.get(0)).toEqual({
      yaw: 4,
      pitch: -2,
      magnification: 1,
      name: 'Desk',
    });
  });

  it('sets values and their automatic modes', async () => {
    const device = tiny2();
    const { act } = windowsWith(device);
    await act(core.focusManual(20));
    await act(core.whiteBalanceManual(3200));
    const controls = () => [
      uvcValue(device, 1, 8, 1),
      uvcValue(device, 1, 6, 2),
      uvcValue(device, 3, 11, 1),
      uvcValue(device, 3, 10, 2),
    ];
    expect(controls()).toEqual([0, 20, 0, 3200]);
    await act(core.focusAuto());
    await act(core.whiteBalanceAuto());
    expect(controls()).toEqual([1, 20, 1, 3200]);

    for (const [index, control] of core.ADJUSTMENTS.entries())
      await act(core.adjust(control, 10 + index * 10));
    expect([2, 3, 6, 7, 8, 4, 1].map((selector) => uvcValue(device, 3, selector, 2))).toEqual([
      10, 21, 31, 41, 51, 39, 13,
    ]);
    expect(await act(core.zoom(1.1))).toMatchObject({ magnification: 1.3, settled: true });
  });

  it('reaches a shutter time that lies between two powers of two', async () => {
    const { act } = windowsWith(tiny2());
    expect(await act(core.exposureManual({ shutterMs: 20 }))).toMatchObject({ raw: 200 });
    expect(await act(core.exposureAuto())).toMatchObject({ mode: 'auto' });
  });

  it('moves another model by pan and tilt, in degrees', async () => {
    const device = { ...tiny2(), name: path('vid_3564&pid_ff02', '7&9&0&0000') };
    await windowsWith(device).act(core.move({ yaw: 6, pitch: 4 }));
    await expect
      .poll(() => [device.firmware.body.yaw.angle, device.firmware.body.pitch.angle])
      .toEqual([6, 4]);
  });

  it('finds a camera again after a replug, and is not fooled by another in its port', async () => {
    const { windows, cameras } = windowsWith(tiny2());
    const target = { camera: 'WINDOWSCAMERA1' };
    await cameras.read(core.readPosition, target);
    windows.devices = [tiny2()];
    expect(await cameras.read(core.readPosition, target)).toMatchObject({ reconnected: true });
    windows.devices = [tiny2('WINDOWSCAMERA2')];
    await expect(cameras.read(core.readPosition, target)).rejects.toThrow('There are: "WINDOWSCAMERA2"');
    expect(await cameras.read(core.readIdentity, { camera: 'WINDOWSCAMERA2' })).toMatchObject({
      handle: 'WINDOWSCAMERA2',
    });
  });

  it('says where to allow access', async () => {
    const { act } = windowsWith({ ...tiny2(), isDenied: true });
    await expect(act(core.wake())).rejects.toThrow('Privacy & security > Camera');
  });
});
