import { type Connection, type PlatformActions, unqualify } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import { HOW_TO_SET_UP } from '../connections.ts';
import type { Hub } from '../hub.ts';

/** `all` is the first channel of each platform that is switched on and has the `ability`. Other channels have to be named. */
export function targetsOf(
  { connections }: Hub,
  service = 'all',
  ability: keyof PlatformActions = 'send',
): Connection[] {
  if (service !== 'all') return [connections.get(service)];
  const own = connections.own();
  if (own.length === 0) throw new Failure('not_found', HOW_TO_SET_UP);
  const able = own.filter(
    ({ standing, adapter }) => standing.enabled && adapter.actions?.[ability] && !adapter.actions.isShut,
  );
  return able.length > 0 ? able : own;
}

export interface PlatformMessage {
  connection: Connection;
  platformId: string;
  authorId: string;
}

/** A stored message as its platform knows it. One that a tool added could name anybody, so it is refused. */
export function platformMessage({ history, connections }: Hub, id: string, service = 'all'): PlatformMessage {
  const message = history.get(id);
  if (!message) throw new Failure('not_found', 'No message has that id. get_messages lists the ids.', { id });
  const connection = connections.of(message);
  const platformId = unqualify(message.service, id);
  if (message.details.origin === 'tool' || !connection || !platformId) {
    throw new Failure('not_found', 'That message did not come from a channel that is followed now.', { id });
  }
  if (service !== 'all' && connections.get(service) !== connection) {
    throw new Failure('bad_arguments', `That message is from ${connection.instanceId}. Leave service out.`);
  }
  if (service === 'all' && !connections.own().includes(connection)) {
    throw new Failure(
      'bad_arguments',
      `That message is from another channel. To act there, pass service: "${connection.instanceId}".`,
    );
  }
  return { connection, platformId, authorId: message.authorId };
}
