// What the bot hears and says. Both are narrower than what a tool gets.
import { existsSync } from 'node:fs';
import {
  type CompactMessage,
  type Connection,
  disclose,
  killFilePath,
  type LogLevel,
  qualify,
} from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import type { Hub } from '../hub.ts';
import { send } from './acting.ts';
import { platformMessage } from './targets.ts';
import { wait } from './waiting.ts';

const PAGE = { count: 500, maxBytes: 1_000_000 };
/** By the time of arrival here, since this computer's clock may differ from the platform's. */
const FRESH_MS = 10_000;

export interface OwnChannel {
  service: string;
  channel: string;
  /** `drafts` leaves replies for a person to approve. */
  voice: 'posts' | 'drafts' | 'none';
  takesMarkers: boolean;
}

export interface Heard {
  messages: CompactMessage[];
  lastId: string;
  channels: OwnChannel[];
  /** The chat is made up. */
  demo?: true;
}

/**
 * A long poll for what viewers did just now in the streamer's own channels. Another channel's moderator is
 * privileged there, so that channel is left out along with replayed, injected and edited messages.
 */
export async function hear(
  hub: Hub,
  query: { afterId?: string; deadline: number },
  signal: AbortSignal,
): Promise<Heard> {
  const { events, lastId } = await wait(hub, { ...query, ...PAGE, types: ['message'] }, signal);
  const channels = hub.connections
    .own()
    .filter(({ standing }) => standing.enabled)
    .map(describe);
  const isOwn = ({ service, channel }: CompactMessage): boolean =>
    channels.some((own) => own.service === service && own.channel === (channel ?? own.channel));
  const messages = events
    .flatMap((event) => (event.type === 'message' ? [event.message] : []))
    .filter((message) => !message.origin && !message.edited && isOwn(message));

  const firstFresh = messages.findIndex(({ id }) => Date.now() - arrivalOf(hub, id) < FRESH_MS);
  const fresh = firstFresh === -1 ? [] : messages.slice(firstFresh);
  return { messages: fresh, lastId, channels, demo: hub.demo && true };
}

export interface Speech {
  service: string;
  text: string;
  replyTo?: string;
  isDryRun: boolean;
}

/** Posts for the bot or, where a person has to approve each post, leaves a draft. */
export async function speak(
  hub: Hub,
  { service, text, replyTo, isDryRun }: Speech,
  signal: AbortSignal,
): Promise<{ id?: string; isDraft: boolean }> {
  if (existsSync(killFilePath(hub.environment))) throw new Failure('stopped', 'The bot was stopped.');
  if (replyTo !== undefined && hub.history.get(replyTo)?.isDeleted)
    throw new Failure('deleted', 'The message that it answers was deleted.');

  const connection = hub.connections.get(service);
  if (describe(connection).voice === 'posts') {
    const { results } = await send(hub, { service, text, replyTo, isDryRun }, signal);
    return { id: (results[0] as { id?: string }).id, isDraft: false };
  }
  const { actions } = connection.adapter;
  if (!actions?.draft || replyTo === undefined)
    throw new Failure('unsupported', `The bot cannot post on ${service}.`);
  const disclosed = disclose(hub.environment.redactor.text(text), actions.longestMessage, actions.lengthOf);
  const drafting = actions.draft(disclosed.text, platformMessage(hub, replyTo, service).platformId);
  if (isDryRun) return drafting.preview().then(() => ({ isDraft: true }));
  return { id: qualify(service, (await drafting.perform()).id), isDraft: true };
}

/** Lets `read_logs` show the bot's troubles to an assistant. */
export function logForBot({ log }: Hub, { level, message }: { level: LogLevel; message: string }): object {
  log.write(level, message, 'bot');
  return {};
}

function describe({ service, adapter: { channel, actions } }: Connection): OwnChannel {
  // X forbids automated replies, whatever its adapter can do.
  const mayPost = actions !== undefined && service !== 'x';
  return {
    service,
    channel,
    voice: actions?.draft ? 'drafts' : mayPost ? 'posts' : 'none',
    takesMarkers: actions?.clip !== undefined,
  };
}

function arrivalOf({ history }: Hub, id: string): number {
  return history.get(id)?.received ?? 0;
}
