import type { StoredMessage } from '@streamcrew/chat-core';
import type { Redactor } from '@streamcrew/safety';
import { isEmoteAddress } from './emote-hosts.ts';
import type { ExtraEmotes } from './extra-emotes.ts';
import type { FeedEmote, FeedMessage, Role } from './feed-types.ts';

const COLOR = /^#[\da-f]{6}$/i;
const MOST_EMOTES = 60;

/** A replayed or late message has been on its platform's screen since it was said. */
export function ageOf({ time, received, details: { origin } }: StoredMessage): number {
  const since = origin === 'history' || origin === 'late' ? Math.min(time, received) : received;
  return Math.max(0, Date.now() - since);
}

export function toFeedMessage(
  message: StoredMessage,
  role: Role,
  redactor: Redactor,
  extra: ExtraEmotes,
): FeedMessage {
  const { seq, id, service, channel, kind, time, authorId, authorName, text, details } = message;
  const { color = '', badges, amount, tier, origin, first, action, edited, replyTo, emotes = [] } = details;
  const own = emotes.filter(({ url }) => isEmoteAddress(url));
  const emoteOf = (word: string): FeedEmote | undefined => {
    const emote = own.find(({ code }) => code === word);
    return emote ? { ...emote, set: 'platform' } : extra.get(word);
  };
  return redactor.redact({
    key: seq,
    service,
    kind,
    time,
    ageMs: ageOf(message),
    authorName,
    // Redacted while whole, as a secret could straddle two parts.
    parts: partsOf(redactor.text(text), emoteOf),
    color: COLOR.test(color) ? color : undefined,
    badges,
    amount,
    tier,
    origin,
    first,
    action,
    edited,
    ...(role === 'operator' && { id, authorId, channel, replyToName: replyTo?.authorName }),
  });
}

function partsOf(text: string, emoteOf: (word: string) => FeedEmote | undefined): FeedMessage['parts'] {
  const parts: FeedMessage['parts'] = [];
  let end = 0;
  let emotes = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const emote = emoteOf(word);
    if (!emote) continue;
    parts.push(text.slice(end, index), emote);
    end = index + word.length;
    if (++emotes === MOST_EMOTES) break;
  }
  return [...parts, text.slice(end)].filter((part) => part !== '');
}
