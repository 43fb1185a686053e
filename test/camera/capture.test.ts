import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { startSimulated } from '../support/camera-suite.ts';
import { durationOf } from '../support/ffmpeg.ts';
import { lacks } from '../support/needs.ts';
import { scratchFolder } from '../support/system.ts';

const scratch = scratchFolder();
afterAll(scratch.remove);

const codecsOf = (file: string) =>
  execFileSync('ffprobe', ['-v', 'error', '-show_entries', 'stream=codec_name', '-of', 'csv=p=0', file])
    .toString()
    .trim()
    .split('\n');
/** A process that has ended may linger as a zombie, with no command line. */
const isRunning = (pid: number) =>
  existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;

describe.skipIf(lacks('recording', 'ffmpeg', 'ffprobe', 'ffplay')).concurrent('capture', () => {
  it('records for a time, with sound, under Videos/OBSBOT', async (context) => {
    const { call } = await startSimulated(context);
    const { outputPath, graceful } = await call('obsbot_capture_record', { durationSec: 1.5, wait: true });
    expect(outputPath).toMatch(/Videos\/OBSBOT\/obsbot-\d{8}-\d{6}\.mp4$/);
    expect([graceful, codecsOf(outputPath)]).toEqual([true, ['h264', 'aac']]);
    expect(durationOf(outputPath)).toBeCloseTo(1.5, 0);
  });

  it('records until it is stopped, to a path as Windows copies it, and replaces no file', async (context) => {
    const { call, fail } = await startSimulated(context);
    const outputPath = join(scratch.path, 'new folder', '-take: 100%.MKV');
    const started = await call('obsbot_capture_record', { outputPath: ` "${outputPath}" `, audio: false });
    expect(started).toMatchObject({ sessionId: 'cap1', outputPath, durationSec: 3600 });
    expect((await call('obsbot_capture_list')).sessions).toMatchObject([
      { id: 'cap1', kind: 'record', source: 'device' },
    ]);
    expect(await call('obsbot_capture_stop', { sessionId: 'cap1' })).toMatchObject({
      kind: 'record',
      graceful: true,
    });
    expect(codecsOf(outputPath)).toEqual(['h264']);

    expect((await call('obsbot_capture_list')).sessions).toEqual([]);
    expect(await fail('obsbot_capture_stop', { sessionId: 'cap1' })).toMatchObject({ code: 'not_found' });
    expect(await fail('obsbot_capture_record', { outputPath })).toMatchObject({ code: 'file_exists' });
  });

  it('reports no success when ffmpeg cannot begin, and starts nothing in a dry run', async (context) => {
    const { call, fail } = await startSimulated(context);
    writeFileSync(join(scratch.path, 'file'), '');
    const refusalOf = async (name: string) =>
      (await fail('obsbot_capture_record', { outputPath: join(scratch.path, name) })).code;
    expect(await refusalOf(`${'long'.repeat(100)}.mp4`)).toBe('capture_failed');
    expect(await refusalOf('file/take.mp4')).toBe('unwritable_file');
    expect(await refusalOf('take.txt')).toBe('bad_arguments');
    expect((await call('obsbot_capture_record', { dry_run: true })).command).toContain('libx264');
    expect((await call('obsbot_capture_list')).sessions).toEqual([]);
  });

  it.for(['leaves', 'kills the server'])(
    'leaves a file that plays when the client %s',
    async (how, context) => {
      const server = await startSimulated(context);
      const outputPath = join(scratch.path, `${how}.mp4`);
      await server.call('obsbot_capture_record', { outputPath });
      const [{ pid }] = (await server.call('obsbot_capture_list')).sessions;
      if (how === 'leaves') await server.client.close();
      else process.kill(server.pid, 'SIGKILL');
      await context.expect.poll(() => isRunning(pid)).toBe(false);
      expect(durationOf(outputPath)).toBeGreaterThan(0);
    },
  );

  it('keeps what a killed ffmpeg had recorded, and says how it ended', async (context) => {
    const { call } = await startSimulated(context);
    const { sessionId, outputPath } = await call('obsbot_capture_record', { audio: false });
    const sessions = async () => (await call('obsbot_capture_list')).sessions;
    await context.expect.poll(() => statSync(outputPath).size, { timeout: 20_000 }).toBeGreaterThan(5000);
    process.kill((await sessions())[0].pid, 'SIGKILL');
    const killed = expect.stringContaining('SIGKILL');
    await context.expect.poll(sessions).toMatchObject([{ id: sessionId, failed: killed }]);
    expect(await call('obsbot_capture_stop', { sessionId })).toMatchObject({ graceful: false, note: killed });
    expect(durationOf(outputPath)).toBeGreaterThan(1);
    expect(await sessions()).toEqual([]);
  });

  it.for(['record', 'preview'])(
    'lets %s choose a camera, and says that it woke it',
    async (tool, context) => {
      const env = { OBSBOT_SIMULATOR_CAMERAS: '2', SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
      const { call, fail } = await startSimulated(context, { env });
      const camera = 'SIMULATOR00002';
      expect((await fail(`obsbot_capture_${tool}`)).error).toContain('Pass one as camera');
      await call('obsbot_sleep', { camera });
      expect(await call(`obsbot_capture_${tool}`, { camera })).toMatchObject({ woke: true });
      expect(await call('obsbot_status', { camera })).toMatchObject({ awake: true });
    },
  );

  it('opens a preview and closes it', async (context) => {
    const { call } = await startSimulated(context, {
      env: { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
    });
    const { sessionId } = await call('obsbot_capture_preview');
    const [{ pid }] = (await call('obsbot_capture_list')).sessions;
    expect(isRunning(pid)).toBe(true);
    expect(await call('obsbot_capture_stop', { sessionId })).toMatchObject({
      kind: 'preview',
      graceful: true,
    });
    expect(isRunning(pid)).toBe(false);
  });
});
