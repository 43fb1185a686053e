// What the hub sends to its pages. Browser code imports this file, so it holds types alone.
import type { Amount, ConnectionState, Kind, Origin } from '@streamcrew/chat-core/model';

export type { Amount, ConnectionState, Kind };

/** An overlay is told what is on screen, and nothing more. */
export type Role = 'overlay' | 'operator';

export type EmoteSet = 'platform' | 'bttv' | 'ffz' | '7tv';

export interface FeedEmote {
  code: string;
  url: string;
  set: EmoteSet;
}

export interface FeedMessage {
  /** Its place in the order of arrival. It names the message until the next reset. */
  key: number;
  service: string;
  kind: Kind;
  /** The platform's time, in epoch milliseconds. */
  time: number;
  /** How long it had been showing when this update was sent. */
  ageMs: number;
  authorName: string;
  parts: (string | FeedEmote)[];
  /** Always `#rrggbb`. */
  color?: string;
  badges?: string[];
  amount?: Amount;
  tier?: string;
  origin?: Origin;
  first?: true;
  action?: true;
  edited?: true;
  /** These four are for the operator alone. */
  id?: string;
  authorId?: string;
  channel?: string;
  replyToName?: string;
}

export interface Viewers {
  /** The sum of the counts that are known. Null if none is. */
  total: number | null;
  /** Some platform's count is missing from the sum. */
  isPartial: boolean;
  services: { service: string; viewers: number | null }[];
}

export interface FeedConnection {
  instanceId: string;
  service: string;
  channel: string;
  enabled: boolean;
  connectionState: ConnectionState;
  viewers: number | null;
  live?: boolean;
  problem?: string;
}

/** One WebSocket frame. What is absent has not changed. */
export interface FeedUpdate {
  /**
   * Forget every message, search results too: `messages` is the whole window. So begins each connection, and so is
   * a takedown told that is too large to list.
   */
  reset?: true;
  /** With a reset: the chat is made up. */
  demo?: true;
  /** To append, oldest first. */
  messages?: FeedMessage[];
  /** To replace the message with the same key, where that is showing. */
  edited?: FeedMessage[];
  /** The keys of messages that are gone. */
  removed?: number[];
  /** The last is the one on screen. An overlay gets no other. */
  featured?: FeedMessage[];
  viewers?: Viewers;
  /** For overlays: events that have just happened. */
  alerts?: FeedMessage[];
  /** For overlays, with a reset: the recent events that still stand. They are not to be raised. */
  standingAlerts?: FeedMessage[];
  /** For the operator: the id of every message taken down or edited, however old. */
  amendedIds?: string[];
  /** For the operator. */
  connections?: FeedConnection[];
}

export type OverlayName = 'chat' | 'featured' | 'viewers' | 'alerts';
export type Theme = 'dark' | 'light' | 'outline' | 'neon';

/** Named as in an overlay's address, and in the tool that adds one. */
export interface OverlayOptions {
  theme?: Theme;
  /** Of the text, in pixels. */
  size?: number;
  /** Seconds on screen. */
  fade?: number;
  hide_bots?: boolean;
  hide_commands?: boolean;
  hide_users?: string[];
  emotes?: EmoteSet[];
}
