import { type Connection, type Moderation, unqualify, type UserRef } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import type { Hub } from '../hub.ts';
import { platformMessage, targetsOf } from './targets.ts';

export interface ModerationRequest {
  action: Moderation['action'];
  service?: string;
  messageId?: string;
  userId?: string;
  userName?: string;
  durationSec?: number;
  reason?: string;
}

/** Turns a request into one exact order. Whatever is missing or ambiguous is an error, never a default. */
export function resolveModeration(
  hub: Hub,
  request: ModerationRequest,
): { connection: Connection; order: Moderation } {
  const { action, messageId, userId, userName, durationSec: seconds } = request;
  const reason = request.reason && hub.environment.redactor.text(request.reason);
  if (action === 'delete' && !messageId) throw refused('delete needs messageId.');
  if ([messageId, userId, userName].filter(Boolean).length !== 1)
    throw refused('Give exactly one of messageId, userId and userName.');
  if (action !== 'timeout' && seconds !== undefined)
    throw refused(`${action} takes no durationSec. Use timeout for a limited time.`);

  const message = messageId ? platformMessage(hub, messageId, request.service) : undefined;
  const connection = message?.connection ?? connectionOf(hub, request);
  if (action === 'delete') return { connection, order: { action, messageId: message?.platformId ?? '' } };

  const user = userName ? { name: userName } : userOf(connection, message?.authorId ?? userId ?? '');
  if (action !== 'timeout') return { connection, order: { action, user, reason } };
  if (seconds === undefined) throw refused('timeout needs durationSec.');
  return { connection, order: { action, user, seconds, reason } };
}

function connectionOf(hub: Hub, { service, userId }: ModerationRequest): Connection {
  const targets = targetsOf(hub, service, 'moderate');
  const [only, another] =
    targets.length > 1 && userId ? targets.filter((target) => unqualify(target.service, userId)) : targets;
  if (!only || another)
    throw refused(`Give service: ${targets.map(({ instanceId }) => instanceId).join(' or ')}.`);
  return only;
}

function userOf({ service }: Connection, authorId: string): UserRef {
  const id = unqualify(service, authorId);
  if (!id) throw refused(`userId must be a message's authorId, which starts with "${service}_".`);
  return { id };
}

function refused(message: string): Failure {
  return new Failure('bad_arguments', `${message} Nothing was sent.`);
}
