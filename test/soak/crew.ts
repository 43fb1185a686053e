import { spawnBot } from '../support/bot-process.ts';
import { startServer } from '../support/mcp-client.ts';
import { startStreamcrew } from '../support/started.ts';
import { eventually, kill } from '../support/system.ts';
import { isRunning } from './processes.ts';

type Env = Record<string, string>;
type ToolResult = { isError?: boolean; content: { text: string }[] };

interface Life {
  pid: number;
  /** Its stdout and stderr, and its results. */
  output(): string;
  call?(tool: string, args: object): Promise<ToolResult>;
  /** As a user would end it. */
  stop(): Promise<void>;
}

/** One of the product's programs, through all its restarts. */
export class Member {
  readonly name: string;
  readonly lives: Life[] = [];
  readonly #launch: () => Promise<Life>;
  readonly #ended = new Set<Life>();

  constructor(name: string, launch: () => Promise<Life>) {
    this.name = name;
    this.#launch = launch;
  }

  get life() {
    return this.lives.at(-1)!;
  }

  get isUp() {
    return this.lives.length > 0 && !this.#ended.has(this.life);
  }

  get hasCrashed() {
    return this.isUp && !isRunning(this.life.pid);
  }

  output() {
    return this.lives.map((life) => life.output()).join('\n');
  }

  async start() {
    this.lives.push(await this.#launch());
  }

  async kill() {
    const { life } = this;
    this.#ended.add(life);
    process.kill(life.pid, 'SIGKILL');
    await eventually(`${this.name} to die`, () => !isRunning(life.pid));
    await life.stop();
  }

  async stop() {
    if (!this.isUp) return;
    this.#ended.add(this.life);
    await this.life.stop();
  }
}

export type Crew = ReturnType<typeof assembleCrew>;

export function assembleCrew(env: Env) {
  const mcp = new Member('streamcrew mcp', () => overStdio('streamcrew', ['mcp', '--tools', 'all'], 2, env));
  const chat = new Member('chat-mcp', () => overStdio('chat-mcp', [], 1, env));
  const http = new Member('streamcrew start', () => overHttp(env));
  const bot = new Member('chat-bot', () => liveBot(env));
  return { http, bot, all: [mcp, chat, http, bot], clients: [mcp, chat, http], studioClients: [mcp, http] };
}

async function overStdio(name: string, args: string[], sdk: 1 | 2, env: Env): Promise<Life> {
  const server = await startServer(name, { args, sdk, env });
  // On the 2026 protocol, this is the first that the server hears of its client.
  await server.client.listTools();
  return { pid: server.pid, output: server.output, call: server.raw, stop: () => server.close() };
}

async function overHttp(env: Env): Promise<Life> {
  const started = await startStreamcrew(env);
  let answers = '';
  return {
    pid: started.child.pid!,
    output: () => `${answers}\n${started.output()}`,
    async call(name, args) {
      const response = await started.post('tools/call', { name, arguments: args });
      const text = await response.text();
      answers += text;
      return response.ok ? JSON.parse(text).result : { isError: true, content: [{ text }] };
    },
    stop: () => started.stop(),
  };
}

async function liveBot(env: Env): Promise<Life> {
  const bot = spawnBot(env, ['--live']);
  await bot.until('Listening');
  return { pid: bot.child.pid!, output: bot.output, stop: () => kill(bot.child, 'SIGINT') };
}
