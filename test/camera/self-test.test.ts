import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { selfTest } from '../../packages/cli/src/camera-self-test.ts';
import { Dispatcher } from '../../packages/mcp-kit/src/index.ts';
import { cameraToolset } from '../../packages/obsbot-mcp/src/index.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { binary } from '../support/mcp-client.ts';
import { scratchFolder } from '../support/system.ts';

const home = scratchFolder();
afterAll(home.remove);

async function run(answer: string, interruptAfter?: string) {
  const env = { PATH: process.env.PATH, STREAMCREW_HOME: home.path };
  const child = spawn(process.execPath, [binary('streamcrew'), 'camera', 'self-test', '--simulate'], { env });
  child.stdin.end(answer);
  let stderr = '';
  child.stderr.on('data', (lines: Buffer) => {
    stderr += lines.toString();
    if (interruptAfter && lines.includes(interruptAfter)) child.kill('SIGINT');
  });
  const [stdout, [exitCode]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { stdout, stderr, exitCode };
}

describe.concurrent('streamcrew camera self-test', { timeout: 180_000 }, () => {
  it.for(['', 'no\n'])('does nothing on the answer %j', async (answer) => {
    expect(await run(answer)).toEqual({
      stdout: '',
      stderr: expect.stringMatching(/Go on\?.*Nothing was done/s),
      exitCode: 1,
    });
  });

  it('prints a report with the firmware and without the serial', async () => {
    const { stdout, exitCode } = await run('Y\r\n');
    expect(stdout).toMatch(
      /Tiny 2 \(simulator\), firmware 6\.0\.10\.4.*\| Recall it \| ok .*\| Put back as it was \| ok/s,
    );
    expect(stdout).not.toMatch(/FAILED|MISMATCH|SIMULATOR0/);
    expect(exitCode).toBe(0);
  });

  it('still puts back and reports after Ctrl-C', async () => {
    const { stdout, exitCode } = await run('y\n', 'Tracking on');
    expect([exitCode, stdout.includes('Delete it')]).toEqual([1, false]);
    expect(stdout).toContain('| Put back as it was | ok |');
  });

  it.for(['Wake', 'the end'])('leaves a preset that was saved meanwhile, up to %s', async (lastCheck) => {
    const dispatcher = new Dispatcher(
      cameraToolset({ simulate: true }),
      loadEnvironment({ STREAMCREW_HOME: join(home.path, `meanwhile ${lastCheck}`) }),
    );
    const interruption = new AbortController();
    const findings = await selfTest(dispatcher, 'SIMULATOR00001', interruption.signal, ({ check }) => {
      if (check === lastCheck) interruption.abort();
      if (check === 'Wake') void dispatcher.call('obsbot_preset_save', { slot: 3, name: 'Mine' });
    });
    expect(findings.at(-1)).toMatchObject({ check: 'Put back as it was', verdict: 'ok' });
    const { slots } = JSON.parse((await dispatcher.call('obsbot_preset_list', {})).content[0].text);
    expect(slots.map(({ name }: any) => name)).toEqual([null, null, 'Mine']);
  });

  it.for(['the end', 'Sleep', 'Rename it'])('puts the camera back as it was after %s', async (lastCheck) => {
    const dispatcher = new Dispatcher(
      cameraToolset({ simulate: true }),
      loadEnvironment({ STREAMCREW_HOME: join(home.path, lastCheck) }),
    );
    const call = async (tool: string, args = {}) =>
      JSON.parse((await dispatcher.call(`obsbot_${tool}`, args)).content[0].text);
    await call('gimbal_move', { yaw: -7.5, pitch: 4 });
    await call('image_fov', { fov: 'narrow' });
    await call('preset_save', { slot: 3, name: 'Mine' });
    await call('focus_manual', { position: 70 });
    await call('image_exposure_manual', { shutterMs: 20 });
    await call('image_adjust', { control: 'brightness', level: 33 });
    await call('settings', { mirror: true, light: 0, autoSleepSeconds: 0, gestureZoom: false });
    const state = async () => ({
      ...(await call('status')),
      fps: undefined,
      ...(await call('preset_list')),
      ...(await dispatcher.services.cameras.read(async ({ camera }) => ({
        controls: await Promise.all(
          (
            [
              'brightness',
              'backlight-compensation',
              'whiteBalance',
              'autoWhiteBalance',
              'exposureMode',
              'exposureTime',
            ] as const
          ).map((name) => camera.control(name)),
        ),
      }))),
    });

    const before = await state();
    const interruption = new AbortController();
    const findings = await selfTest(dispatcher, 'SIMULATOR00001', interruption.signal, ({ check }) => {
      if (check === lastCheck) interruption.abort();
    });
    expect(findings.at(-2)?.check).toBe(lastCheck === 'the end' ? 'Delete it' : lastCheck);
    expect(await state()).toEqual(before);
  });
});
