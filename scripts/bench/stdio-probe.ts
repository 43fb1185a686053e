import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

export type Command = readonly [program: string, ...args: string[]];

export interface Probe {
  /** The JSON-RPC result, and the size of the line that carried it. */
  ask(method: string, params?: object): Promise<{ result: Record<string, unknown>; bytes: number }>;
  /** The text of a tool's result. Throws if the tool fails, so that no error is ever timed. */
  call(name: string, args?: object): Promise<string>;
  memoryMb(): number;
  close(): Promise<void>;
}

/** The thinnest MCP client there can be, so that what is timed is the server. */
export async function startProbe([program, ...args]: Command, env: Record<string, string>): Promise<Probe> {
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
    ask: (method, params = {}) =>
      new Promise((resolve) => {
        waiting.set(++lastId, resolve);
        send({ id: lastId, method, params });
      }),
    async call(name, toolArgs = {}) {
      const { result } = await probe.ask('tools/call', { name, arguments: toolArgs });
      const text = (result.content as { text?: string }[]).map((block) => block.text ?? '').join('');
      if (result.isError) throw new Error(`${name} failed: ${text}`);
      return text;
    },
    memoryMb: () => residentMb(child.pid),
    async close() {
      child.kill();
      await once(child, 'exit');
    },
  };
  await probe.ask('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
  send({ method: 'notifications/initialized' });
  return probe;
}

export function residentMb(pid: number | undefined): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
