// The only code that posts on X.
import { existsSync } from 'node:fs';
import { disclose, killFilePath } from '@streamcrew/chat-core';
import { type Action, errorCode, Failure, messageOf } from '@streamcrew/safety';
import type { Call } from '../api/client.ts';
import type { Credential } from '../api/credentials.ts';
import { statusOf } from '../api/failures.ts';
import { fieldOf, toPage } from '../api/wire.ts';
import { compareIds } from '../ids.ts';
import type { Session } from '../session.ts';
import { PRICES, toDollars } from '../spend/prices.ts';
import { issueApproval, useApproval } from './approvals.ts';
import { describeGate, requireOpen, requireTurn } from './gates.ts';
import { hasLink, requireFitsPost } from './text.ts';

/** All ids are digits. */
export interface ReplyOrder {
  postId: string;
  text: string;
  targetAuthorId?: string;
  mentionedUserIds?: string[];
  excludeReplyUserIds?: string[];
  approvalId?: string;
}

export async function reply(session: Session, order: ReplyOrder): Promise<Action> {
  const { environment, settings, api, ledger } = session;
  const { text } = disclose(environment.redactor.text(order.text), Infinity);
  requireFitsPost(text);
  const excluded = await exclusionsOf(session, order);
  const body = {
    text,
    reply: {
      in_reply_to_tweet_id: order.postId,
      exclude_reply_user_ids: excluded.length > 0 ? excluded : undefined,
    },
  };
  const call: Call = { topic: 'replies', method: 'POST', path: '/2/tweets', body };
  const subject = { body, account: authorOf(session)?.identity };
  const ware = hasLink(text) ? 'replyWithLink' : 'reply';
  const cost_usd = toDollars(PRICES[ware]);

  return {
    preview: async () => ({
      ...describeGate(obstacleIn(session)),
      approval_id: await issueApproval(environment, subject),
      as: settings.replyAs,
      cost_usd,
      warning: 'A reply is public, and cannot be taken back from here.',
      requests: [api.describe(call)],
    }),
    async perform(signal) {
      requireOpen(obstacleIn(session));
      await useApproval(environment, order.approvalId ?? '', subject);
      const posted = await ledger.buy({
        each: PRICES[ware],
        least: 1,
        most: 1,
        async call() {
          await requireTurn(session, 'replies');
          // The wait for the ledger can be long.
          requireOpen(signal?.aborted ? 'The call was cancelled.' : obstacleIn(session));
          return post(session, call);
        },
        bought: ({ post_id: id }) => [{ ware, id }],
      });
      return { dry_run: false, ...posted, cost_usd };
    },
  };
}

function authorOf({ settings, credentials }: Session): Credential | undefined {
  return settings.replyAs === 'user' ? credentials.user : credentials.botAccount;
}

function obstacleIn(session: Session): string | undefined {
  const { settings, environment } = session;
  if (!settings.canReply) return 'Replies are off. The user must set X_REPLY_WRITE=1, exactly.';
  if (!authorOf(session)) {
    const variable = settings.replyAs === 'user' ? 'X_USER_ACCESS_TOKEN' : 'X_BOT_USER_ACCESS_TOKEN';
    return `Replies need ${variable}, or \`streamcrew login x\`.`;
  }
  if (!settings.cap) return 'Replies need X_STREAM_CREDIT_CAP_USD.';
  const killFile = killFilePath(environment);
  return existsSync(killFile) ? `The kill switch is on, for as long as ${killFile} exists.` : undefined;
}

/** X tags everyone in the thread unless it is told not to. */
async function exclusionsOf({ state }: Session, order: ReplyOrder): Promise<string[]> {
  const mentioned = order.mentionedUserIds ?? (await state.readSettled()).bystanders[order.postId] ?? [];
  const excluded = order.excludeReplyUserIds ?? mentioned.filter((id) => id !== order.targetAuthorId);
  return [...new Set(excluded)].sort(compareIds);
}

async function post(session: Session, call: Call): Promise<{ status: number; post_id: string }> {
  const { status, body } = await session.api.send(authorOf(session), call).catch((error: unknown) => {
    throw explain(error);
  });
  const id = fieldOf(toPage(body).data[0], 'id');
  if (typeof id !== 'string') throw outcomeUnknown(`X answered ${status} with no post id.`);
  return { status, post_id: id };
}

function explain(error: unknown): unknown {
  const status = statusOf(error) ?? 0;
  if (status >= 500 || errorCode(error) === 'unreachable') return outcomeUnknown(messageOf(error));
  if (status !== 403) return error;
  return new Failure(
    'platform_refused',
    `${messageOf(error)} X allows a reply only if the post's author mentioned or quoted the replying account, and the token needs the scope tweet.write.`,
    { status },
  );
}

function outcomeUnknown(cause: string): Failure {
  return new Failure(
    'outcome_unknown',
    `${cause} It is unknown whether the reply was posted, so it was not retried and its cost is counted. Look on X.`,
  );
}
