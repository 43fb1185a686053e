import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { loadAccess, overlayLinks } from '../../packages/chat-hub/src/index.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { chatRig } from './chat-rig.ts';
import { ircLine } from './stand-in-twitch.ts';
import { eventually } from './system.ts';

/** A chat rig, with the hub's tokens and the ways into its feed. */
export async function overlayRig() {
  const rig = await chatRig();
  const environment = loadEnvironment({ STREAMCREW_HOME: rig.home, CHAT_PORT: String(rig.port) });
  const access = await loadAccess(environment);

  async function openFeed(token = access.overlayToken) {
    const socket = new WebSocket(`ws://127.0.0.1:${rig.port}/feed?token=${token}`);
    const updates: any[] = [];
    socket.on('message', (data: Buffer) => updates.push(JSON.parse(data.toString())));
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    await eventually('the snapshot', () => updates.length > 0 || socket.readyState !== WebSocket.OPEN);
    /** One field of every update so far. */
    const all = (field: string) => updates.flatMap((update) => update[field] ?? []);
    return { socket, updates, all };
  }

  const link = (overlay: string, query = '') =>
    `${overlayLinks(access).find(({ name }) => name === overlay)!.url}${query && `&${query}`}`;

  const connect = (env: Record<string, string> = {}) =>
    rig.connect({ TWITCH_CHANNEL: 'streamer', CHAT_READ_ONLY: 'false', ...env });

  return { ...rig, connect, environment, access, openFeed, link };
}

export const by = (name: string, id: number) => ({ 'display-name': name, 'user-id': id });
export const deletion = (id: string) => ircLine('CLEARMSG', 'gone', { 'target-msg-id': id });
export const ban = (userId: number, tags = {}) =>
  ircLine('CLEARCHAT', 'someone', { 'target-user-id': userId, ...tags });
export const timeout = (userId: number) => ban(userId, { 'ban-duration': 600 });
export const clearing = () => ircLine('CLEARCHAT', undefined);
