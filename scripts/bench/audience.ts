// Those who listen to a hub: overlays on its feed, and clients in a long poll.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { loadAccess } from '../../packages/chat-hub/src/index.ts';
import type { FeedUpdate } from '../../packages/chat-hub/src/site/feed-types.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import type { Env } from './site.ts';
import type { Caller } from './stdio-probe.ts';

export const OVERLAYS = 10;

type OnText = (text: string) => void;

export interface Waited {
  events: { message: { text: string } }[];
  lastId: string;
}

export async function openOverlays(env: Env, onText: OnText = () => {}): Promise<() => void> {
  const { port, overlayToken } = await loadAccess(loadEnvironment(env));
  const sockets = Array.from(
    { length: OVERLAYS },
    () => new WebSocket(`ws://127.0.0.1:${port}/feed?token=${overlayToken}`),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  for (const socket of sockets) {
    socket.on('message', (frame: Buffer) => {
      const { messages = [] } = JSON.parse(frame.toString()) as FeedUpdate;
      for (const { parts } of messages) if (typeof parts[0] === 'string') onText(parts[0]);
    });
  }
  return () => sockets.forEach((socket) => socket.terminate());
}

/** Follows chat from now on. The function that it resolves with stops it, once its caller is closed or chat speaks. */
export async function follow(caller: Caller, filter: object, onText: OnText = () => {}): Promise<() => void> {
  const wait = async (args: object): Promise<Waited> =>
    JSON.parse(
      await caller.call('wait_for_events', { ...filter, ...args, count: 500, types: ['message'] }),
    ) as Waited;
  let { lastId } = await wait({ timeoutSec: 0 });
  let isStopped = false;
  const loop = async (): Promise<void> => {
    while (!isStopped) {
      const page = await wait({ afterId: lastId });
      for (const { message } of page.events) onText(message.text);
      lastId = page.lastId;
    }
  };
  void loop().catch((error: unknown) => {
    if (!isStopped) throw error;
  });
  return () => (isStopped = true);
}
