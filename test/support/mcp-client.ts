import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ROOT, scratchFolder, shareCodeCache } from './system.ts';

/** From this build or, with STREAMCREW_BIN_DIR, from another, such as an installed package's. */
export const binary = (name: string) =>
  join(process.env.STREAMCREW_BIN_DIR ?? join(ROOT, 'dist/bin'), `${name}.cjs`);

export interface ServerOptions {
  env?: Record<string, string>;
  args?: string[];
  /** SDK 1 speaks the 2025 protocol. SDK 2, the default, negotiates the 2026 one. */
  sdk?: 1 | 2;
  /** As SDK 2 does by default. */
  startsTwice?: boolean;
  /** A state folder to share with other servers. Left out, the server gets one of its own. */
  home?: string;
  /** Runs this instead of the built binary. */
  command?: string;
}

/** The SDK's own class starts each server twice, the first time only to ask for its protocol. A subclass asks in place. */
class SingleStartTransport extends StdioClientTransport {}

export type RunningServer = Awaited<ReturnType<typeof startServer>>;

/** A built binary over stdio, driven by a real MCP client. */
export async function startServer(name: string, options: ServerOptions = {}) {
  const scratch = scratchFolder();
  const home = options.home ?? join(scratch.path, 'state');
  const parameters = {
    command: options.command ?? process.execPath,
    args: [...(options.command ? [] : [binary(name)]), ...(options.args ?? [])],
    env: { HOME: scratch.path, STREAMCREW_HOME: home, ...options.env },
    stderr: 'pipe' as const,
  };
  shareCodeCache(parameters.env.STREAMCREW_HOME);
  const identity = { name: 'streamcrew-tests', version: '1.0.0' };
  const Transport = options.startsTwice ? StdioClientTransport : SingleStartTransport;
  const transport: any = options.sdk === 1 ? new LegacyTransport(parameters) : new Transport(parameters);
  const client: any =
    options.sdk === 1
      ? new LegacyClient(identity)
      : new Client(identity, { versionNegotiation: { mode: 'auto' } });

  /** Everything that the server has said, on stderr and in results. */
  let output = '';
  transport.stderr.on('data', (text: Buffer) => (output += text.toString()));
  await client.connect(transport);

  async function raw(tool: string, args: object = {}, signal?: AbortSignal) {
    const params = { name: tool, arguments: args };
    const result = await (options.sdk === 1
      ? client.callTool(params, undefined, { signal })
      : client.callTool(params, { signal }));
    output += result.content[0].text;
    return result;
  }

  /** The JSON of a call that has to succeed. */
  async function call(tool: string, args: object = {}, signal?: AbortSignal) {
    const { content, isError } = await raw(tool, args, signal);
    if (isError) throw new Error(`${tool} failed: ${content[0].text}`);
    return JSON.parse(content[0].text);
  }

  return {
    client,
    home,
    pid: transport.pid as number,
    output: () => output,
    raw,
    call,
    /** A write with `dry_run: false`. */
    act: (tool: string, args: object = {}) => call(tool, { ...args, dry_run: false }),
    /** The JSON of a call that has to fail. */
    async fail(tool: string, args: object = {}) {
      const { content, isError } = await raw(tool, args);
      if (!isError) throw new Error(`${tool} should have failed: ${content[0].text}`);
      return JSON.parse(content[0].text);
    },
    async close() {
      await client.close();
      scratch.remove();
    },
  };
}
