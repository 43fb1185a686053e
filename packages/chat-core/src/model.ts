export const KINDS = [
  'message',
  'subscription',
  'gift',
  'cheer',
  'donation',
  'raid',
  'follow',
  'redemption',
  'notice',
] as const;
export type Kind = (typeof KINDS)[number];

/** Why a message is not a viewer speaking here and now. Such a message is shown, but is never privileged. */
export type Origin = 'history' | 'late' | 'partner' | 'tool';

export interface Amount {
  value: number;
  /** `bits`, `subs`, `months`, `viewers`, `points`, or a currency code. */
  unit: string;
}

export interface Emote {
  code: string;
  url: string;
}

/** What a message has only where it applies. */
export interface Details {
  origin?: Origin;
  /** Sent by the broadcaster or a moderator of this channel. */
  privileged?: true;
  badges?: string[];
  color?: string;
  /** Each emote in the text, once. */
  emotes?: Emote[];
  replyTo?: { id?: string; authorName?: string };
  amount?: Amount;
  tier?: string;
  /** The author's first message in this channel. */
  first?: true;
  /** Sent with `/me`. */
  action?: true;
  edited?: true;
  /** An event that a timeout or a cleared chat took off the screen. History keeps that it happened. */
  offScreen?: true;
}

/** One event on any platform. Subscriptions, raids and the like are messages with a `kind`. */
export interface ChatMessage {
  /** Made by `qualify`, as is `authorId`, so that no two platforms share one. */
  id: string;
  service: string;
  channel: string;
  kind: Kind;
  /** The platform's time, in epoch milliseconds. */
  time: number;
  authorId: string;
  authorName: string;
  text: string;
  details: Details;
}

/** A moderator's act, which takes messages down. `removal` is a timeout or a ban, where the platform does not say. */
export type Takedown = { service: string; channel: string; time: number } & (
  | { action: 'delete'; messageId: string; authorName?: string }
  | { action: 'timeout' | 'ban' | 'removal'; authorId: string; authorName?: string }
  | { action: 'clear'; authorName?: undefined }
);

export type ChatEvent = ChatMessage | Takedown;

export type ConnectionState = 'not_connected' | 'connecting' | 'waiting_for_live' | 'connected';

export function qualify(service: string, platformId: string): string {
  return `${service}_${platformId}`;
}

/** The platform's own id. Undefined if `id` is empty or of another platform. */
export function unqualify(service: string, id: string): string | undefined {
  return (id.startsWith(`${service}_`) && id.slice(service.length + 1)) || undefined;
}

/** A platform id as callers spell it. Other chat tools call X `xcom`. */
export function serviceId(name: string): string {
  const id = name.trim().toLowerCase();
  return id === 'xcom' ? 'x' : id;
}
