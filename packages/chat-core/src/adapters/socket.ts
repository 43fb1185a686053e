import { errorCode, Failure } from '@streamcrew/safety';
import type { WebSocket } from 'ws';

const MAX_FRAME_BYTES = 16 * 1024 * 1024;

/** One WebSocket, as a protocol sees it. */
export interface Line {
  /** It was opened by `moveTo`, and the socket before it is still being read. */
  readonly isHandover: boolean;
  send(text: string): void;
  /** Says that the protocol's greeting is done. That ends a handover. */
  ready(): void;
  /** Opens the socket that is to replace this one. */
  moveTo(url: string): void;
  /** Sets how long the socket may be silent. */
  allowSilence(ms: number): void;
  fail(error: unknown): void;
}

export interface Conversation {
  opened?(): void;
  received(frame: Buffer): void;
  /** Asks a quiet server for a sign of life. Without this, silence ends the connection at once. */
  ping?(): void;
  /** The failure for a socket that opened and never became ready. */
  notReady?(): Failure;
}

export interface SocketOptions {
  url: string;
  signal: AbortSignal;
  /** For becoming ready, and at first for silence. */
  timeoutMs: number;
  converse(line: Line): Conversation;
}

/** Reads a WebSocket, through any handovers, until `signal` aborts. Rejects when it is lost or goes silent. */
export async function followSocket(options: SocketOptions): Promise<void> {
  const { WebSocket: Socket } = await import('ws');
  const { signal, timeoutMs } = options;
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const sockets: WebSocket[] = [];

  function open(url: string): void {
    const { host } = new URL(url);
    const socket = new Socket(url, { maxPayload: MAX_FRAME_BYTES, perMessageDeflate: false });
    const isHandover = sockets.push(socket) > 1;
    const isNewest = (): boolean => socket === sockets.at(-1);
    // The end of a socket that has a successor is no loss.
    const fail = (error: unknown): void => (isNewest() ? reject(error) : socket.terminate());
    const lose = (how: string): void =>
      fail(new Failure('disconnected', `The connection to ${host} ${how}.`));

    let wasPinged = false;
    const onSilence = (): void => {
      if (wasPinged || !conversation.ping || socket.readyState !== Socket.OPEN) return lose('went silent');
      wasPinged = true;
      conversation.ping();
      silence.refresh();
    };
    const greeting = setTimeout(() => {
      if (conversation.notReady && socket.readyState === Socket.OPEN) fail(conversation.notReady());
      else lose('got no answer. Check the network');
    }, timeoutMs);
    let silence = setTimeout(onSilence, timeoutMs);

    const conversation = options.converse({
      isHandover,
      fail,
      send: (text) => socket.send(text),
      moveTo(next) {
        if (isNewest()) open(next);
      },
      ready() {
        clearTimeout(greeting);
        for (const older of sockets.splice(0, sockets.indexOf(socket))) older.close();
      },
      allowSilence(ms) {
        clearTimeout(silence);
        silence = setTimeout(onSilence, ms);
      },
    });

    socket.on('open', () => conversation.opened?.());
    const onSignOfLife = (): void => {
      wasPinged = false;
      silence.refresh();
    };
    socket.on('ping', onSignOfLife);
    socket.on('message', (data: Buffer) => {
      onSignOfLife();
      try {
        conversation.received(data);
      } catch (error) {
        fail(error);
      }
    });
    socket.on('error', (error) => lose(`failed (${errorCode(error) ?? error.message}). Check the network`));
    socket.on('close', (code) => {
      clearTimeout(greeting);
      clearTimeout(silence);
      lose(`was closed with code ${code}`);
    });
  }

  if (signal.aborted) return;
  signal.addEventListener('abort', () => resolve(), { once: true });
  open(options.url);
  try {
    await promise;
  } finally {
    for (const socket of sockets.splice(0)) socket.terminate();
  }
}
