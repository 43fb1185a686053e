// Adapters take a platform's JSON at its word. What it gets wrong stops here, and costs one item at most.
import { Failure } from '@streamcrew/safety';
import type { ChatEvent, Details } from '../model.ts';
import type { Sink, StreamStatus } from './adapter.ts';

/** Tools take no longer id or name. */
const LONGEST_NAME = 200;
/** The longest post on X. */
const LONGEST_TEXT = 25_000;
const MOST_BADGES = 50;
const LARGEST_COUNT = 1e12;
const FURTHEST_AHEAD_MS = 86_400_000;

export const SKIPPED = 'Skipped an item that is not in the form that the platform documents.';

/** Reads one item. Only a Failure, which an adapter throws on purpose, ends the connection. */
export function skipIfMalformed(sink: Sink, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (error instanceof Failure) throw error;
    sink.log('warning', SKIPPED);
  }
}

/** The event as the history and its readers can take it. Undefined if it has no usable id or text. */
export function soundEvent(event: ChatEvent): ChatEvent | undefined {
  const time = soundTime(event.time) ?? Date.now();
  const channel = soundText(event.channel) ?? '';
  const authorName = soundText(event.authorName);
  if ('action' in event) {
    if (event.action === 'clear') return { ...event, time, channel };
    const target = event.action === 'delete' ? event.messageId : event.authorId;
    return isId(target) ? { ...event, time, channel, authorName } : undefined;
  }
  const text = soundText(event.text, LONGEST_TEXT);
  if (!isId(event.id) || !isId(event.authorId) || authorName === undefined || text === undefined)
    return undefined;
  return { ...event, time, channel, authorName, text, details: soundDetails(event.details) };
}

export function soundStatus({ live, viewers, startedAt, title, category }: StreamStatus): StreamStatus {
  return {
    live,
    viewers: isCount(viewers) ? viewers : undefined,
    startedAt: soundTime(startedAt),
    title: soundText(title, LONGEST_TEXT),
    category: soundText(category),
  };
}

function soundDetails(details: Details): Details {
  const { badges, color, emotes, replyTo, amount, tier } = details;
  return {
    ...details,
    badges: badges?.slice(0, MOST_BADGES).filter(isId),
    color: soundText(color),
    emotes: emotes?.filter(({ code, url }) => isId(code) && isId(url)),
    replyTo: replyTo && { id: soundText(replyTo.id), authorName: soundText(replyTo.authorName) },
    amount: amount && isCount(amount.value) && isId(amount.unit) ? amount : undefined,
    tier: soundText(tier),
  };
}

/** SQLite ends a text at a NUL, and OBS drops the connection at half of an emoji. */
function soundText(value: unknown, longest = LONGEST_NAME): string | undefined {
  if (typeof value !== 'string') return undefined;
  const isSound = value.length <= longest && !value.includes('\0') && value.isWellFormed();
  return isSound ? value : value.slice(0, longest).replaceAll('\0', '').toWellFormed();
}

function isId(value: unknown): boolean {
  return value !== undefined && soundText(value) === value;
}

function isCount(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= LARGEST_COUNT;
}

function soundTime(time: unknown): number | undefined {
  const isPlausible = typeof time === 'number' && time > 0 && time < Date.now() + FURTHEST_AHEAD_MS;
  return isPlausible ? Math.round(time) : undefined;
}
