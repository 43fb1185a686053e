// The ways to call a tool other than stdio, each with as thin a client as there can be.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Dispatcher, type Toolset } from '../../packages/mcp-kit/src/index.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { startStreamcrew } from '../../test/support/started.ts';
import type { Env } from './site.ts';
import { type Caller, textOf } from './stdio-probe.ts';

/** `/mcp` of a hub that is running. */
export function httpCaller(env: Env): Caller {
  const agent = new Agent({ keepAlive: true });
  const headers = { authorization: `Bearer ${env.CHAT_TOKEN}`, 'content-type': 'application/json' };
  const target = { host: '127.0.0.1', port: env.CHAT_PORT, path: '/mcp', method: 'POST', agent, headers };
  return {
    async call(name, args = {}) {
      const message = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
      const [response] = await once(request(target).end(JSON.stringify(message)), 'response');
      const answer = (await json(response as IncomingMessage)) as { result?: object };
      if (!answer.result) throw new Error(`${name} was answered ${JSON.stringify(answer)}`);
      return textOf(name, answer.result);
    },
    close: async () => agent.destroy(),
  };
}

/** `streamcrew start`, called over HTTP. */
export async function startedCaller(env: Env, flags: string[]): Promise<Caller & { pid?: number }> {
  const started = await startStreamcrew(env, flags);
  const caller = httpCaller(env);
  return { ...caller, pid: started.child.pid, close: () => caller.close().then(() => started.stop()) };
}

export async function runNode(args: string[], env: Env): Promise<string> {
  const running = promisify(execFile)(process.execPath, args, { env });
  running.child.stdin?.end();
  const { stdout } = await running.catch((error: Error & { stdout: string }) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

export function shellCaller(env: Env): Caller {
  const toWord = ([key, value]: [string, unknown]): string =>
    `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`;
  return {
    call: (name, args = {}) =>
      runNode([binary('streamcrew'), 'call', name, ...Object.entries(args).map(toWord)], env),
    close: async () => {},
  };
}

/** A toolset in this process, with no transport at all. */
export function coreCaller<Services>(toolset: Toolset<Services>, env: Env): Caller {
  const dispatcher = new Dispatcher(toolset, loadEnvironment(env));
  return {
    call: async (name, args = {}) => textOf(name, await dispatcher.call(name, args)),
    close: () => dispatcher.close(),
  };
}
