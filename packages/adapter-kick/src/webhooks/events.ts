import {
  type Amount,
  type ChatEvent,
  type Details,
  type Emote,
  type Kind,
  qualify,
} from '@streamcrew/chat-core';
import { SERVICE } from '../service.ts';
import type { Payload, User } from './wire.ts';

/** A command that ran later than this would take the streamer by surprise. */
const LATE_MS = 2 * 60_000;
const EMOTE = /\[emote:(\d{1,20}):([^\][]{1,100})\]/g;

/** The type's header is not signed, so a body must show that it is of that type. */
const SHAPES = new Map<string, (body: Payload) => unknown>([
  [
    'chat.message.sent',
    (body) => typeof body.message_id === 'string' && typeof body.content === 'string' && body.sender,
  ],
  ['channel.followed', (body) => body.follower],
  ['channel.subscription.new', (body) => body.subscriber],
  ['channel.subscription.renewal', (body) => body.subscriber],
  ['channel.subscription.gifts', (body) => Array.isArray(body.giftees)],
  ['channel.reward.redemption.updated', (body) => body.id && body.redeemer && body.reward],
  ['kicks.gifted', (body) => body.gift],
  ['livestream.status.updated', (body) => typeof body.is_live === 'boolean'],
  ['livestream.metadata.updated', (body) => typeof body.metadata?.title === 'string'],
  ['moderation.banned', (body) => body.banned_user?.user_id && body.metadata],
]);

export const EVENT_TYPES = [...SHAPES.keys()];

/** A webhook that has passed every check. */
export interface Delivery {
  id: string;
  type: string;
  sentAt: number;
  body: Payload;
}

interface Meaning {
  id: string;
  kind: Kind;
  user: User | null | undefined;
  text: string;
  details?: Details;
}

export function fitsType(type: string, body: Payload): boolean {
  return Boolean(SHAPES.get(type)?.(body));
}

/** Other events go by a ULID or an id of our own, which Kick's chat does not know. */
export function isChatMessageId(id: string): boolean {
  return !/^(?:follow_|[0-9A-Z]{26}$)/.test(id);
}

/** Undefined for a delivery that is no chat event. */
export function eventOf(delivery: Delivery, channel: string, now: number): ChatEvent | undefined {
  const { type, body, sentAt } = delivery;
  const time = Date.parse(body.created_at ?? body.redeemed_at ?? body.metadata?.created_at ?? '') || sentAt;
  const place = { service: SERVICE, channel, time };
  if (type === 'moderation.banned')
    return { ...place, action: body.metadata?.expires_at ? 'timeout' : 'ban', ...authorOf(body.banned_user) };

  const meaning = meaningOf(delivery);
  if (!meaning) return undefined;
  const { id, kind, user, text, details } = meaning;
  const isLate = Math.max(now, sentAt) - time > LATE_MS;
  return {
    ...place,
    id: qualify(SERVICE, id),
    kind,
    ...authorOf(user),
    text,
    details: { ...details, ...(isLate && { origin: 'late', privileged: undefined }) },
  };
}

function meaningOf({ id, type, body }: Delivery): Meaning | undefined {
  const act = (kind: Kind, user: Meaning['user'], deed: string, amount?: Amount): Meaning => ({
    id,
    kind,
    user,
    text: `${authorOf(user).authorName} ${deed}`.trimEnd(),
    details: { amount },
  });

  switch (type) {
    case 'chat.message.sent':
      return chatMessage(body);
    case 'channel.followed':
      // One id for each follower, so that following again and again is one event.
      return {
        ...act('follow', body.follower, 'followed.'),
        id: `follow_${body.broadcaster?.user_id}_${body.follower?.user_id}`,
      };
    case 'channel.subscription.new':
    case 'channel.subscription.renewal':
      return act('subscription', body.subscriber, type.endsWith('new') ? 'subscribed.' : 'resubscribed.', {
        value: body.duration ?? 1,
        unit: 'months',
      });
    case 'channel.subscription.gifts': {
      const value = body.giftees?.length ?? 0;
      return act('gift', body.gifter, `gifted ${value} ${value === 1 ? 'sub' : 'subs'}.`, {
        value,
        unit: 'subs',
      });
    }
    case 'kicks.gifted': {
      const { amount: value = 0, message } = body.gift ?? {};
      return act('cheer', body.sender, `sent ${value} KICKs. ${message ?? ''}`, { value, unit: 'kicks' });
    }
    case 'channel.reward.redemption.updated': {
      if (body.status === 'rejected') return undefined;
      const { title, cost: value = 0 } = body.reward ?? {};
      // Each change of status is delivered, and the redemption's own id makes them one event.
      return {
        ...act('redemption', body.redeemer, `redeemed ${title}. ${body.user_input ?? ''}`, {
          value,
          unit: 'points',
        }),
        id: body.id ?? id,
      };
    }
    default:
      return undefined;
  }
}

function chatMessage({
  message_id: id = '',
  sender,
  broadcaster,
  content = '',
  replies_to: parent,
}: Payload): Meaning {
  const badges = sender?.identity?.badges?.map((badge) => badge.type) ?? [];
  const emotes = new Map<string, Emote>();
  const text = content.replace(EMOTE, (_markup, emoteId: string, code: string) => {
    emotes.set(code, { code, url: `https://files.kick.com/emotes/${emoteId}/fullsize` });
    return code;
  });
  return {
    id,
    kind: 'message',
    user: sender,
    text,
    details: {
      privileged: sender?.user_id === broadcaster?.user_id || badges.includes('moderator') || undefined,
      badges: badges.length > 0 ? badges : undefined,
      color: sender?.identity?.username_color || undefined,
      emotes: emotes.size > 0 ? [...emotes.values()] : undefined,
      replyTo: parent?.message_id
        ? { id: qualify(SERVICE, parent.message_id), authorName: parent.sender?.username ?? undefined }
        : undefined,
    },
  };
}

function authorOf(user: User | null | undefined): { authorId: string; authorName: string } {
  return {
    authorId: qualify(SERVICE, String(user?.user_id ?? 'anonymous')),
    authorName: user?.username ?? 'Anonymous',
  };
}
