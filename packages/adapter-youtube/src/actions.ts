import {
  type ApiCall,
  BAN_WARNING,
  DELETION_WARNING,
  type Moderation,
  type PlatformActions,
  preparedAction,
  type PreparedWrite,
  requireDisclosure,
  TIMEOUT_WARNING,
  unconfirmed,
  type UserRef,
  waitToSend,
} from '@streamcrew/chat-core';
import { type Action, errorCode, Failure, messageOf, pollUntil } from '@streamcrew/safety';
import type { DataApi } from './api/client.ts';
import { LOG_IN } from './api/refusal.ts';
import { Bans } from './bans.ts';
import type { Expense, Ledger } from './quota/ledger.ts';
import { BAN_UNITS, PAGE_UNITS } from './quota/plan.ts';
import { type Translator, withoutComboStep } from './reading/events.ts';
import type { Follower } from './reading/follower.ts';

const SEND_LIMIT = {
  key: 'youtube',
  most: 10,
  windowMs: 60_000,
  rule: 'YouTube gets 10 messages a minute at most',
};
const LONGEST_TIMEOUT_SECONDS = 86_400;
/** A process that has just started does not know the chat yet. */
const START_WAIT_MS = 3000;
const REPLY: Expense = { purpose: 'reply', units: 20 };
const DELETION: Expense = { purpose: 'moderation', units: 20 };
const BAN: Expense = { purpose: 'moderation', units: BAN_UNITS };
const SNIPPET = { part: 'snippet' };

export interface ActionParts {
  api: DataApi;
  ledger: Ledger;
  follower: Follower;
  translator: Translator;
  stateFolder: string;
  canWrite: boolean;
}

interface Step<Result> extends Omit<PreparedWrite<Result>, 'requests'> {
  calls: ApiCall[];
}

export class YouTubeActions implements PlatformActions {
  readonly longestMessage = 200;
  /** YouTube does not say how it counts emoji, and this count is the strictest. */
  readonly lengthOf = (text: string): number => text.length;
  readonly #parts: ActionParts;
  readonly #bans: Bans;

  constructor(parts: ActionParts) {
    this.#parts = parts;
    this.#bans = new Bans(parts.stateFolder);
  }

  /** YouTube has no threads, so a reply is a plain message in its parent's chat. Others go to every live chat. */
  send(messageText: string, replyTo: string | undefined, signal: AbortSignal): Action<{ id: string }> {
    requireDisclosure(messageText);
    return this.#action(REPLY, async () => {
      const calls = (await this.#chatsOf(replyTo && withoutComboStep(replyTo))).map(
        (liveChatId): ApiCall => ({
          method: 'POST',
          path: '/liveChat/messages',
          query: SNIPPET,
          body: { snippet: { liveChatId, type: 'textMessageEvent', textMessageDetails: { messageText } } },
        }),
      );
      return { calls, perform: () => this.#post(calls, signal) };
    });
  }

  moderate(order: Moderation): Action<{ userId?: string }> {
    if (order.action === 'delete') return this.#delete(withoutComboStep(order.messageId));
    if (order.action === 'unban') return this.#unban(order.user);
    const seconds = order.action === 'timeout' ? order.seconds : undefined;
    if (seconds !== undefined && !(seconds >= 1 && seconds <= LONGEST_TIMEOUT_SECONDS))
      throw new Failure(
        'bad_arguments',
        `A YouTube timeout lasts from 1 to ${LONGEST_TIMEOUT_SECONDS} seconds.`,
      );
    return this.#ban(order.user, seconds);
  }

  async #post(calls: ApiCall[], signal: AbortSignal): Promise<{ id: string }> {
    const ids: string[] = [];
    try {
      for (const call of calls) {
        await waitToSend(this.#parts.stateFolder, SEND_LIMIT, signal);
        const sent = await this.#parts.api.call<{ id?: string }>(call, REPLY);
        if (!sent?.id) throw unconfirmed('YouTube', 'message');
        ids.push(sent.id);
      }
    } catch (error) {
      if (ids.length === 0) throw error;
      throw new Failure(
        'partly_done',
        `It was posted in ${ids.length} of ${calls.length} chats. ${messageOf(error)}`,
      );
    }
    return { id: ids[0] ?? '' };
  }

  #delete(id: string): Action {
    const call: ApiCall = { method: 'DELETE', path: '/liveChat/messages', query: { id } };
    return this.#action(DELETION, async () => ({
      calls: [call],
      warning: DELETION_WARNING,
      perform: () => this.#parts.api.call(call, DELETION).then(() => ({})),
    }));
  }

  #ban(user: UserRef, seconds: number | undefined): Action<{ userId: string }> {
    return this.#action(BAN, async () => {
      const userId = await this.#userId(user);
      const [liveChatId] = await this.#chatsOf(userId);
      const type = seconds ? 'temporary' : 'permanent';
      const snippet = {
        liveChatId,
        type,
        banDurationSeconds: seconds,
        bannedUserDetails: { channelId: userId },
      };
      const call: ApiCall = { method: 'POST', path: '/liveChat/bans', query: SNIPPET, body: { snippet } };
      return {
        calls: [call],
        warning: seconds ? TIMEOUT_WARNING : BAN_WARNING,
        perform: async () => {
          const ban = await this.#parts.api.call<{ id?: string }>(call, BAN);
          if (!ban?.id) throw unconfirmed('YouTube', 'ban');
          // The ban is in force either way, so this must not read as a failure.
          const warning = await this.#bans
            .add({ userId, banId: ban.id, isTimeout: seconds !== undefined })
            .catch((error: unknown) => `Only YouTube Studio can lift it. ${messageOf(error)}`);
          return { userId, ...(warning && { warning }) };
        },
      };
    });
  }

  #unban(user: UserRef): Action<{ userId: string }> {
    return this.#action(BAN, async () => {
      const userId = await this.#userId(user);
      const id = await this.#bans.idFor(userId);
      if (!id)
        throw new Failure(
          'not_found',
          'YouTube lets us lift only a ban that was made here. Lift this one in YouTube Studio, under Settings, Community.',
        );
      const call: ApiCall = { method: 'DELETE', path: '/liveChat/bans', query: { id } };
      return {
        calls: [call],
        perform: async () => {
          await this.#parts.api.call(call, BAN).catch(async (error: unknown) => {
            // A dead id would cost each later unban its units, and hide the viewer's next timeout.
            if (errorCode(error) === 'not_found') await this.#bans.forget(userId);
            throw error;
          });
          await this.#bans.forget(userId);
          return { userId };
        },
      };
    });
  }

  #action<Result extends object>(each: Expense, plan: () => Promise<Step<Result>>): Action<Result> {
    const { api, ledger, canWrite } = this.#parts;
    return preparedAction(async () => {
      if (!canWrite) throw new Failure('login_needed', `An API key can only read. ${LOG_IN}`);
      const { calls, warning = '', ...step } = await plan();
      const units = each.units * calls.length;
      await ledger.check({ ...each, units });
      return {
        ...step,
        requests: calls.map((call) => api.describe(call)),
        warning: `It costs ${units} quota units. ${warning}`.trim(),
      };
    });
  }

  /** The live chat in which that message or author was seen, or else all of them. */
  async #chatsOf(id: string | undefined): Promise<string[]> {
    const { follower, ledger, translator } = this.#parts;
    if (!follower.survey && (await ledger.unitsFor('reading')) < PAGE_UNITS)
      await follower.surveyFromReserve();
    await pollUntil(async () => follower.survey, Boolean, START_WAIT_MS);
    const live = follower.liveChatIds;
    if (live.length === 0)
      throw new Failure('not_live', 'No YouTube chat is known to be live. diagnose_service says more.');
    const seenIn = id && translator.chatOf.get(id);
    return seenIn && live.includes(seenIn) ? [seenIn] : live;
  }

  async #userId(user: UserRef): Promise<string> {
    if ('id' in user) return user.id;
    const id = this.#parts.translator.chatters.idOf(user.name);
    if (id) return id;
    throw new Failure(
      'not_found',
      'Nobody of that name has spoken on YouTube since the hub started. Pass messageId or userId instead.',
    );
  }
}
