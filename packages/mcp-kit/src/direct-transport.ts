import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { ToolResult } from './result.ts';
import { RunningCall } from './running-call.ts';

export type CallTool = (name: string, args: unknown, call: RunningCall) => Promise<ToolResult>;

/**
 * The SDK's stdio transport, with a short cut for tool calls. The SDK validates each call and its result several
 * times over, which takes half as long as asking OBS does. After `initialize`, a call needs nothing else from it.
 * The 2026 protocol has no `initialize` and wraps each message in an envelope, so its calls go the long way.
 */
export class DirectCallTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** Called once, when a client goes on from its opening message. One that only probes the version never does. */
  onconnected?: () => void;
  onerror?: (error: Error) => void;
  readonly #stdio = new StdioServerTransport();
  readonly #running = new Map<unknown, RunningCall>();
  readonly #callTool: CallTool;
  #isInitialized = false;

  constructor(callTool: CallTool) {
    this.#callTool = callTool;
  }

  start(): Promise<void> {
    this.#stdio.onmessage = (message) => this.#receive(message);
    this.#stdio.onclose = () => this.onclose?.();
    this.#stdio.onerror = (error) => this.onerror?.(error);
    return this.#stdio.start();
  }

  send(message: JSONRPCMessage): Promise<void> {
    return this.#stdio.send(message);
  }

  close(): Promise<void> {
    return this.#stdio.close();
  }

  #receive(message: JSONRPCMessage): void {
    if ('method' in message) {
      const { method, params = {} } = message;
      if (method !== 'initialize' && method !== 'server/discover') {
        this.onconnected?.();
        this.onconnected = undefined;
      }
      if (
        method === 'tools/call' &&
        this.#isInitialized &&
        'id' in message &&
        typeof params.name === 'string'
      ) {
        this.#answer(message.id, params.name, params.arguments).catch((error: Error) =>
          this.onerror?.(error),
        );
        return;
      }
      if (method === 'notifications/initialized') this.#isInitialized = true;
      if (method === 'notifications/cancelled') {
        this.#running.get(params.requestId)?.stop();
        this.#running.delete(params.requestId);
      }
    }
    this.onmessage?.(message);
  }

  async #answer(id: string | number, name: string, args: unknown): Promise<void> {
    const call = new RunningCall();
    this.#running.set(id, call);
    const result = await this.#callTool(name, args, call);
    // A cancelled call gets no answer.
    if (this.#running.delete(id)) await this.send({ jsonrpc: '2.0', id, result });
  }
}
