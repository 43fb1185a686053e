// The built server against the kernel's own uvcvideo, in an emulated guest that boots once.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'rolldown';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { generate } from '../support/ffmpeg.ts';
import { binary } from '../support/mcp-client.ts';
import { lacks } from '../support/needs.ts';
import { ROOT, scratchFolder } from '../support/system.ts';

const GUEST_SECONDS = 600;

describe.skipIf(
  lacks('the camera through the Linux driver', 'qemu-system-x86_64', 'cpio', 'xz', 'apt-get', 'ffmpeg'),
)('through uvcvideo', () => {
  const scratch = scratchFolder();
  const seen: Record<string, any> = {};
  afterAll(scratch.remove);

  beforeAll(
    async () => {
      const program = join(scratch.path, 'run.mjs');
      await build({
        input: join(import.meta.dirname, 'guest-run.ts'),
        platform: 'node',
        output: { file: program, codeSplitting: false },
      });
      const picture = generate(
        join(scratch.path, 'frame.jpg'),
        'smptehdbars=size=1920x1080',
        '-frames:v',
        '1',
      );
      const { stdout } = await promisify(execFile)(
        join(ROOT, 'test/support/in-linux-guest'),
        ['node', program, binary('obsbot-mcp'), picture],
        {
          cwd: ROOT,
          env: { ...process.env, GUEST_SHARE: scratch.path, GUEST_TIMEOUT: String(GUEST_SECONDS) },
        },
      );
      if (process.env.GUEST_CONSOLE) process.stderr.write(stdout);
      for (const step of stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)))
        seen[step.name] = step.seen;
    },
    (GUEST_SECONDS + 120) * 1000,
  );

  it('finds the camera and reads its serial', () => {
    expect(seen.discovery).toMatchObject({
      devices: { cameras: [{ serial: 'GUESTCAMERA001', name: 'OBSBOT Tiny 2', status: 'available' }] },
      status: { awake: true, fovMode: 'wide', focusMode: 'auto' },
    });
    expect(seen.discovery.status.simulated).toBeUndefined();
  });

  it("moves, and reads the live position past the kernel's cache", () => {
    expect(seen.move).toMatchObject({
      moved: { arrived: true },
      reached: { yaw: 12.5, pitch: -4 },
      byHand: { yaw: 9.3, pitch: -3 },
    });
  });

  it('zooms', () => {
    expect(seen.zoom).toMatchObject({ zoomed: { magnification: 1.6, settled: true }, zoom: 20 });
  });

  it('sets each standard control on its own selector', () => {
    expect(seen.controls.results.map(({ ok }: any) => ok)).toEqual(Array(11).fill(true));
    expect(seen.controls.results.slice(2, 4).map(({ note }: any) => note)).toEqual([undefined, undefined]);
    expect(seen.controls.processingUnit).toEqual([10, 21, 31, 41, 51, 39, 13, 4200]);
  });

  it('saves and recalls a preset', () => {
    expect(seen.presets).toMatchObject({
      saved: { slot: { name: 'Desk', pose: { pan: 9.3, tilt: -3, zoom: 1.6 } } },
      recalled: { arrived: true },
      reached: { yaw: expect.closeTo(9.3, 1), zoom: 20 },
    });
  });

  it('stops at 70 down for a preset that another program stored at 80', () => {
    expect(seen['steep preset']).toMatchObject({
      recalled: { arrived: true, note: expect.stringContaining('past the limits') },
      reached: { yaw: 5, pitch: expect.closeTo(70, 0), zoom: 10 },
    });
  });

  it('takes a snapshot with ffmpeg, after a broken frame', () => {
    expect(seen.snapshot).toMatchObject({ via: 'ffmpeg', width: 640, image: { width: 640, height: 360 } });
  });

  it('records from the video node', () => {
    expect(seen.recording).toMatchObject({ stopped: { graceful: true }, streams: 'h264,1920' });
  });

  it('controls the camera while another program streams, and leaves that stream alone', () => {
    expect(seen.streaming).toMatchObject({ moved: { arrived: true }, snapshot: { code: 'camera_in_use' } });
    expect(seen.streaming.snapshot.error).toContain('OBS');
    expect(seen.streaming.recording.error).toMatch(/Close that program.*obsbot_capture_stop.*record there/);
  });

  it('tells two cameras apart', () => {
    expect(seen['two cameras']).toMatchObject({ unnamed: { code: 'several_cameras' }, yaws: [5, -6] });
  });

  it('finds a camera again on another port', () => {
    expect(seen.replug).toMatchObject({
      gone: { code: 'not_found' },
      back: { reconnected: true },
      reached: { yaw: 3, pitch: 1 },
    });
  });

  it('stops a turn when the server is killed or told to end', () => {
    // The whole turn would be 50°, and one that nobody stops runs on to the gimbal's limit.
    expect(seen.killed.turned).toBeLessThan(45);
    expect(seen.usb.turned).toBeLessThan(45);
  });

  it('gives the fix for a missing permission', () => {
    expect(seen.permission.cameras).toMatchObject([
      { status: 'busy', reason: expect.stringContaining('usermod -aG video') },
    ]);
  });

  it('works through the usb transport once the driver is unbound', () => {
    expect(seen.usb).toMatchObject({
      isUnbound: true,
      devices: { cameras: [{ serial: 'GUESTCAMERA001' }] },
      gain: { value: 64 },
      presets: { slots: [{ occupied: false }, { name: 'Desk' }, { occupied: false }] },
      reached: { yaw: 10, pitch: 2, zoom: 10 },
    });
  });
});
