import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

export type Command = readonly [program: string, ...args: string[]];

/** One way to call tools. */
export interface Caller {
  /** The text of a tool's result. Throws if the tool fails, so that no error is ever timed. */
  call(name: string, args?: object): Promise<string>;
  close(): Promise<void>;
}

export interface Probe extends Caller {
  pid: number | undefined;
  /** The JSON-RPC result, and the size of the line that carried it. */
  ask(method: string, params?: object): Promise<{ result: Record<string, unknown>; bytes: number }>;
  memoryMb(): number;
}

const CLIENT = { name: 'bench', version: '1' };
/** The 2026 protocol has no handshake. Each request carries this instead. */
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientInfo': CLIENT,
  'io.modelcontextprotocol/clientCapabilities': {},
};

/** The thinnest MCP client there can be, so that what is timed is the server. */
export async function startProbe(
  [program, ...args]: Command,
  env: Record<string, string>,
  protocol: 2025 | 2026 = 2025,
): Promise<Probe> {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const waiting = new Map<unknown, (answer: Awaited<ReturnType<Probe['ask']>>) => void>();
  let lastId = 0;
  createInterface(child.stdout).on('line', (line) => {
    if (!line.startsWith('{')) return;
    const { id, result, error } = JSON.parse(line) as {
      id: unknown;
      result: Record<string, unknown>;
      error?: object;
    };
    if (error) throw new Error(`${args[0]} answered ${line}`);
    waiting.get(id)?.({ result, bytes: Buffer.byteLength(line) });
    waiting.delete(id);
  });
  const send = (message: object): boolean =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  const probe: Probe = {
    pid: child.pid,
    ask: (method, params = {}) =>
      new Promise((resolve) => {
        waiting.set(++lastId, resolve);
        send({ id: lastId, method, params: protocol === 2026 ? { ...params, _meta: ENVELOPE } : params });
      }),
    async call(name, toolArgs = {}) {
      const { result } = await probe.ask('tools/call', { name, arguments: toolArgs });
      return textOf(name, result);
    },
    memoryMb: () => residentMb(child.pid),
    async close() {
      child.kill();
      await once(child, 'exit');
    },
  };
  if (protocol === 2026) {
    await probe.ask('server/discover');
    return probe;
  }
  await probe.ask('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: CLIENT,
  });
  send({ method: 'notifications/initialized' });
  return probe;
}

export function textOf(tool: string, result: { content?: unknown; isError?: unknown }): string {
  const text = (result.content as { text?: string }[]).map((block) => block.text ?? '').join('');
  if (result.isError) throw new Error(`${tool} failed: ${text}`);
  return text;
}

export function residentMb(pid: number | undefined): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
