import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { chatRig } from '../support/chat-rig.ts';
import { startStandInObs } from '../support/stand-in-obs.ts';
import { freePort } from '../support/system.ts';
import { homeWith } from './home.ts';

type Env = Record<string, string>;

/** A user whose OBS is installed and closed, and whose hub has a port to itself. */
async function user(files: Env = {}, isServerOn = true) {
  const obs = { server_enabled: isServerOn, server_port: await freePort() };
  const home = homeWith({ 'obs/plugin_config/obs-websocket/config.json': JSON.stringify(obs), ...files });
  const base = {
    OBS_CONFIG_DIR: home.at('obs'),
    CHAT_PORT: String(await freePort()),
    OBSBOT_SIMULATE: 'true',
    PATH: home.path,
  };
  const run = (words: string[], env: Env = {}) =>
    home.run(['doctor', ...words], { env: { ...base, ...env } });

  async function examine(env: Env = {}) {
    const { code, output } = await run(['--json'], env);
    const { ok, findings } = JSON.parse(output);
    expect(ok).toBe(code === 0);
    const lines = findings.map(({ check, status, message }: any) => `${status} ${check}: ${message}`);
    return { code, report: lines.join('\n') as string };
  }
  return { home, run, examine };
}

/** The port of some other program, which counts its visitors. */
async function otherProgram() {
  const program = { port: '', visits: 0 };
  const server = createServer((socket) => {
    program.visits += 1;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  program.port = String((server.address() as AddressInfo).port);
  return program;
}

describe('streamcrew doctor', () => {
  it('finds no problem in what is not set up, and stores nothing', async () => {
    const { home, run } = await user();
    const { code, output } = await run([]);
    expect(output).toMatch(/^warning +OBS +Cannot reach OBS.*open it/m);
    expect(output).toMatch(/^off +ffmpeg +Cannot start ffmpeg.*Install it/m);
    expect(output).toMatch(/^off +twitch +For Twitch, set TWITCH_CHANNEL/m);
    expect(output).toMatch(/^ok +Camera +OBSBOT.*simulator/m);
    expect(output).toContain('found no problems');
    expect(code).toBe(0);
    expect(
      readdirSync(home.at('state'), { recursive: true }).filter((name) => /\.(json|db)$/.test(String(name))),
    ).toEqual([]);
  });

  it('names each problem with its fix', async () => {
    const { port } = await otherProgram();
    const streamcrew = { command: process.execPath, args: ['/gone/streamcrew.cjs', 'mcp'] };
    const { examine } = await user(
      {
        '.cursor/mcp.json': JSON.stringify({ mcpServers: { streamcrew } }),
        '.codex/config.toml': 'a = 1\nb =\n',
        'state/.env.txt': '',
        'state/.env': `CHAT_PORT=1\nTWITCH_CHANNEL=two words\nKICK_BROADCASTER_ID=1\nKICK_WEBHOOK_PORT=${port}`,
      },
      false,
    );
    const { code, report } = await examine({
      CHAT_PORT: port,
      OBSBOT_FFMPEG: '/gone/ffmpeg',
      OBSBOT_CAMERA: 'OTHER',
    });
    for (const line of [
      /^warning Settings: .*\.env\.txt is not read/m,
      /^problem OBS: .*tick "Enable WebSocket server"/m,
      /^problem Camera: Camera "OTHER" is not attached/m,
      /^problem ffmpeg: .*OBSBOT_FFMPEG/m,
      /^problem Chat hub: .*set CHAT_PORT/m,
      /^problem twitch: The setting TWITCH_CHANNEL must be/m,
      /^problem kick webhooks: .*set KICK_WEBHOOK_PORT/m,
      /^problem Cursor: .*\/gone\/streamcrew.cjs, which no longer exists.*setup cursor/m,
      /^problem Codex: .*line 2/m,
    ])
      expect(report).toMatch(line);
    expect(code).toBe(1);
  });

  it('tries Twitch, leaves the platforms that charge alone, and shows no secret', async () => {
    const { twitch } = await chatRig();
    const paid = await otherProgram();
    const obs = await startStandInObs({
      answers: {
        GetSceneList: () => ({ scenes: [{}], currentProgramSceneName: 'key-for-youtube' }),
        GetInputKindList: () => ({ inputKinds: ['color_source'] }),
      },
    });
    onTestFinished(() => obs.close());
    const { examine } = await user();
    const { code, report } = await examine({
      ...obs.settings,
      ...twitch.endpoints,
      TWITCH_CHANNEL: 'streamer',
      YOUTUBE_API_BASE_URL: `http://127.0.0.1:${paid.port}/youtube/v3`,
      YOUTUBE_API_KEY: 'key-for-youtube',
      YOUTUBE_CHANNEL: '@streamer',
      X_API_BASE_URL: `http://127.0.0.1:${paid.port}`,
      X_USER_ID: '1',
      X_BEARER_TOKEN: 'token-for-x',
      X_STREAM_CREDIT_CAP_USD: '1',
    });
    expect(report).toMatch(/^ok OBS: OBS 32.2.2 .* 1 scene, "\[redacted\]" on air/m);
    expect(report).toMatch(/^warning Overlays: This OBS has no browser source/m);
    expect(report).toMatch(/^ok twitch: streamer: its chat can be read/m);
    expect(report.match(/^ok (youtube|x): The settings are complete/gm)).toHaveLength(2);
    expect([code, paid.visits]).toEqual([0, 0]);
    expect(obs.received.filter((type) => !type.startsWith('Get'))).toEqual([]);
  });

  it('asks a hub that is running, and fails on an OBS that is too old', async () => {
    const rig = await chatRig();
    await rig.connect();
    const obs = await startStandInObs({ peer: 'version 4' });
    onTestFinished(() => obs.close());
    const { examine } = await user();
    const { report } = await examine({
      ...obs.settings,
      STREAMCREW_HOME: rig.home,
      CHAT_PORT: String(rig.port),
    });
    expect(report).toMatch(/^ok Chat hub: Running/m);
    expect(report).toMatch(/^ok twitch: streamer: connected/m);
    expect(report).toMatch(/^problem OBS: .*Update to OBS 28/m);
  });

  it('stops at settings that it cannot read', async () => {
    const { examine } = await user({ 'state/.env/inside': '' });
    expect(await examine()).toEqual({
      code: 1,
      report: expect.stringMatching(/^problem Settings: Cannot read/m),
    });
  });
});
