import type { JsonObject } from '@streamcrew/safety';
import { WebSocket } from 'ws';
import { lostAnswer } from './failures.ts';
import { parseMessage } from './handshake.ts';
import { CONNECTION_CLOSED, type ObsEvent, Op } from './protocol.ts';

interface Pending {
  resolve(answer: JsonObject): void;
  fail(cause: string): void;
  timer: NodeJS.Timeout;
}

/** One identified socket. Every question on it settles: with an answer, a timeout or the socket's end. */
export class Session {
  readonly #socket: WebSocket;
  readonly #timeoutMs: number;
  readonly #pending = new Map<unknown, Pending>();
  #lastId = 0;
  #awaitsPong = false;

  constructor(socket: WebSocket, timeoutMs: number, onEvent: (event: ObsEvent) => void) {
    this.#socket = socket;
    this.#timeoutMs = timeoutMs;
    socket.on('message', (data) => {
      const { op, d } = parseMessage(data);
      if (op === Op.reply || op === Op.batchReply) this.#take(d.requestId)?.resolve(d);
      else if (op === Op.event && typeof d.eventType === 'string') onEvent(d as unknown as ObsEvent);
      // OBS holds a small message back until its last is acknowledged, which the system does after 40 ms unless we
      // send something. Without this, the answer to every write waits that long behind the write's own event.
      if (this.#pending.size > 0 && this.isOpen) socket.pong();
    });
    const heartbeat = setInterval(() => this.#checkPulse(), timeoutMs).unref();
    socket.on('pong', () => (this.#awaitsPong = false));
    socket.on('close', (code) => {
      clearInterval(heartbeat);
      for (const id of this.#pending.keys())
        this.#take(id)?.fail('The connection to OBS closed before it answered');
      onEvent({ eventType: CONNECTION_CLOSED, eventData: { code } });
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  get isAsking(): boolean {
    return this.#pending.size > 0;
  }

  ask(op: number, question: object, isWrite: boolean): Promise<JsonObject> {
    return new Promise((resolve, reject) => {
      const requestId = String(++this.#lastId);
      const timer = setTimeout(() => {
        this.#take(requestId)?.fail(`OBS did not answer within ${this.#timeoutMs} ms`);
        // The peer may be gone without a word. The next call finds out on a new socket.
        this.close();
      }, this.#timeoutMs);
      this.#pending.set(requestId, { resolve, fail: (cause) => reject(lostAnswer(isWrite, cause)), timer });
      this.tell(op, { ...question, requestId });
    });
  }

  tell(op: number, d: object): void {
    this.#socket.send(JSON.stringify({ op, d }));
  }

  close(): void {
    this.#socket.close(1000);
    this.#socket.terminate();
  }

  /** Whoever only listens for events would never learn that the peer is gone. A question has its own timer. */
  #checkPulse(): void {
    if (this.#pending.size > 0 || !this.isOpen) return;
    if (this.#awaitsPong) return this.close();
    this.#awaitsPong = true;
    this.#socket.ping();
  }

  #take(id: unknown): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    clearTimeout(pending?.timer);
    return pending;
  }
}
