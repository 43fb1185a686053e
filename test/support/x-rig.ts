import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { binary, type ServerOptions, startServer } from './mcp-client.ts';
import { HOST, StandInX, TOKENS } from './stand-in-x.ts';
import { freePort, kill, scratchFolder, shareCodeCache } from './system.ts';

type Env = Record<string, string>;

export const sign = (key: string, body: string) =>
  `sha256=${createHmac('sha256', key).update(body).digest('base64')}`;

export const event = (event_type: string, payload: object, user_id = HOST) => ({
  data: { event_uuid: '-1', event_type, filter: { user_id }, payload },
});

export const chatEvent = (message_id: string, message: string, more: object = {}) =>
  event('broadcast.chat', {
    broadcast_id: 'live1',
    message_id,
    message,
    author: { data: { id: '7', username: 'viewer' } },
    ...more,
  });

/** A state folder and a loopback X, shared by all that it starts. It ends with the test. */
export async function xRig(common: Env = {}) {
  const x = await StandInX.start();
  const home = scratchFolder();
  shareCodeCache(home.path);
  const stops: (() => Promise<void>)[] = [];
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    x.close();
    home.remove();
  });
  const shared = {
    STREAMCREW_HOME: home.path,
    CHAT_PORT: String(await freePort()),
    X_WEBHOOK_PORT: String(await freePort()),
    X_API_BASE_URL: x.url,
    X_AUTHORIZE_URL: `${x.url}/i/oauth2/authorize`,
    X_USER_ID: HOST,
    X_USER_ACCESS_TOKEN: TOKENS.user,
    X_STREAM_CREDIT_CAP_USD: '5',
    X_POLL_INTERVAL_MS: '1000',
    ...common,
  };
  const webhookUrl = `http://127.0.0.1:${shared.X_WEBHOOK_PORT}/x/webhook`;

  /** Starts `streamcrew` with these words. */
  function begin(words: string, env: Env = {}, input: string | Buffer = '') {
    const child = spawn(process.execPath, [binary('streamcrew'), ...words.split(' ')], {
      env: { ...shared, ...env },
    });
    stops.push(() => kill(child));
    child.stdin.on('error', () => {}).end(input);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
    const lines = (): any[] =>
      output.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const running = {
      child,
      output,
      lines,
      posts: () => lines().filter(({ kind }) => kind !== 'system'),
      ids: (): string[] => running.posts().map(({ post_id }) => post_id),
      warnings: (): string[] => lines().flatMap(({ kind, text }) => (kind === 'system' ? [text] : [])),
      ended: once(child, 'close').then(([code]) => code as number | null),
    };
    return running;
  }

  async function run(words: string, env: Env = {}, input?: string | Buffer) {
    const running = begin(words, env, input);
    return { ...running, code: await running.ended };
  }

  const readJson = (path: string) => JSON.parse(readFileSync(join(home.path, path), 'utf8'));
  return {
    x,
    home: home.path,
    webhookUrl,
    begin,
    run,
    readJson,
    editJson: (path: string, change: (content: any) => unknown) => {
      const content = readJson(path);
      change(content);
      writeFileSync(join(home.path, path), JSON.stringify(content));
    },
    /** One poll. */
    live: (env: Env = {}) => run('x live', { X_MAX_TICKS: '1', ...env }),
    listen: async (env: Env = {}) => {
      const running = begin('x webhook', env);
      await expect.poll(() => running.output.stderr).toContain('Listening');
      return running;
    },
    /** The status that the receiver answers with. */
    deliver: async (content: object | string, headers?: Env) => {
      const body = typeof content === 'string' ? content : JSON.stringify(content);
      headers ??= { 'x-twitter-webhooks-signature-oauth2': sign(common.X_CLIENT_SECRET!, body) };
      return (await fetch(webhookUrl, { method: 'POST', body, headers })).status;
    },
    start: async (env: Env = {}, options: ServerOptions = {}) => {
      const server = await startServer('chat-mcp', { sdk: 1, ...options, env: { ...shared, ...env } });
      stops.push(() => server.close());
      return server;
    },
  };
}
