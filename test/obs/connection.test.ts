import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadEnvironment, openObs } from '../../packages/obs-core/src/index.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { useObs } from '../support/obs-suite.ts';
import { type StandInOptions, startStandInObs } from '../support/stand-in-obs.ts';
import { freePort, scratchFolder } from '../support/system.ts';

async function serverWith(env: Record<string, string>) {
  const server = await startServer('obs-mcp', { env: { OBS_WS_RETRY_BASE_MS: '5', ...env } });
  onTestFinished(() => server.close());
  return server;
}

async function standInWith(options: StandInOptions, env = {}) {
  const standIn = await startStandInObs(options);
  onTestFinished(() => standIn.close());
  return { standIn, server: await serverWith({ ...standIn.settings, ...env }) };
}

const sceneList = () => ({
  currentProgramSceneName: 'Live',
  currentPreviewSceneName: null,
  scenes: [{ sceneName: 'Live', sceneUuid: 'u-1' }],
});

describe.skipIf(lacksObs('connecting'))('connecting to a real OBS', () => {
  const rig = useObs();

  it("needs no settings: port and password come from OBS's configuration", async () => {
    const server = await serverWith({
      XDG_CONFIG_HOME: rig.obs.configHome,
      OBS_WS_PASSWORD: '${OBS_WS_PASSWORD}',
      OBS_WS_URL: '',
    });
    expect(await server.call('obs_list_scenes')).toMatchObject({ program: 'Scene' });
  });

  it('tells a wrong password from a missing one, and does not retry', async () => {
    // A retry would wait past the test's limit.
    const wrong = await serverWith({
      ...rig.obs.settings,
      OBS_WS_PASSWORD: 'not-the-password',
      OBS_WS_RETRY_ATTEMPTS: '100',
    });
    expect(await wrong.fail('obs_status')).toMatchObject({ code: 'obs_wrong_password' });
    const missing = await serverWith({ OBS_WS_URL: rig.obs.url });
    expect(await missing.fail('obs_status')).toMatchObject({ code: 'obs_needs_password' });
  });

  it('works again after OBS has crashed and restarted', async () => {
    await rig.server.call('obs_status');
    await rig.obs.close();
    expect(await rig.server.fail('obs_status')).toMatchObject({ code: 'obs_closed' });
    await rig.obs.open();
    expect(await rig.server.call('obs_status')).toMatchObject({ program: 'Scene' });
  });
});

describe('with no OBS', () => {
  it("lists tools and shows a plain setter's requests", async () => {
    const server = await serverWith({ OBS_WS_URL: `127.0.0.1:${await freePort()}` });
    expect((await server.client.listTools()).tools.length).toBeGreaterThanOrEqual(25);
    expect(await server.call('obs_set_input_mute', { input_name: 'Mic', muted: true })).toMatchObject({
      dry_run: true,
      checked: false,
      requests: [{ requestType: 'SetInputMute', requestData: { inputName: 'Mic', inputMuted: true } }],
    });
    expect(
      (await server.fail('obs_set_input_mute', { input_name: 'Mic', muted: true, dry_run: false })).error,
    ).toContain('OBS is not running');
  });

  it('says when the server is switched off', async () => {
    const config = scratchFolder();
    onTestFinished(config.remove);
    const folder = join(config.path, 'plugin_config/obs-websocket');
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, 'config.json'),
      JSON.stringify({ server_enabled: false, server_port: await freePort() }),
    );
    const server = await serverWith({ OBS_CONFIG_DIR: config.path });
    expect((await server.fail('obs_status')).error).toContain('Enable WebSocket server');
  });

  it('names a bad setting', async () => {
    const server = await serverWith({ OBS_WS_RETRY_ATTEMPTS: 'four' });
    expect((await server.fail('obs_status')).error).toContain('OBS_WS_RETRY_ATTEMPTS');
  });
});

describe('faults, on a stand-in', () => {
  it.each([
    ['version 4', 'obs_too_old'],
    ['silent', 'obs_silent'],
  ] as const)('explains a peer that is %s', async (peer, code) => {
    const { server, standIn } = await standInWith({ peer });
    expect(await server.fail('obs_status')).toMatchObject({ code });
    expect(standIn.connections).toBe(1);
  });

  it.each(['lost', 'silence'] as const)(
    'reports a write as unknown after %s, and does not resend it',
    async (fault) => {
      const answers = {
        GetRecordStatus: () => ({ outputActive: true }),
        StopRecord: () => fault,
        GetSceneList: sceneList,
      };
      const { server, standIn } = await standInWith({ answers }, { OBS_WS_TIMEOUT_MS: '1500' });
      expect(await server.fail('obs_record', { action: 'stop', dry_run: false })).toMatchObject({
        code: 'outcome_unknown',
      });
      expect((await server.call('obs_list_scenes')).scenes).toEqual([{ name: 'Live', uuid: 'u-1' }]);
      expect(standIn.received.filter((type) => type === 'StopRecord')).toHaveLength(1);
    },
  );

  it('stays away after being kicked, until it is asked again', async () => {
    const { server, standIn } = await standInWith({ answers: { GetSceneList: sceneList } });
    expect(standIn.connections).toBe(0);
    await server.call('obs_list_scenes');
    standIn.kick();
    await sleep(500);
    expect(standIn.connections).toBe(1);
    await server.call('obs_list_scenes');
    expect(standIn.connections).toBe(2);
  });

  it('asks again while OBS is not ready', async () => {
    let refusals = 3;
    const { server } = await standInWith({
      answers: { GetSceneList: () => (refusals-- > 0 ? 207 : sceneList()) },
    });
    expect(await server.call('obs_list_scenes')).toMatchObject({ program: 'Live' });
  });

  it('holds requests during a profile switch', async () => {
    const { server, standIn } = await standInWith({ answers: { GetSceneList: sceneList } });
    await server.call('obs_list_scenes');
    standIn.emit('CurrentProfileChanging');
    await sleep(300);
    standIn.received.length = 0;
    const held = server.call('obs_list_scenes');
    await sleep(500);
    expect(standIn.received).toEqual([]);
    standIn.emit('CurrentProfileChanged');
    expect(await held).toMatchObject({ program: 'Live' });
  });

  it('sends nothing beside a switch of its own', async () => {
    const standIn = await startStandInObs({
      answers: {
        GetStats: () => ({}),
        SetCurrentProfile: () => (standIn.emit('CurrentProfileChanging'), {}),
      },
    });
    onTestFinished(() => standIn.close());
    const home = scratchFolder();
    onTestFinished(home.remove);
    const { client } = openObs(loadEnvironment({ ...standIn.settings, STREAMCREW_HOME: home.path }));
    onTestFinished(() => client.close());
    await client.info();
    const switching = client.sendSwitch({ requestType: 'SetCurrentProfile' });
    const held = client.call('GetStats');
    await expect.poll(() => standIn.received).toContain('SetCurrentProfile');
    await sleep(50);
    expect(standIn.received.at(-1)).toBe('SetCurrentProfile');
    standIn.emit('CurrentProfileChanged');
    await Promise.all([switching, held]);
    expect(standIn.received.at(-1)).toBe('GetStats');
  });

  it('splits and marks chapters where OBS offers them', async () => {
    const SplitRecordFile = () => {
      standIn.emit('RecordFileChanged', { newOutputPath: 'C:/Videos/part 2.mp4' });
      return {};
    };
    const CreateRecordChapter = ({ chapterName }: any) => (chapterName === 'Boss' ? {} : 400);
    const { server, standIn } = await standInWith({
      answers: { GetRecordStatus: () => ({ outputActive: true }), SplitRecordFile, CreateRecordChapter },
    });
    expect(await server.act('obs_record', { action: 'split' })).toMatchObject({
      path: 'C:/Videos/part 2.mp4',
    });
    expect(await server.act('obs_record', { action: 'chapter', chapter_name: 'Boss' })).toMatchObject({
      ok: true,
    });
  });
});
