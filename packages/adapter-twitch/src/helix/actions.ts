import {
  type ApiCall,
  BAN_WARNING,
  type ClipOrder,
  DELETION_WARNING,
  exactCategory,
  type Moderation,
  type PlatformActions,
  preparedAction,
  readUntilShown,
  requireDisclosure,
  type StreamInfo,
  TIMEOUT_WARNING,
  unconfirmed,
  type UserRef,
  waitToSend,
} from '@streamcrew/chat-core';
import { type Action, Failure } from '@streamcrew/safety';
import { LOGIN_NAME } from '../settings.ts';
import { type Identity, requireScope } from './account.ts';
import type { Helix, User } from './client.ts';

/** Twitch allows 20 in 30 s and, unless one is the broadcaster, one a second. The margins cover uneven delivery. */
const SEND_RATE = { most: 20, windowMs: 30_500, rule: 'Twitch allows 20 messages in 30 s' };
const SEND_GAP_MS = 1100;
const LONGEST_TIMEOUT_SECONDS = 1_209_600;
const LONGEST_TITLE = 140;
const READ_BACK_MS = 3000;
const CLIP_WAIT_MS = 15_000;

/** One request, and how to carry it out and read the result back. */
interface Step<Result> {
  request: ApiCall;
  warning?: string;
  perform(send: <Row>() => Promise<Row[]>): Promise<Result>;
}

interface Sent {
  message_id: string;
  is_sent: boolean;
  drop_reason?: { code: string; message: string } | null;
}

export class TwitchActions implements PlatformActions {
  readonly longestMessage = 500;
  readonly #helix: Helix;
  readonly #stateFolder: string;
  readonly #channelId: () => Promise<string>;

  constructor(helix: Helix, stateFolder: string, channelId: () => Promise<string>) {
    this.#helix = helix;
    this.#stateFolder = stateFolder;
    this.#channelId = channelId;
  }

  send(message: string, replyTo: string | undefined, signal: AbortSignal): Action<{ id: string }> {
    requireDisclosure(message);
    return this.#action('user:write:chat', ({ userId }, channelId) => ({
      request: {
        method: 'POST',
        path: '/chat/messages',
        body: { broadcaster_id: channelId, sender_id: userId, message, reply_parent_message_id: replyTo },
      },
      perform: async (send) => {
        const gapMs = userId === channelId ? 0 : SEND_GAP_MS;
        await waitToSend(this.#stateFolder, { ...SEND_RATE, key: `twitch-${userId}`, gapMs }, signal);
        const [sent] = await send<Sent>();
        if (sent?.is_sent) return { id: sent.message_id };
        const { code = 'unknown', message: reason = 'It gave no reason.' } = sent?.drop_reason ?? {};
        throw new Failure('not_sent', `Twitch did not post the message. ${reason}`, { dropReason: code });
      },
    }));
  }

  moderate(order: Moderation): Action<{ userId?: string }> {
    if (order.action === 'delete') return this.#delete(order.messageId);
    if (order.action === 'timeout' && !(order.seconds >= 1 && order.seconds <= LONGEST_TIMEOUT_SECONDS)) {
      throw new Failure(
        'bad_arguments',
        `A Twitch timeout lasts from 1 to ${LONGEST_TIMEOUT_SECONDS} seconds.`,
      );
    }
    return this.#action(
      'moderator:manage:banned_users',
      async (identity, channelId): Promise<Step<{ userId: string }>> => {
        const userId = await this.#userId(order.user);
        const path = '/moderation/bans';
        const query = { broadcaster_id: channelId, moderator_id: identity.userId };
        if (order.action === 'unban') {
          return {
            request: { method: 'DELETE', path, query: { ...query, user_id: userId } },
            perform: (send) => send().then(() => ({ userId })),
          };
        }
        const duration = order.action === 'timeout' ? order.seconds : undefined;
        return {
          request: {
            method: 'POST',
            path,
            query,
            body: { data: { user_id: userId, duration, reason: order.reason } },
          },
          warning: duration ? TIMEOUT_WARNING : BAN_WARNING,
          async perform(send) {
            const [ban] = await send<{ end_time: string | null }>();
            if (!ban) throw unconfirmed('Twitch', order.action);
            return { userId, until: ban.end_time };
          },
        };
      },
    );
  }

  setStreamInfo({ title, category }: StreamInfo): Action {
    checkTitle(title);
    return this.#action('channel:manage:broadcast', async ({ userId, login }, channelId) => {
      if (userId !== channelId)
        throw new Failure(
          'login_needed',
          `Only the broadcaster can change this, and the login is for ${login}.`,
        );
      const query = { broadcaster_id: channelId };
      const gameId = category === undefined ? undefined : await this.#categoryId(category);
      const read = async (): Promise<Record<string, string> | undefined> =>
        (await this.#helix.get<Record<string, string>>('/channels', query))[0];
      const isSet = (channel?: Record<string, string>): boolean =>
        (title === undefined || channel?.title === title) &&
        (gameId === undefined || channel?.game_id === gameId);
      return {
        request: { method: 'PATCH', path: '/channels', query, body: { title, game_id: gameId } },
        async perform(send) {
          const before = await read();
          await send();
          const previous = { title: before?.title, category: before?.game_name };
          const after = await readUntilShown(read, isSet, READ_BACK_MS);
          if (!after) throw unconfirmed('Twitch', 'change', { previous });
          return { title: after.title, category: after.game_name, previous };
        },
      };
    });
  }

  clip({ type, title, seconds }: ClipOrder): Action {
    checkTitle(title);
    if (type === 'marker') return this.#marker(title);
    return this.#action('clips:edit', (_identity, channelId) => ({
      request: {
        method: 'POST',
        path: '/clips',
        query: { broadcaster_id: channelId, title: title || undefined, duration: seconds || undefined },
      },
      warning: 'A clip is public, and can be deleted only on Twitch.',
      perform: async (send) => {
        const [ordered] = await send<{ id: string; edit_url: string }>();
        if (!ordered) throw unconfirmed('Twitch', 'clip');
        const { id, edit_url: editUrl } = ordered;
        const read = async (): Promise<{ url: string } | undefined> =>
          (await this.#helix.get<{ url: string }>('/clips', { id }))[0];
        const clip = await readUntilShown(read, Boolean, CLIP_WAIT_MS);
        if (!clip) throw unconfirmed('Twitch', 'clip', { id, editUrl });
        return { id, url: clip.url, editUrl };
      },
    }));
  }

  #marker(description: string | undefined): Action {
    return this.#action('channel:manage:broadcast', (_identity, channelId) => ({
      request: { method: 'POST', path: '/streams/markers', body: { user_id: channelId, description } },
      async perform(send) {
        const [marker] = await send<{ id: string; position_seconds: number }>();
        if (!marker) throw unconfirmed('Twitch', 'marker');
        return { id: marker.id, offsetSeconds: marker.position_seconds };
      },
    }));
  }

  #delete(messageId: string): Action {
    // Without an id, the same request clears the whole chat.
    if (!messageId.trim()) throw new Failure('bad_arguments', 'A deletion needs a message id.');
    return this.#action('moderator:manage:chat_messages', ({ userId }, channelId) => ({
      request: {
        method: 'DELETE',
        path: '/moderation/chat',
        query: { broadcaster_id: channelId, moderator_id: userId, message_id: messageId },
      },
      warning: DELETION_WARNING,
      perform: (send) => send().then(() => ({})),
    }));
  }

  #action<Result extends object>(
    scope: string,
    plan: (identity: Identity, channelId: string) => Step<Result> | Promise<Step<Result>>,
  ): Action<Result> {
    return preparedAction(async () => {
      const identity = await this.#helix.account.identity();
      requireScope(identity, scope);
      const step = await plan(identity, await this.#channelId());
      return {
        requests: [this.#helix.describe(step.request)],
        warning: step.warning,
        perform: () => step.perform(() => this.#helix.call(step.request)),
      };
    });
  }

  async #userId(user: UserRef): Promise<string> {
    if ('id' in user) return user.id;
    const login = user.name.trim().replace(/^@/, '').toLowerCase();
    const [found] = LOGIN_NAME.test(login) ? await this.#helix.get<User>('/users', { login }) : [];
    if (!found)
      throw new Failure(
        'not_found',
        "Twitch has no user with that login name. Pass a message's authorId as userId instead.",
      );
    return found.id;
  }

  async #categoryId(name: string): Promise<string> {
    const found = await this.#helix.get<{ id: string; name: string }>('/search/categories', {
      query: name,
      first: '100',
    });
    return exactCategory(name, found).id;
  }
}

function checkTitle(title = ''): void {
  if (Array.from(title).length > LONGEST_TITLE)
    throw new Failure('bad_arguments', `A Twitch title has ${LONGEST_TITLE} characters at most.`);
}
