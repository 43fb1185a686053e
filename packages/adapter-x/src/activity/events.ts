import * as z from 'zod';
import { type Broadcast, broadcastId, isoTime, maybe, numericId, post, toPage, user } from '../api/wire.ts';
import { type Badge, fromChat, fromMention, type Item, type Stream, verifiedBadge } from '../reading/item.ts';

export type Activity =
  | { type: 'item'; item: Item; broadcastId?: string }
  | { type: 'removed'; messageId: string }
  | { type: 'started' | 'ended'; broadcast: Broadcast }
  | { type: 'revoked' };

const envelope = z.object({
  data: z.object({
    event_type: z.string(),
    filter: maybe(z.object({ user_id: z.string() })),
    created_at: maybe(isoTime),
    payload: z.unknown(),
    includes: z.unknown().optional(),
  }),
});

const chat = z.object({
  broadcast_id: maybe(broadcastId),
  message_id: numericId,
  message: z.string().min(1),
  author: maybe(z.object({ data: user })),
  reply_to: maybe(numericId),
  is_subscriber: maybe(z.boolean()),
  is_moderator: maybe(z.boolean()),
});
const removal = z.object({ message_id: numericId });
const change = z.object({
  broadcast_id: broadcastId,
  title: maybe(z.string()),
  event_timestamp_ms: maybe(z.number()),
});
const revocation = z.object({ user_id: z.string() });

/** Undefined for an event that is someone else's, of another type, or malformed. */
export function toActivity(value: unknown, stream: Stream): Activity | undefined {
  const event = envelope.safeParse(value).data?.data;
  if (!event || (event.filter && event.filter.user_id !== stream.userId)) return undefined;
  const { event_type: type, payload, includes } = event;

  switch (type) {
    case 'broadcast.chat': {
      const said = chat.safeParse(payload).data;
      return said && { type: 'item', item: chatItem(said, event.created_at), broadcastId: said.broadcast_id };
    }
    case 'broadcast.chat.remove': {
      const removed = removal.safeParse(payload).data;
      return removed && { type: 'removed', messageId: removed.message_id };
    }
    case 'broadcast.start':
    case 'broadcast.end': {
      const changed = change.safeParse(payload).data;
      if (!changed) return undefined;
      const broadcast = {
        id: changed.broadcast_id,
        title: changed.title,
        start_ms: changed.event_timestamp_ms,
      };
      return { type: type === 'broadcast.start' ? 'started' : 'ended', broadcast };
    }
    case 'post.mention.create':
    case 'post.reply.create': {
      const found = post.safeParse(payload).data;
      return found && { type: 'item', item: fromMention(found, toPage({ includes }).users, stream) };
    }
    case 'oauth.revoke':
      return revocation.safeParse(payload).data?.user_id === stream.userId ? { type: 'revoked' } : undefined;
    default:
      return undefined;
  }
}

function chatItem(said: z.output<typeof chat>, time = Date.now()): Item {
  const author = said.author?.data;
  const badges: Badge[] = verifiedBadge(author);
  if (said.is_subscriber) badges.push('subscriber');
  if (said.is_moderator) badges.push('moderator');
  const message = {
    id: said.message_id,
    text: said.message,
    created_at_ms: time,
    author_id: author?.id,
    author_username: author?.username,
    reply_to: said.reply_to,
  };
  return fromChat(message, badges);
}
