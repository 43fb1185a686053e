import {
  BAN_WARNING,
  type Chatters,
  DELETION_WARNING,
  exactCategory,
  type Moderation,
  type PlatformActions,
  preparedAction,
  type PreparedWrite,
  readUntilShown,
  requireDisclosure,
  shorten,
  type StreamInfo,
  TIMEOUT_WARNING,
  unconfirmed,
  type UserRef,
  waitToSend,
} from '@streamcrew/chat-core';
import { type Action, Failure } from '@streamcrew/safety';
import type { Channel, KickApi, KickCall } from './api/client.ts';
import { isUserId } from './settings.ts';
import { isChatMessageId } from './webhooks/events.ts';

const SEND_LIMIT = { key: 'kick', most: 20, windowMs: 30_000, rule: 'Kick gets 20 messages in 30 s at most' };
const GRAPHEMES = new Intl.Segmenter();
const MOST_GRAPHEMES = 500;
const MOST_BYTES = 2048;
const LONGEST_TIMEOUT_MINUTES = 10_080;
const LONGEST_REASON = 100;
const LARGEST_PAGE = 1000;
const READ_BACK_MS = 3000;
const BANS = { path: '/moderation/bans', scope: 'moderation:ban' } as const;

export interface ActionParts {
  api: KickApi;
  chatters: Chatters;
  broadcasterId: number;
  stateFolder: string;
}

interface Step<Result> extends Omit<PreparedWrite<Result>, 'requests'> {
  call: KickCall;
}

export class KickActions implements PlatformActions {
  readonly longestMessage = MOST_GRAPHEMES;
  /** Kick limits both graphemes and bytes, so the length is whichever is nearer to its limit. */
  readonly lengthOf = (text: string): number =>
    Math.max([...GRAPHEMES.segment(text)].length, (Buffer.byteLength(text) * MOST_GRAPHEMES) / MOST_BYTES);
  readonly #parts: ActionParts;

  constructor(parts: ActionParts) {
    this.#parts = parts;
  }

  send(content: string, replyTo: string | undefined, signal: AbortSignal): Action<{ id: string }> {
    requireDisclosure(content);
    const { api, broadcasterId, stateFolder } = this.#parts;
    const parentId = replyTo && isChatMessageId(replyTo) ? replyTo : undefined;
    const body = { type: 'user', broadcaster_user_id: broadcasterId, content, reply_to_message_id: parentId };
    const call: KickCall = { method: 'POST', path: '/chat', body, scope: 'chat:write' };
    return this.#action(async () => ({
      call,
      async perform() {
        await waitToSend(stateFolder, SEND_LIMIT, signal);
        const sent = await api.call<{ is_sent?: boolean; message_id?: string }>(call);
        if (sent?.is_sent === false)
          throw new Failure('not_sent', 'Kick did not post the message, and gave no reason.');
        if (!sent?.message_id) throw unconfirmed('Kick', 'message');
        return { id: sent.message_id };
      },
    }));
  }

  moderate(order: Moderation): Action<{ userId?: string }> {
    if (order.action === 'delete') return this.#delete(order.messageId);
    const minutes = order.action === 'timeout' ? Math.ceil(order.seconds / 60) : undefined;
    if (minutes !== undefined && !(minutes >= 1 && minutes <= LONGEST_TIMEOUT_MINUTES))
      throw new Failure(
        'bad_arguments',
        `A Kick timeout lasts ${LONGEST_TIMEOUT_MINUTES * 60} seconds (7 days) at most.`,
      );

    return this.#action(async () => {
      const userId = await this.#userId(order.user);
      const ids = { broadcaster_user_id: this.#parts.broadcasterId, user_id: userId };
      const result = { userId: String(userId), durationSec: minutes && minutes * 60 };
      if (order.action === 'unban') return this.#step({ ...BANS, method: 'DELETE', body: ids }, result);
      const body = {
        ...ids,
        duration: minutes,
        reason: order.reason && shorten(order.reason, LONGEST_REASON),
      };
      const warning = minutes
        ? `Kick counts whole minutes, so it lasts ${minutes} min. ${TIMEOUT_WARNING}`
        : BAN_WARNING;
      return { ...this.#step({ ...BANS, method: 'POST', body }, result), warning };
    });
  }

  setStreamInfo({ title, category }: StreamInfo): Action {
    const { api, broadcasterId } = this.#parts;
    return this.#action(async () => {
      // The call names no channel, so another account's login would change that account's own.
      const me = await api.me();
      if (me.user_id !== broadcasterId)
        throw new Failure(
          'login_needed',
          `Only the broadcaster can change this, and the login is for ${me.name}.`,
        );
      const categoryId = category === undefined ? undefined : await this.#categoryId(category);
      const body = { stream_title: title, category_id: categoryId };
      const call: KickCall = { method: 'PATCH', path: '/channels', body, scope: 'channel:write' };
      const read = (): Promise<Channel | undefined> =>
        api.channel({ broadcaster_user_id: String(broadcasterId) });
      const isSet = (channel?: Channel): boolean =>
        (title === undefined || channel?.stream_title === title) &&
        (categoryId === undefined || channel?.category?.id === categoryId);
      return {
        call,
        async perform() {
          const before = await read();
          await api.call(call);
          const after = await readUntilShown(read, isSet, READ_BACK_MS);
          if (!after) throw unconfirmed('Kick', 'change', { previous: infoOf(before) });
          return { ...infoOf(after), previous: infoOf(before) };
        },
      };
    });
  }

  #delete(messageId: string): Action {
    // The id becomes part of the path.
    if (!/^[\w-]+$/.test(messageId) || !isChatMessageId(messageId))
      throw new Failure('bad_arguments', 'That is not the id of a Kick chat message.');
    const call: KickCall = {
      method: 'DELETE',
      path: `/chat/${messageId}`,
      scope: 'moderation:chat_message:manage',
    };
    return this.#action(async () => ({ ...this.#step(call, {}), warning: DELETION_WARNING }));
  }

  /** For what Kick offers no way to read back. */
  #step<Result>(call: KickCall, result: Result): Step<Result> {
    return { call, perform: () => this.#parts.api.call(call).then(() => result) };
  }

  #action<Result extends object>(plan: () => Promise<Step<Result>>): Action<Result> {
    const { api } = this.#parts;
    return preparedAction(async () => {
      await api.token();
      const { call, ...step } = await plan();
      return { ...step, requests: [api.describe(call)] };
    });
  }

  async #userId(user: UserRef): Promise<number> {
    const id =
      'id' in user ? user.id : (this.#parts.chatters.idOf(user.name) ?? (await this.#idOfChannel(user.name)));
    if (isUserId(id)) return Number(id);
    throw new Failure('not_found', "Kick has no such user. Pass a message's authorId as userId.");
  }

  async #idOfChannel(name: string): Promise<string> {
    const slug = name.trim().replace(/^@/, '').toLowerCase();
    if (!/^[\w-]{1,25}$/.test(slug)) return '';
    // Most channels' addresses have a hyphen where the name has an underscore.
    for (const spelling of new Set([slug, slug.replaceAll('_', '-')])) {
      const channel = await this.#parts.api.channel({ slug: spelling });
      if (channel) return String(channel.broadcaster_user_id);
    }
    return '';
  }

  async #categoryId(name: string): Promise<number> {
    const call: KickCall = {
      method: 'GET',
      version: 'v2',
      path: '/categories',
      // Kick matches parts of names, so the exact one may be far down the list.
      query: { name, limit: String(LARGEST_PAGE) },
      scope: 'channel:read',
    };
    const found = (await this.#parts.api.call<{ id: number; name: string }[]>(call)) ?? [];
    return exactCategory(name, found).id;
  }
}

function infoOf(channel: Channel | undefined): StreamInfo {
  return { title: channel?.stream_title, category: channel?.category?.name };
}
