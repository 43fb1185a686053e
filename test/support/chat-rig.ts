import { execFile } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { binary, type RunningServer, type ServerOptions, startServer } from './mcp-client.ts';
import { StandInTwitch } from './stand-in-twitch.ts';
import { freePort, scratchFolder, shareCodeCache } from './system.ts';

type Env = Record<string, string>;
export type ChatRig = Awaited<ReturnType<typeof chatRig>>;

/** A state folder, a port and a loopback Twitch, shared by all that it starts. It ends with the test. */
export async function chatRig() {
  const twitch = await StandInTwitch.start();
  const home = scratchFolder();
  shareCodeCache(home.path);
  const port = await freePort();
  const shared = { ...twitch.endpoints, CHAT_PORT: String(port), STREAMCREW_HOME: home.path };
  const servers: RunningServer[] = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.close()));
    twitch.close();
    home.remove();
  });

  async function start(env: Env = {}, options: ServerOptions = {}) {
    const server = await startServer('chat-mcp', { sdk: 1, ...options, env: { ...shared, ...env } });
    servers.push(server);
    return server;
  }

  function shell(words: string[], env: Env = {}, onPrinted = (_text: string) => {}) {
    return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
      execFile(
        process.execPath,
        [binary('streamcrew'), ...words],
        { env: { ...shared, ...env } },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      ).stdout?.on('data', onPrinted);
    });
  }

  return {
    twitch,
    port,
    home: home.path,
    start,
    /** A server whose first connection is up. */
    connect: async (env: Env = { TWITCH_CHANNEL: 'streamer' }, options?: ServerOptions) => {
      const server = await start(env, options);
      await untilConnected(server);
      return server;
    },
    shell,
    /** `streamcrew login`, with a browser that follows the printed address. */
    login: (service: string, env: Env) =>
      shell(['login', service], env, (printed) => {
        const address = /^http:\/\/127\.0\.0\.1:\S+$/m.exec(printed)?.[0];
        if (address) void fetch(address).catch(() => {});
      }),
  };
}

/** One platform's entry in `get_state`. */
export async function stateOf(server: RunningServer, instanceId: string) {
  return (await server.call('get_state')).services.find((entry: any) => entry.instanceId === instanceId);
}

export async function untilConnected(server: RunningServer) {
  await expect
    .poll(async () => (await server.call('get_state')).services[0]?.connectionState)
    .toBe('connected');
}

export async function texts(server: RunningServer, args: object = {}): Promise<string[]> {
  return (await server.call('get_messages', args)).messages.map(({ text }: any) => text);
}

/** The latest messages, once one has this text. */
export async function untilSeen(server: RunningServer, text: string): Promise<any[]> {
  await expect.poll(() => texts(server)).toContain(text);
  return (await server.call('get_messages')).messages;
}
