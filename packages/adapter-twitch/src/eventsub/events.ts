import { type ChatEvent, type ChatMessage, type Details, qualify } from '@streamcrew/chat-core';
import {
  ANONYMOUS,
  counted,
  emote,
  type GiftBundles,
  isPrivileged,
  type Meaning,
  shownText,
  splitAction,
} from '../conventions.ts';
import { SERVICE } from '../settings.ts';
import type { Frame, Notice, WireEvent } from './wire.ts';

export const REDEMPTIONS = 'channel.channel_points_custom_reward_redemption.add';

export interface Context {
  bundles: GiftBundles;
  /** The subscription types in force. */
  subscribed: ReadonlySet<string>;
}

type Place = Pick<ChatMessage, 'service' | 'channel' | 'time'>;

/** Undefined for a notification that is no chat event. */
export function eventOfFrame(
  { metadata, payload: { subscription, event } }: Frame,
  context: Context,
): ChatEvent | undefined {
  if (!event) return undefined;
  const place = {
    service: SERVICE,
    channel: event.broadcaster_user_login?.toLowerCase() ?? '',
    time: Date.parse(metadata.message_timestamp) || Date.now(),
  };
  const authorName = event.target_user_name ?? undefined;

  switch (subscription?.type) {
    case 'channel.chat.message':
      return toMessage(place, event, meaningOfChat(event, context));
    case 'channel.chat.notification':
      return toMessage(place, event, meaningOfNotice(event, context.bundles));
    case 'channel.chat.message_delete':
      return { ...place, action: 'delete', messageId: qualify(SERVICE, event.message_id ?? ''), authorName };
    case 'channel.chat.clear_user_messages':
      return {
        ...place,
        action: 'removal',
        authorId: qualify(SERVICE, event.target_user_id ?? ''),
        authorName,
      };
    case 'channel.chat.clear':
      return { ...place, action: 'clear' };
    case 'channel.follow':
      // One id for each follower, so that following again and again is one event.
      return toAct(place, event, `follow_${event.broadcaster_user_id}_${event.user_id}`, 'followed.', {
        kind: 'follow',
      });
    case REDEMPTIONS: {
      // The viewer's words come as a chat message too. There a moderator can delete them, and here not.
      const act = `redeemed ${event.reward?.title}.`;
      return toAct(
        place,
        event,
        event.id ?? metadata.message_id,
        act,
        counted('redemption', event.reward?.cost, 'points'),
      );
    }
    default:
      return undefined;
  }
}

function meaningOfChat(event: WireEvent, { subscribed }: Context): Meaning {
  if (event.cheer) return counted('cheer', event.cheer.bits, 'bits');
  // With that subscription the redemption comes by itself, and must not count twice.
  return {
    kind: event.channel_points_custom_reward_id && !subscribed.has(REDEMPTIONS) ? 'redemption' : 'message',
  };
}

function meaningOfNotice(event: WireEvent, bundles: GiftBundles): Meaning | undefined {
  const type = event.notice_type ?? '';
  const notice = (event[type] ?? {}) as Notice;
  const plan = notice.is_prime ? 'Prime' : (notice.sub_tier ?? undefined);
  switch (type.replace('shared_chat_', '')) {
    case 'sub':
    case 'resub':
      return counted('subscription', notice.cumulative_months ?? 1, 'months', plan);
    case 'sub_gift':
      return bundles.gift(notice.community_gift_id ?? undefined, Boolean(notice.community_gift_id), plan);
    case 'community_sub_gift':
      return bundles.bundle(notice.id ?? undefined, notice.total, plan);
    case 'raid':
      return counted('raid', notice.viewer_count, 'viewers');
    case 'charity_donation': {
      const { value = 0, decimal_place: place, decimal_places: places, currency = '' } = notice.amount ?? {};
      return counted('donation', value / 10 ** (place ?? places ?? 2), currency);
    }
    default:
      return { kind: 'notice' };
  }
}

function toMessage(place: Place, event: WireEvent, meaning: Meaning | undefined): ChatMessage | undefined {
  if (!meaning || !event.message_id) return undefined;
  const { kind, ...counts } = meaning;
  const userId = event.chatter_user_id ?? ANONYMOUS.id;
  const channelId = event.broadcaster_user_id ?? undefined;
  const isPartner = (event.source_broadcaster_user_id ?? channelId) !== channelId;
  const badges = event.badges?.length ? event.badges.map((badge) => badge.set_id) : undefined;
  const { text, action } = splitAction(event.message?.text ?? '');
  return {
    ...place,
    id: qualify(SERVICE, event.message_id),
    kind,
    authorId: qualify(SERVICE, userId),
    authorName: event.chatter_user_name || event.chatter_user_login || ANONYMOUS.name,
    text: shownText(text, event.system_message ?? undefined),
    details: {
      origin: isPartner ? 'partner' : undefined,
      privileged: (!isPartner && isPrivileged(userId, channelId, badges)) || undefined,
      badges,
      color: event.color || undefined,
      emotes: emotesOf(event),
      replyTo: event.reply
        ? { id: qualify(SERVICE, event.reply.parent_message_id), authorName: event.reply.parent_user_name }
        : undefined,
      ...counts,
      first: event.message_type === 'user_intro' || undefined,
      action,
    },
  };
}

function emotesOf({ message }: WireEvent): Details['emotes'] {
  const codes = new Map(
    (message?.fragments ?? []).flatMap((part) => (part.emote ? [[part.emote.id, part.text] as const] : [])),
  );
  return codes.size > 0 ? Array.from(codes, ([id, code]) => emote(id, code)) : undefined;
}

/** Something that a viewer did outside chat. */
function toAct(
  place: Place,
  event: WireEvent,
  id: string,
  act: string,
  { kind, amount }: Meaning,
): ChatMessage {
  const authorName = event.user_name ?? ANONYMOUS.name;
  return {
    ...place,
    id: qualify(SERVICE, id),
    kind,
    authorId: qualify(SERVICE, event.user_id ?? ANONYMOUS.id),
    authorName,
    text: shownText(act, authorName),
    details: { amount },
  };
}
