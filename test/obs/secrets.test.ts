import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';

const PLANTED = {
  streamKey: 'live_880_Zx81streamKey',
  ingestPassword: 'ingest-Pa55',
  urlPassword: 'cameraPa55word',
  accountToken: 'oauthT0kenOfAccount',
  widgetToken: 'A1B2C3D4E5F6A7B8C9D0',
  passphrase: 'srt-pass-phrase',
  pluginKey: 'plugin-api-key-77',
};

describe.skipIf(lacksObs('secrets'))('secrets', () => {
  const rig = useObs({
    profile: {
      Twitch: { Token: PLANTED.accountToken },
      AdvOut: { FFURL: `srt://127.0.0.1:1?passphrase=${PLANTED.passphrase}` },
    },
  });
  const service = async () => (await rig.obs.direct.call('GetStreamServiceSettings')).streamServiceSettings;

  beforeAll(async () => {
    const { direct } = rig.obs;
    await direct.call('SetStreamServiceSettings', {
      streamServiceType: 'rtmp_custom',
      streamServiceSettings: {
        server: 'rtmp://127.0.0.1/live',
        key: PLANTED.streamKey,
        use_auth: true,
        username: 'ingest-user',
        password: PLANTED.ingestPassword,
      },
    });
    const create = (inputName: string, inputKind: string, inputSettings: any) =>
      direct.call('CreateInput', { sceneName: 'Scene', inputName, inputKind, inputSettings });
    await create('Feed', 'ffmpeg_source', {
      is_local_file: true,
      input: `rtsp://admin:${PLANTED.urlPassword}@127.0.0.1/feed`,
    });
    await create('Alerts', 'color_source_v3', {
      url: `https://widgets.example/alert-box/v3/${PLANTED.widgetToken}`,
      api_key: PLANTED.pluginKey,
    });
    await create('Notes', 'color_source_v3', {
      memo: `${PLANTED.streamKey} and ${PLANTED.accountToken}`,
      hotkey: { key: 'OBS_KEY_F5' },
    });
    await direct.call('CreateSourceFilter', {
      sourceName: 'Alerts',
      filterName: 'Key',
      filterKind: 'chroma_key_filter_v2',
      filterSettings: { key_color: 65280, key_color_type: 'custom' },
    });
  });

  it('lets none into a result, an error, the log or a backup', async () => {
    const { server } = rig;
    const reads = [
      ...['Notes', 'Feed', 'Alerts'].map((inputName) => ({
        requestType: 'GetInputSettings',
        requestData: { inputName },
      })),
      { requestType: 'GetStreamServiceSettings' },
      {
        requestType: 'GetProfileParameter',
        requestData: { parameterCategory: 'Twitch', parameterName: 'Token' },
      },
      {
        requestType: 'GetProfileParameter',
        requestData: { parameterCategory: 'AdvOut', parameterName: 'FFURL' },
      },
      { requestType: 'GetSourceFilterList', requestData: { sourceName: 'Alerts' } },
    ];
    const { results } = await server.act('obs_batch', { requests: reads });
    await server.call('obs_set_stream_service', { server: 'rtmp://127.0.0.2/other' });
    await server.fail('obs_set_current_scene', { scene_name: PLANTED.streamKey });
    const backup = readFileSync((await server.act('obs_backup_scene_collection')).path, 'utf8');

    for (const secret of [...Object.values(PLANTED), 'ingest-user', rig.obs.password]) {
      expect(server.output()).not.toContain(secret);
      expect(backup).not.toContain(secret);
    }
    expect(results[0].responseData.inputSettings.hotkey).toEqual({ key: 'OBS_KEY_F5' });
    expect(results[2].responseData.inputSettings.url).toBe('https://widgets.example/alert-box/v3/[redacted]');
    expect(results[6].responseData.filters[0].filterSettings).toEqual({
      key_color: 65280,
      key_color_type: 'custom',
    });
  });

  it('takes no key as an argument, and never writes a redacted value back', async () => {
    const batch = (requestType: string, requestData: object) =>
      rig.server.fail('obs_batch', { requests: [{ requestType, requestData }], dry_run: false });
    expect(
      await rig.server.fail('obs_set_stream_service', { server: 'rtmp://127.0.0.1/x', key: 'k' }),
    ).toMatchObject({ code: 'bad_arguments' });
    expect(
      await batch('SetStreamServiceSettings', {
        streamServiceType: 'rtmp_custom',
        streamServiceSettings: { server: 'rtmp://127.0.0.2/x' },
      }),
    ).toMatchObject({ code: 'not_allowed' });
    expect(
      await batch('SetInputSettings', {
        inputName: 'Feed',
        inputSettings: { input: 'rtsp://[redacted]@127.0.0.1/feed' },
      }),
    ).toMatchObject({ code: 'redacted_value' });
  });

  it('never carries the old key to a new server, and undo brings it back', async () => {
    const before = await service();
    await rig.server.act('obs_set_stream_service', { server: 'rtmp://127.0.0.2/other' });
    expect(await service()).toMatchObject({
      server: 'rtmp://127.0.0.2/other',
      key: '',
      password: '',
      username: '',
    });
    await rig.server.act('obs_undo');
    expect(await service()).toEqual(before);
  });

  it('takes server and key from the settings', async () => {
    const env = { ...rig.obs.settings, OBS_STREAM_SERVER: 'rtmp://127.0.0.3/app', OBS_STREAM_KEY: 'abc' };
    const server = await startServer('obs-mcp', { env });
    onTestFinished(() => server.close());
    await server.call('obs_set_stream_service');
    await server.act('obs_set_stream_service');
    expect(await service()).toMatchObject({ server: 'rtmp://127.0.0.3/app', key: 'abc' });
    expect(server.output()).not.toContain('"abc"');
  });
});
