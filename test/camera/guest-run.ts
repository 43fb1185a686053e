// Runs as root inside the Linux guest, bundled by linux-driver.test.ts. It only observes: each step prints one
// line of JSON, and the test judges it.
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sizeOfJpeg } from '../../packages/obsbot-core/src/capture/jpeg.ts';
import { Firmware } from '../../packages/obsbot-core/src/simulator/firmware.ts';
import { type Probe, startProbe } from '../../scripts/bench/stdio-probe.ts';
import { eventually } from '../support/system.ts';
import { UsbIpCamera } from '../support/usbip-camera.ts';

const FIRST_CAMERA_MS = 15_000;

const [server, picture] = process.argv.slice(2);
const jpeg = readFileSync(picture);
const first = new UsbIpCamera(new Firmware('GUESTCAMERA001'), jpeg);
const second = new UsbIpCamera(new Firmware('GUESTCAMERA002'), jpeg);

const videoNodes = () => readdirSync('/dev').filter((name) => name.startsWith('video'));
/** Each camera has a video node and a metadata node. */
const untilCameras = (count: number, timeoutMs?: number) =>
  eventually(`${count} cameras`, () => videoNodes().length === count * 2, timeoutMs);
const childOf = (pid: number) =>
  Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ').at(-1));
const truth = ({ firmware: { body } }: UsbIpCamera) => ({
  yaw: body.yaw.angle + 0,
  pitch: body.pitch.angle + 0,
  zoom: body.zoom.points,
});

async function start(settings: Record<string, string> = {}, ...wrapper: string[]) {
  const env = { STREAMCREW_HOME: '/tmp/state', OBSBOT_DRIVER_TIMEOUT_MS: '30000', ...settings };
  const probe: Probe = await startProbe([...wrapper, process.execPath, server] as [string], env);
  async function call(name: string, args: object = {}) {
    const { result } = await probe.ask('tools/call', { name: `obsbot_${name}`, arguments: args });
    const [{ text }, image] = result.content as any[];
    return { ...JSON.parse(text), ...(image && { image: sizeOfJpeg(Buffer.from(image.data, 'base64')) }) };
  }
  return { call, pid: childOf(process.pid), close: () => probe.close() };
}

async function step(name: string, observe: () => Promise<object>) {
  const seen = await observe().catch((error: unknown) => ({ crashed: String(error) }));
  process.stdout.write(`${JSON.stringify({ name, seconds: Math.round(process.uptime()), seen })}\n`);
}

/** Starts a long turn, has `interrupt` end the server, and tells where the gimbal came to rest. */
async function turnUntil(ask: (name: string, args: object) => unknown, interrupt: () => unknown) {
  const from = truth(first).yaw;
  ask('gimbal_move_speed', { yaw: 5, pitch: 0, autoStopMs: 10_000 });
  await eventually('the turn to start', () => truth(first).yaw > from + 1);
  await interrupt();
  await eventually('the turn to end', async () => truth(first).yaw === (await sleep(300), truth(first).yaw));
  return { turned: truth(first).yaw - from };
}

await first.plugIn(0);
const { call, pid } = await start();

// Without the first camera, each later step would only wait out its own time limit.
await untilCameras(1, FIRST_CAMERA_MS);
const listing = await call('devices');
if (!listing.cameras?.[0]?.serial)
  throw new Error(`The first camera was not found: ${JSON.stringify(listing)}`);

await step('discovery', async () => ({ devices: listing, status: await call('status') }));
await step('move', async () => {
  const moved = await call('gimbal_move', { yaw: 12.5, pitch: -4 });
  const reached = truth(first);
  first.firmware.body.moveTo(9.3, -3);
  await eventually('the hand to let go', () => truth(first).yaw === 9.3);
  return { moved, reached, byHand: await call('gimbal_position') };
});
await step('zoom', async () => ({ zoomed: await call('zoom_uvc', { ratio: 1.2 }), ...truth(first) }));
await step('controls', async () => ({
  results: [
    await call('focus_manual', { position: 30 }),
    await call('image_wb_manual', { temperature: 4240 }),
    await call('image_exposure_manual', { shutterMs: 10 }),
    await call('image_exposure_auto'),
    ...(await Promise.all(
      ['brightness', 'contrast', 'hue', 'saturation', 'sharpness', 'gain', 'backlight-compensation'].map(
        (control, index) => call('image_adjust', { control, level: 10 + index * 10 }),
      ),
    )),
  ],
  processingUnit: [2, 3, 6, 7, 8, 4, 1, 10].map((selector) =>
    first.firmware.transfer({ request: 0x81, unit: 3, selector, data: 2 })!.readUInt16LE(),
  ),
}));
await step('presets', async () => {
  const saved = await call('preset_save', { slot: 2, name: 'Desk' });
  await call('gimbal_recenter');
  return { saved, recalled: await call('preset_recall', { slot: 2 }), reached: truth(first) };
});
await step('steep preset', async () => {
  const { presets } = first.firmware;
  presets.slots.set(0, { yaw: 5, pitch: 80, magnification: 1.3, name: 'Floor' });
  const recalled = await call('preset_recall', { slot: 1 });
  const reached = truth(first);
  presets.slots.delete(0);
  await call('gimbal_recenter');
  return { recalled, reached };
});
await step('snapshot', async () => {
  first.brokenStreams = 1;
  return call('capture_snapshot', { settleMs: 200 });
});
await step('recording', async () => {
  const outputPath = '/tmp/take.mp4';
  const { sessionId } = await call('capture_record', { outputPath, durationSec: 0.1, audio: false });
  await eventually(
    'the recording to end',
    async () => (await sleep(500), await call('capture_list')).sessions.length === 0,
    120_000,
  );
  const probe = ['-v', 'error', '-show_entries', 'stream=codec_name,width', '-of', 'csv=p=0', outputPath];
  return {
    stopped: await call('capture_stop', { sessionId }),
    streams: String(execFileSync('ffprobe', probe)).trim(),
  };
});
await step('streaming', async () => {
  const input = '-v error -f v4l2 -input_format mjpeg -i /dev/video0'.split(' ');
  const other = spawn('ffmpeg', [...input, '-c', 'copy', '-flush_packets', '1', '-f', 'framecrc', '-']);
  let frames = 0;
  other.stdout.on('data', (lines) => (frames += String(lines).match(/^0,/gm)?.length ?? 0));
  await eventually('the other program to stream', () => frames);
  const moved = await call('gimbal_move', { yaw: 5, pitch: 0 });
  const snapshot = await call('capture_snapshot');
  const recording = await call('capture_record', { outputPath: '/tmp/busy.mp4', audio: false });
  const framesBefore = frames;
  await eventually('the stream to go on', () => frames > framesBefore + 2);
  other.kill('SIGKILL');
  await eventually('the stream to end', () => !first.firmware.body.isStreaming);
  return { moved, snapshot, recording };
});
await step('two cameras', async () => {
  await second.plugIn(1);
  await untilCameras(2);
  return {
    unnamed: await call('gimbal_recenter'),
    moved: await call('gimbal_move', { yaw: -6, pitch: 0, camera: second.firmware.serial }),
    yaws: [truth(first).yaw, truth(second).yaw],
  };
});
await step('replug', async () => {
  const camera = first.firmware.serial;
  first.unplug();
  await untilCameras(1);
  const gone = await call('status', { camera });
  await first.plugIn(2);
  await untilCameras(2);
  const back = await call('gimbal_move', { yaw: 3, pitch: 1, camera });
  return { gone, back, reached: truth(first) };
});
await step('killed', async () => {
  second.unplug();
  await untilCameras(1);
  return turnUntil(call, () => process.kill(pid, 'SIGKILL'));
});
await step('permission', async () => {
  const asNobody = ['setpriv', '--reuid', '65534', '--regid', '65534', '--clear-groups'];
  const nobody = await start({ STREAMCREW_HOME: '/tmp/nobody' }, ...asNobody);
  const devices = await nobody.call('devices');
  await nobody.close();
  return devices;
});
await step('usb', async () => {
  const driver = '/sys/bus/usb/drivers/uvcvideo';
  await writeFile(
    `${driver}/unbind`,
    readdirSync(driver).find((name) => name.endsWith(':1.0'))!,
  );
  const usb = await start({ OBSBOT_TRANSPORT: 'usb' });
  return {
    isUnbound: videoNodes().length === 0,
    devices: await usb.call('devices'),
    moved: await usb.call('gimbal_move', { yaw: 10, pitch: 2 }),
    zoomed: await usb.call('zoom_uvc', { ratio: 1.1 }),
    gain: await usb.call('image_adjust', { control: 'gain', level: 100 }),
    presets: await usb.call('preset_list'),
    reached: truth(first),
    ...(await turnUntil(usb.call, usb.close)),
  };
});
process.exit(0);
