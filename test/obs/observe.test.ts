import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SHOW } from '../support/collections.ts';
import { generate } from '../support/ffmpeg.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';

describe.skipIf(lacksObs('observing'))('observing', () => {
  const rig = useObs({ collection: SHOW });

  it('gives the whole collection in one call', async () => {
    const overview = await rig.server.call('obs_overview');
    expect(overview).toMatchObject({ canvas: [640, 360], program: 'Intro', stream: { active: false } });
    expect(overview.scenes[1].items[2]).toEqual({
      source: 'Badges',
      box: [20, 20, 100, 40],
      group: [
        { source: 'Star', box: [20, 20, 40, 40] },
        { source: 'Moon', box: [80, 20, 40, 40] },
      ],
    });
    expect(overview.scenes[2].items).toMatchObject([{ id: 1 }, { id: 2 }]);
    expect(overview.sources).toContainEqual({ name: 'Backdrop', kind: 'color', color: '#102040' });
    expect(overview.sources).toContainEqual({
      name: 'Mic',
      kind: 'microphone',
      global: true,
      muted: false,
      volume_db: 0,
    });
    expect(await rig.server.call('obs_overview', { source: 'Cam' })).toMatchObject({
      settings: { width: 160 },
      default_settings: { width: 1920 },
      used_in: { length: 3 },
    });
  });

  it('serves resources and prompts', async () => {
    const { client } = rig.server;
    const { resources } = await client.listResources();
    expect(resources).toHaveLength(2);
    for (const { uri } of resources)
      expect(JSON.parse((await client.readResource({ uri })).contents[0].text).program).toBe('Intro');
    expect((await client.listPrompts()).prompts).toHaveLength(2);
    expect((await client.getPrompt({ name: 'am_i_ready_to_go_live' })).messages[0].content.text).toContain(
      'obs_preflight',
    );
  });

  it('takes screenshots, never enlarged, and shrinks one that a client would refuse', async () => {
    const shoot = async (args: object) => {
      const [about, image] = (await rig.server.raw('obs_screenshot', args)).content;
      return { ...JSON.parse(about.text), ...image };
    };
    expect(await shoot({})).toMatchObject({
      source: 'Intro',
      width: 640,
      height: 360,
      mimeType: 'image/jpeg',
      data: expect.stringMatching(/^\/9j\//),
    });
    expect(await shoot({ source: 'Cam', format: 'png' })).toMatchObject({
      width: 160,
      height: 90,
      mimeType: 'image/png',
    });
    expect(await shoot({ source: 'Mic' })).toMatchObject({ code: 'no_picture' });

    const file = generate(
      join(rig.obs.folder, 'noise.png'),
      'color=gray:size=1600x900,noise=alls=100',
      '-frames:v',
      '1',
    );
    await rig.server.act('obs_apply', {
      scenes: [{ name: 'Noise', items: [{ source: 'Static', kind: 'image', file }] }],
    });
    await expect
      .poll(async () => (await shoot({ source: 'Static', format: 'png', width: 1600 })).data?.length)
      .toBeLessThan(700_000);
  });

  it('misses no event between calls', async () => {
    const { server, obs } = rig;
    const types = ['CustomEvent'];
    const quiet = await server.call('obs_wait_for_event', { types, timeout_sec: 0.1 });
    expect(quiet).toMatchObject({ events: [], timed_out: true });

    const sent = Array.from({ length: 300 }, (_, index) => index);
    for (const index of sent)
      await obs.direct.call('BroadcastCustomEvent', { eventData: { index, padding: 'x'.repeat(200) } });
    const seen: number[] = [];
    for (let { cursor } = quiet; seen.length < sent.length;) {
      const page = await server.call('obs_wait_for_event', { types, cursor });
      seen.push(...page.events.map((event: any) => event.data.index));
      cursor = page.cursor;
    }
    expect(seen.toSorted((a, b) => a - b)).toEqual(sent);
  });

  it('wakes a waiting call, and owns up to a cursor that it cannot honour', async () => {
    const { cursor } = await rig.server.call('obs_wait_for_event', { timeout_sec: 0 });
    const waiting = rig.server.call('obs_wait_for_event', { cursor, types: ['InputMuteStateChanged'] });
    await rig.server.act('obs_set_input_mute', { input_name: 'Mic', muted: true });
    expect((await waiting).events).toMatchObject([{ data: { inputName: 'Mic', inputMuted: true } }]);
    expect(await rig.server.call('obs_wait_for_event', { cursor: '00000000.5' })).toMatchObject({
      missed: true,
    });
    expect((await rig.server.fail('obs_wait_for_event', { types: ['StreamStateChange'] })).error).toContain(
      'Did you mean "StreamStateChanged"?',
    );
  });

  it('answers any read, refuses writes, and describes every request that OBS offers', async () => {
    const { server } = rig;
    expect(
      await server.call('obs_query', {
        request_type: 'GetInputSettings',
        request_data: { inputName: 'Cam' },
      }),
    ).toMatchObject({ inputKind: 'color_source_v3' });
    expect(await server.fail('obs_query', { request_type: 'StartStream' })).toMatchObject({
      code: 'not_allowed',
    });
    expect((await server.call('obs_describe_request', { request_type: 'SetInputVolume' })).takes).toContain(
      'inputVolumeDb?: number >= -100, <= 26',
    );
    expect(await server.call('obs_describe_request', { request_type: 'SplitRecordFile' })).toMatchObject({
      available: false,
    });
    for (const request_type of (await server.call('obs_describe_request')).requests) {
      expect(await server.call('obs_describe_request', { request_type })).toHaveProperty('takes');
    }
  });

  it('controls media, and measures its level', async () => {
    const { server, obs } = rig;
    const file = generate(
      join(obs.folder, 'tone.wav'),
      'aevalsrc=0.1*sin(2*PI*440*t)|0.1*sin(2*PI*440*t):duration=60',
    );
    const media = (action: string, more = {}) =>
      server.act('obs_media', { input_name: 'Tone', action, ...more });
    const status = () => obs.direct.call('GetMediaInputStatus', { inputName: 'Tone' });
    await server.act('obs_apply', {
      scenes: [{ name: 'Intro', items: [{ source: 'Tone', kind: 'media', file }] }],
    });
    await expect.poll(async () => (await status()).mediaCursor).toBeGreaterThan(0);
    await expect
      .poll(
        async () =>
          (await server.call('obs_audio_levels', { input_name: 'Tone', listen_ms: 500 })).inputs[0].peak_db,
      )
      .toBeCloseTo(-20, 0);

    expect((await media('seek', { position_ms: 30_000 })).position_ms).toBeGreaterThan(29_000);
    await media('pause');
    expect((await status()).mediaState).toBe('OBS_MEDIA_STATE_PAUSED');
    await media('seek', { position_ms: 15_000 });
    expect(Math.abs((await media('play')).position_ms - 15_000)).toBeLessThan(4000);
    expect((await media('restart')).position_ms).toBeLessThan(5000);
    await media('stop');
    expect(await media('play')).toMatchObject({ state: 'playing' });
    expect(
      await server.fail('obs_media', { input_name: 'Tone', action: 'seek', position_ms: 99_000 }),
    ).toMatchObject({ code: 'bad_arguments' });

    await server.act('obs_apply', { sources: [{ name: 'Tone', settings: { local_file: '/no/such.wav' } }] });
    expect((await status()).mediaDuration).not.toBe(60_000);

    expect(
      await server.fail('obs_media', { input_name: 'Tone', action: 'restart', dry_run: false }),
    ).toMatchObject({ code: 'not_applied' });
  });

  it('reports a closed connection as an event', async () => {
    const { cursor } = await rig.server.call('obs_wait_for_event', { timeout_sec: 0 });
    const waiting = rig.server.call('obs_wait_for_event', { cursor, types: ['StreamStateChanged'] });
    await rig.obs.close();
    const page = await waiting;
    expect(page.events).toMatchObject([{ type: 'ConnectionClosed' }]);
    expect(
      await rig.server.fail('obs_wait_for_event', { cursor: page.cursor, timeout_sec: 0.2 }),
    ).toMatchObject({ code: 'obs_closed' });
  });
});
