import {
  type ChatEvent,
  Chatters,
  type Details,
  type Kind,
  type Origin,
  qualify,
  Recent,
} from '@streamcrew/chat-core';
import type { Author, ChatItem, Payment, Snippet } from '../api/wire.ts';
import { SERVICE } from '../service.ts';

const REMEMBERED_GIFTS = 500;
const REMEMBERED_IDS = 10_000;
/** A combo's steps share one id, so ours add the count after this. */
const COMBO_MARK = '~';
const BADGES = [
  ['isChatOwner', 'broadcaster'],
  ['isChatModerator', 'moderator'],
  ['isChatSponsor', 'member'],
  ['isVerified', 'verified'],
] as const;

type Meaning = { kind: Kind; text?: string; comboStep?: number } & Pick<Details, 'amount' | 'tier'>;

export function withoutComboStep(messageId: string): string {
  return messageId.split(COMBO_MARK)[0] ?? messageId;
}

/** Turns chat items into events, and remembers what moderation and replies need to know of them. */
export class Translator {
  readonly chatters = new Chatters();
  /** The chat in which a message, or an author's latest one, was seen. */
  readonly chatOf = new Recent<string>(REMEMBERED_IDS);
  readonly #channel: string;
  /** How many gifts of each bundle or combo have been counted. */
  readonly #counted = new Recent<number>(REMEMBERED_GIFTS);

  constructor(channel: string) {
    this.#channel = channel;
  }

  /** Undefined for an item with nothing to show. */
  eventOf(
    item: ChatItem,
    chatId: string,
    originAt: (time: number) => Origin | undefined,
  ): ChatEvent | undefined {
    const { id, snippet, authorDetails: author = {} } = item;
    if (!id || !snippet) return undefined;
    const place = {
      service: SERVICE,
      channel: this.#channel,
      time: Date.parse(snippet.publishedAt ?? '') || Date.now(),
    };

    const deletedId =
      snippet.type === 'tombstone'
        ? id
        : (snippet.messageDeletedDetails?.deletedMessageId ??
          snippet.messageRetractedDetails?.retractedMessageId);
    if (deletedId) return { ...place, action: 'delete', messageId: qualify(SERVICE, deletedId) };

    // The item's author is the moderator.
    const { banType, bannedUserDetails: banned } = snippet.userBannedDetails ?? {};
    if (banned?.channelId) {
      const action = banType?.toLowerCase() === 'permanent' ? 'ban' : 'timeout';
      return {
        ...place,
        action,
        authorId: qualify(SERVICE, banned.channelId),
        authorName: banned.displayName,
      };
    }

    const authorId = author.channelId ?? snippet.authorChannelId;
    const meaning = this.#meaningOf(id, snippet);
    if (!meaning || !authorId) return undefined;
    const { kind, text, comboStep, ...counts } = meaning;
    const authorName = author.displayName ?? authorId;
    if (typeof authorName === 'string') this.chatters.saw(authorId, authorName);
    this.chatOf.set(id, chatId).set(authorId, chatId);
    return {
      ...place,
      id: qualify(SERVICE, comboStep ? `${id}${COMBO_MARK}${comboStep}` : id),
      kind,
      authorId: qualify(SERVICE, authorId),
      authorName,
      text: text || (snippet.displayMessage ?? ''),
      details: { ...standingOf(author, originAt(place.time)), ...counts },
    };
  }

  #meaningOf(id: string, snippet: Snippet): Meaning | undefined {
    switch (snippet.type) {
      case 'textMessageEvent':
        return { kind: 'message', text: snippet.textMessageDetails?.messageText };
      case 'superChatEvent':
      case 'superStickerEvent':
        return donation(snippet.superChatDetails ?? snippet.superStickerDetails ?? {});
      case 'newSponsorEvent':
        return {
          kind: 'subscription',
          amount: amountOf(1, 'months'),
          tier: snippet.newSponsorDetails?.memberLevelName,
        };
      case 'memberMilestoneChatEvent': {
        const {
          memberMonth,
          memberLevelName: tier,
          userComment: text,
        } = snippet.memberMilestoneChatDetails ?? {};
        return { kind: 'subscription', text, amount: amountOf(memberMonth, 'months'), tier };
      }
      case 'membershipGiftingEvent': {
        const { giftMembershipsCount: count = 1, giftMembershipsLevelName: tier } =
          snippet.membershipGiftingDetails ?? {};
        this.#counted.set(id, count);
        return { kind: 'gift', amount: amountOf(count, 'subs'), tier };
      }
      case 'giftMembershipReceivedEvent': {
        const bundleId = snippet.giftMembershipReceivedDetails?.associatedMembershipGiftingMessageId ?? '';
        return this.#counted.has(bundleId) ? undefined : { kind: 'notice' };
      }
      case 'giftEvent':
        return this.#comboStep(id, snippet.giftDetails);
      default:
        return snippet.displayMessage ? { kind: 'notice' } : undefined;
    }
  }

  /** Counts only the gifts that the combo has gained. */
  #comboStep(
    id: string,
    { jewelsAmount = 0, comboCount = 1 }: Snippet['giftDetails'] = {},
  ): Meaning | undefined {
    const count = Math.max(1, comboCount);
    const gained = count - (this.#counted.get(id) ?? 0);
    if (gained <= 0) return undefined;
    this.#counted.set(id, count);
    return {
      kind: 'cheer',
      amount: amountOf(gained * jewelsAmount, 'jewels'),
      comboStep: count > 1 ? count : undefined,
    };
  }
}

function donation({
  amountMicros,
  currency = '',
  userComment,
  superStickerMetadata: sticker,
}: Payment): Meaning {
  return {
    kind: 'donation',
    text: sticker?.altText ? `[sticker: ${sticker.altText}]` : userComment,
    amount: amountOf(Number(amountMicros) / 1_000_000, currency),
  };
}

function amountOf(value: number | undefined, unit: string): Details['amount'] {
  return value !== undefined && value > 0 ? { value, unit } : undefined;
}

function standingOf(author: Author, origin: Origin | undefined): Details {
  const badges = BADGES.filter(([flag]) => author[flag] === true).map(([, badge]) => badge);
  const isPrivileged = !origin && (author.isChatOwner === true || author.isChatModerator === true);
  return { origin, privileged: isPrivileged || undefined, badges: badges.length > 0 ? badges : undefined };
}
