import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { durationOf, startIngest } from '../support/ffmpeg.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';
import { eventually, freePort, kill } from '../support/system.ts';

describe.skipIf(lacksObs('outputs'))('outputs', () => {
  const rig = useObs({ collection: SHOW }, { env: { OBS_STREAM_KEY: 'live_4711_plantedKey' } });
  const untilRunning = (status: 'GetRecordStatus' | 'GetStreamStatus') =>
    eventually('a second of output', async () => (await rig.obs.direct.call(status)).outputDuration >= 1000);

  it('refuses to stream with no destination', async () => {
    expect(await rig.server.fail('obs_stream', { action: 'start', dry_run: false })).toMatchObject({
      code: 'no_destination',
    });
  });

  it('streams to a local ingest, and stops', async () => {
    const { server, obs } = rig;
    const file = join(obs.folder, 'ingest.mkv');
    const ingest = await startIngest(file);
    onTestFinished(() => kill(ingest.process));
    await server.act('obs_set_stream_service', { server: ingest.server });
    expect((await obs.direct.call('GetStreamServiceSettings')).streamServiceSettings).toMatchObject({
      server: ingest.server,
      key: 'live_4711_plantedKey',
    });

    expect(await server.call('obs_stream', { action: 'toggle' })).toMatchObject({
      requests: [{ requestType: 'StartStream' }],
      cannot_undo: ['Start the stream: viewers will see it'],
    });
    expect(await server.act('obs_stream', { action: 'start' })).toMatchObject({
      active: true,
      changed: true,
    });
    expect((await obs.direct.call('GetStreamStatus')).outputActive).toBe(true);
    expect(await server.act('obs_stream', { action: 'start' })).toMatchObject({
      active: true,
      changed: false,
    });
    expect(
      (await server.fail('obs_set_stream_service', { server: 'rtmp://127.0.0.1/x', dry_run: false })).error,
    ).toMatch(/while streaming/i);

    await untilRunning('GetStreamStatus');
    expect(await server.act('obs_stream', { action: 'toggle' })).toMatchObject({ active: false });
    expect((await obs.direct.call('GetStreamStatus')).outputActive).toBe(false);
    await eventually('ffmpeg to finish', () => ingest.process.exitCode !== null);
    expect(durationOf(file)).toBeGreaterThan(0.5);
  });

  it('stops a stream that another client is still starting', async () => {
    const ingest = await startIngest(join(rig.obs.folder, 'slow.mkv'));
    const other = await startServer('obs-mcp', { env: rig.obs.settings, home: rig.server.home });
    onTestFinished(() => Promise.all([kill(ingest.process), other.close()]).then(() => {}));
    await rig.server.act('obs_set_stream_service', { server: ingest.server });
    ingest.process.kill('SIGSTOP');
    const connecting = new Promise((resolve) => rig.obs.direct.once('StreamStateChanged', resolve));
    const starting = rig.server.raw('obs_stream', { action: 'start', dry_run: false });
    await connecting;
    setTimeout(() => ingest.process.kill('SIGCONT'), 1500);
    expect(await other.act('obs_stream', { action: 'stop' })).toMatchObject({ changed: true, active: false });
    await starting;
    expect((await rig.obs.direct.call('GetStreamStatus')).outputActive).toBe(false);
  });

  it('stops an output even when the journal cannot be written, but edits nothing', async () => {
    const home = join(rig.obs.folder, 'full');
    mkdirSync(home);
    writeFileSync(join(home, 'obs'), 'a file where the folder should be');
    const server = await startServer('obs-mcp', { env: rig.obs.settings, home });
    onTestFinished(() => server.close());
    await server.act('obs_replay_buffer', { action: 'start' });
    expect(await server.act('obs_replay_buffer', { action: 'stop' })).toMatchObject({
      active: false,
      not_journalled: expect.stringContaining('Cannot write'),
    });
    expect(
      await server.fail('obs_set_current_scene', { scene_name: 'Gaming', dry_run: false }),
    ).toMatchObject({ code: 'unwritable_file' });
  });

  it('records, pauses, resumes and returns the closed file', async () => {
    const { server, obs } = rig;
    expect(await server.fail('obs_record', { action: 'pause', dry_run: false })).toMatchObject({
      code: 'output_not_running',
    });
    await server.act('obs_record', { action: 'start' });
    await untilRunning('GetRecordStatus');
    await server.act('obs_record', { action: 'pause' });
    expect((await obs.direct.call('GetRecordStatus')).outputPaused).toBe(true);
    await server.act('obs_record', { action: 'resume' });
    expect((await obs.direct.call('GetRecordStatus')).outputPaused).toBe(false);
    expect(await server.fail('obs_record', { action: 'clip', dry_run: false })).toMatchObject({
      code: 'output_running',
    });
    expect(await server.fail('obs_record', { action: 'chapter' })).toMatchObject({ code: 'not_offered' });
    expect(durationOf((await server.act('obs_record', { action: 'stop' })).path)).toBeGreaterThan(0.5);
  });

  it('records a timed clip', async () => {
    expect(
      durationOf((await rig.server.act('obs_record', { action: 'clip', seconds: 2 })).path),
    ).toBeGreaterThan(1.5);
  });

  it('saves a replay and returns its file', async () => {
    const { server, obs } = rig;
    await server.act('obs_replay_buffer', { action: 'start' });
    await eventually(
      'frames in the buffer',
      async () =>
        (await obs.direct.call('GetOutputStatus', { outputName: 'Replay Buffer' })).outputTotalFrames > 5,
    );
    expect(durationOf((await server.act('obs_replay_buffer', { action: 'save' })).path)).toBeGreaterThan(0);
    expect(await server.act('obs_replay_buffer', { action: 'stop' })).toMatchObject({ active: false });
  });

  it('explains the missing virtual camera driver', async () => {
    expect((await rig.server.fail('obs_virtualcam', { action: 'start', dry_run: false })).error).toContain(
      'v4l2loopback',
    );
  });

  it('reports a recording to a missing folder, from a batch too', async () => {
    rmSync(rig.obs.recordings, { recursive: true });
    onTestFinished(() => mkdirSync(rig.obs.recordings));
    expect((await rig.server.fail('obs_record', { action: 'start', dry_run: false })).error).toContain(
      rig.obs.recordings,
    );
    expect(
      await rig.server.fail('obs_batch', { requests: [{ requestType: 'StartRecord' }], dry_run: false }),
    ).toMatchObject({ results: [{ ok: false }] });
  });

  it('reports a stream to a closed port', async () => {
    await rig.server.act('obs_set_stream_service', { server: `rtmp://127.0.0.1:${await freePort()}/live` });
    expect(await rig.server.fail('obs_stream', { action: 'start', dry_run: false })).toMatchObject({
      code: 'output_failed',
    });
    expect(rig.server.output()).not.toContain('plantedKey');
  });
});
