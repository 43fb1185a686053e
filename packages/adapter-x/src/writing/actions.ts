import {
  type Moderation,
  type PlatformActions,
  type Reply,
  requireDisclosure,
  type UserRef,
} from '@streamcrew/chat-core';
import { type Action, Failure, messageOf } from '@streamcrew/safety';
import type { Call } from '../api/client.ts';
import { reasonIn, statusOf } from '../api/failures.ts';
import { fieldOf, toPage } from '../api/wire.ts';
import { CHAT_PREFIX, NUMERIC_ID } from '../ids.ts';
import type { Session } from '../session.ts';
import { PRICES } from '../spend/prices.ts';
import { draft } from './drafts.ts';
import { describeGate, requireOpen, requireTurn } from './gates.ts';

const TOPIC = 'broadcast chat writes';
const HINTS: Record<number, string> = {
  400: 'The broadcast may not be live.',
  403: 'The token needs the scope broadcast.write, and its account must be allowed to chat or, to moderate, be the host or a moderator.',
};

interface Write {
  call: Call;
  /** The same on X's older route, for when the newer one is not there. */
  older?: Call;
  /** The field of the answer that shows that it was done, and its value. */
  proof: [string, boolean];
}

/** What the hub's `platform_` tools and the bot can do on X. All of it but `draft` is in a broadcast's chat. */
export class XActions implements PlatformActions {
  readonly longestMessage = 140;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get isShut(): boolean {
    return this.#obstacle() !== undefined;
  }

  draft(text: string, replyTo: string): Action<{ id: string }> {
    return draft(this.#session, { kind: 'reply', text, inReplyTo: replyTo });
  }

  send(text: string, replyTo: string | undefined, signal: AbortSignal): Action<{ id: string }> {
    requireDisclosure(text);
    const body = { text, reply_to: replyTo && chatMessageId(replyTo) };
    const plan = async (): Promise<Write> => ({
      call: { topic: TOPIC, method: 'POST', path: await this.#chatPath(), body },
      proof: ['success', true],
    });
    return this.#action(plan, async (write) => {
      const id = await this.#session.ledger.buy({
        each: PRICES.chat,
        least: 1,
        most: 1,
        call: async () => {
          await requireTurn(this.#session, 'messages');
          signal.throwIfAborted();
          return String(fieldOf(await this.#write(write), 'timestamp'));
        },
        bought: (sent) => [{ ware: 'chat', id: sent }],
      });
      return { id: CHAT_PREFIX + id };
    });
  }

  moderate(order: Moderation): Action<{ userId?: string }> {
    return this.#action(
      () => this.#planModeration(order),
      async (write) => {
        await this.#write(write);
        return order.action === 'delete' ? {} : { userId: this.#userId(order.user) };
      },
    );
  }

  async #planModeration(order: Moderation): Promise<Write> {
    if (order.action === 'delete') {
      const id = chatMessageId(order.messageId);
      return {
        call: { topic: TOPIC, method: 'DELETE', path: `${await this.#chatPath()}/${id}` },
        proof: ['deleted', true],
      };
    }
    const user_id = this.#userId(order.user);
    const broadcast_id = await this.#broadcastId();
    const [newer, older] = ['/2/broadcasts/chat/mutes', `/2/broadcasts/${broadcast_id}/chat/mutes`];
    if (order.action === 'unban') {
      return {
        call: { topic: TOPIC, method: 'DELETE', path: `${newer}/${user_id}`, query: { broadcast_id } },
        older: { topic: TOPIC, method: 'DELETE', path: `${older}/${user_id}` },
        proof: ['muted', false],
      };
    }
    const end_at_ms = order.action === 'timeout' ? String(Date.now() + order.seconds * 1000) : undefined;
    return {
      call: { topic: TOPIC, method: 'POST', path: newer, body: { user_id, broadcast_id, end_at_ms } },
      older: { topic: TOPIC, method: 'POST', path: older, body: { user_id, end_at_ms } },
      proof: ['muted', true],
    };
  }

  #action<Result extends object>(
    plan: () => Promise<Write>,
    perform: (write: Write) => Promise<Result>,
  ): Action<Result> {
    const { api, credentials } = this.#session;
    return {
      preview: async () => ({
        requests: [api.describe((await plan()).call)],
        ...describeGate(this.#obstacle()),
        as: credentials.chatBot ? 'the bot (X_BOT_TOKEN)' : 'the streamer, because X_BOT_TOKEN is not set',
      }),
      perform: async (signal) => {
        requireOpen(this.#obstacle());
        const write = await plan();
        signal?.throwIfAborted();
        return perform(write);
      },
    };
  }

  #obstacle(): string | undefined {
    const { settings, credentials } = this.#session;
    if (!settings.canWriteChat) return 'Chat writes on X are off. The user must set X_CHAT_WRITE=1, exactly.';
    return (credentials.chatBot ?? credentials.user)
      ? undefined
      : 'Chat writes need X_BOT_TOKEN, or `streamcrew login x`.';
  }

  async #write({ call, older, proof: [field, expected] }: Write): Promise<unknown> {
    const { api, credentials } = this.#session;
    const send = (sent: Call): Promise<Reply> => api.send(credentials.chatBot ?? credentials.user, sent);
    const { body } = await send(call)
      .catch((error: unknown) => (older && statusOf(error) === 404 ? send(older) : Promise.reject(error)))
      .catch((error: unknown) => {
        throw explain(error);
      });
    const [data] = toPage(body).data;
    if (fieldOf(data, field) !== expected)
      throw new Failure('platform_refused', `X did not confirm it (${reasonIn(body)}).`);
    return data;
  }

  async #chatPath(): Promise<string> {
    return `/2/broadcasts/${await this.#broadcastId()}/chat`;
  }

  async #broadcastId(): Promise<string> {
    const { broadcasts, settings } = this.#session;
    if (settings.readMode === 'api') await broadcasts.checkIfDue();
    if (broadcasts.currentId) return broadcasts.currentId;
    throw new Failure('not_live', 'No X broadcast is known to be running. X_BROADCAST_ID names one.');
  }

  #userId(user: UserRef): string {
    if (!('id' in user) || !NUMERIC_ID.test(user.id))
      throw new Failure('bad_arguments', "On X, give a messageId or a message's numeric authorId as userId.");
    if (user.id === this.#session.userId) throw new Failure('bad_arguments', 'The host cannot be muted.');
    return user.id;
  }
}

function explain(error: unknown): unknown {
  const status = statusOf(error) ?? 0;
  if (status >= 500)
    return new Failure(
      'outcome_unknown',
      `${messageOf(error)} It may have been done: check before repeating it.`,
    );
  const hint = HINTS[status];
  return hint ? new Failure('platform_refused', `${messageOf(error)} ${hint}`) : error;
}

function chatMessageId(id: string): string {
  if (id.startsWith(CHAT_PREFIX)) return id.slice(CHAT_PREFIX.length);
  throw new Failure(
    'unsupported',
    "That is a post, not a message in a broadcast's chat. x_reply answers a post.",
  );
}
