// `streamcrew start` and `streamcrew mcp`, which serve all three toolsets from one process.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { controlRoomLink, loadAccess } from '../packages/chat-hub/src/index.ts';
import { loadEnvironment } from '../packages/safety/src/index.ts';
import { catalogs } from '../scripts/products.ts';
import { chatRig, texts, untilConnected } from './support/chat-rig.ts';
import { startServer } from './support/mcp-client.ts';
import { httpClient, startStreamcrew } from './support/started.ts';
import { freePort } from './support/system.ts';

async function crewRig() {
  const rig = await chatRig();
  const env = {
    ...rig.twitch.endpoints,
    CHAT_PORT: String(rig.port),
    STREAMCREW_HOME: rig.home,
    OBS_WS_URL: `ws://127.0.0.1:${await freePort()}`,
  };
  return {
    ...rig,
    env,
    async run(args: string[] = [], more = {}) {
      const started = await startStreamcrew({ ...env, ...more }, args);
      onTestFinished(() => started.stop());
      return started;
    },
    async mcp(args: string[] = [], more = {}) {
      const server = await startServer('streamcrew', { args: ['mcp', ...args], env: { ...env, ...more } });
      onTestFinished(() => server.close());
      return server;
    },
  };
}

describe('streamcrew mcp', () => {
  it('offers the three core lists on stdio, and all tools to the control room', async () => {
    const rig = await crewRig();
    const server = await rig.mcp(['--simulate']);
    const core = catalogs.flatMap(({ tools }) =>
      tools.filter((tool) => tool.core).map(({ listing }) => listing.name),
    );
    expect((await server.client.listTools()).tools.map(({ name }: any) => name)).toEqual(core);
    expect(core.length).toBeLessThanOrEqual(40);
    expect(server.client.getInstructions().length).toBeLessThan(4096);

    expect((await server.call('obsbot_devices')).cameras).toHaveLength(1);
    expect((await server.call('get_state')).services).toEqual([]);
    expect((await server.fail('obs_overview')).error).toContain('OBS is not running');
    expect((await server.fail('get_app_info')).code).toBe('not_offered');
    expect((await server.fail('get_stat')).error).toContain('Did you mean "get_state"?');

    const { token } = await loadAccess(loadEnvironment(rig.env));
    expect(await httpClient(`http://127.0.0.1:${rig.port}`, token).toolNames()).toContain('obs_batch');
  });

  it('keeps the other toolsets working when one has a bad setting', async () => {
    const server = await (await crewRig()).mcp(['--simulate'], { CHAT_HTTP: 'perhaps' });
    expect((await server.fail('get_state')).error).toContain('CHAT_HTTP');
    expect((await server.call('obsbot_devices')).cameras).toHaveLength(1);
  });
});

describe('streamcrew start', () => {
  it('prints no lasting secret, serves every tool, and leaves nothing behind', async () => {
    const rig = await crewRig();
    const started = await rig.run();
    expect(await started.toolNames()).toEqual(
      expect.arrayContaining(['obs_batch', 'obsbot_wake', 'read_logs']),
    );
    await expect.poll(started.output).toMatch(/OBS is not running.*asks for your channel/s);
    const { token, relayToken } = JSON.parse(readFileSync(join(rig.home, 'chat/tokens.json'), 'utf8'));
    expect(started.token).toBe(token);
    for (const secret of [token, relayToken]) expect(started.output()).not.toContain(secret);

    await started.stop();
    expect(started.child.exitCode).toBe(0);
    await expect(fetch(started.origin)).rejects.toThrow('fetch failed');
  });

  it('lets nobody in with an old or altered link', async () => {
    const rig = await crewRig();
    const { origin, link } = await rig.run();
    const access = await loadAccess(loadEnvironment(rig.env));
    const statusOf = async (address: string) =>
      (await fetch(`${origin}/enter?${address.split('#')[1]}`)).status;
    const printed = /http:\S+/.exec((await rig.shell(['link'])).stdout)![0];
    expect(await statusOf(printed)).toBe(200);
    expect(await statusOf(controlRoomLink(access, undefined, Date.now() - 601_000))).toBe(401);
    expect(await statusOf(link.replace('key=', 'key=z'))).toBe(401);
  });

  it("prints the overlays' addresses, whose token calls no tool", async () => {
    const rig = await crewRig();
    const { origin } = await rig.run();
    const addresses = (await rig.shell(['link', 'overlays'])).stdout.match(/http:\S+/g)!;
    expect(await Promise.all(addresses.map(async (url) => (await fetch(url)).status))).toEqual([
      200, 200, 200, 200,
    ]);
    const token = /token=(\w+)/.exec(addresses[0]!)![1]!;
    expect((await httpClient(origin, token).post('tools/list')).status).toBe(401);
  });

  it('answers at /mcp with its own gates while another process owns the hub', async () => {
    const rig = await crewRig();
    const owner = await rig.connect();
    const started = await rig.run(['--read-only']);
    expect(await started.toolNames()).toContain('obs_overview');
    expect((await started.call('platform_send', { text: 'hi' })).code).toBe('read_only');
    expect((await started.call('get_state')).services[0].channel).toBe('streamer');

    await started.stop('SIGKILL');
    await expect.poll(() => started.toolNames()).toContain('platform_send');
    expect(await started.toolNames()).not.toContain('obs_overview');
    await untilConnected(owner);
  });

  it('keeps the demo out of real history, and moves aside for real chat', async () => {
    const rig = await crewRig();
    const demo = await rig.run(['--demo'], { TWITCH_CHANNEL: 'streamer', TMPDIR: rig.home });
    expect(await demo.call('get_state')).toMatchObject({ demo: true, services: [{ service: 'demo' }] });
    expect((await demo.call('obsbot_devices')).cameras).toHaveLength(1);
    expect((await demo.call('get_highlights')).highlights.length).toBeGreaterThan(0);

    const [{ id, authorName }] = (await demo.call('get_messages', { count: 1 })).messages;
    expect((await demo.call('platform_moderate', { action: 'ban', messageId: id, dry_run: false })).ok).toBe(
      true,
    );
    const left = (await demo.call('get_messages', { count: 200 })).messages;
    expect(left.map((message: any) => message.authorName)).not.toContain(authorName);
    expect(existsSync(join(rig.home, 'chat/history.db'))).toBe(false);

    await expect(rig.run()).rejects.toThrow('The demo is running');

    const real = await rig.connect();
    expect(await texts(real)).toEqual([]);
    await expect.poll(() => demo.links()).toHaveLength(2);
    const moved = httpClient(new URL(demo.links()[1]!).origin, demo.token);
    expect((await moved.call('get_state')).demo).toBe(true);
    expect((await demo.call('get_state')).services[0].service).toBe('twitch');

    await demo.stop();
    expect(demo.child.exitCode).toBe(0);
    expect(readdirSync(rig.home).join()).not.toContain('demo');
  });
});
