import {
  type ChatMessage,
  compact,
  type CompactMessage,
  type Digest,
  digest,
  type Filter,
  type Highlights,
  highlights,
  jsonBytes,
  UNTRUSTED,
} from '@streamcrew/chat-core';
import type { Hub } from '../hub.ts';

/** Its `service` is a platform id, or `platform:channel`. */
export type ReadFilter = Omit<Filter, 'channel' | 'exceptChannels'>;

export interface PageQuery extends ReadFilter {
  count: number;
  afterId?: string;
  /** For the messages as JSON. A page that this cuts short still has a true `lastId` and `hasMore`. */
  maxBytes: number;
}

export interface Page {
  messages: CompactMessage[];
  lastId: string;
  hasMore: boolean;
  /** How many of the latest `count` were left out, from the old end, to fit. */
  olderLeftOut?: number;
  /** `afterId` is no longer held, so these are the latest messages and some may have been missed. */
  cursorLost?: true;
  untrusted?: string;
}

/** Covers the event that `wait` wraps each message in. */
const ENTRY_OVERHEAD_BYTES = 32;

interface Measured {
  shown: CompactMessage;
  bytes: number;
}

/** The history hands the same objects to all who follow every line, so each is prepared once. */
const measured = new WeakMap<ChatMessage, Measured>();

export function messages(hub: Hub, query: PageQuery): Page {
  return pageAfter(hub, query, query.afterId ? hub.history.seqOf(query.afterId) : undefined);
}

/** The oldest matches after a `seq` or, with none, the latest. */
export function pageAfter(
  hub: Hub,
  { count, maxBytes, ...query }: PageQuery,
  after: number | undefined,
): Page {
  const filter = resolve(hub, query);
  if (after === undefined) {
    const found = hub.history.find(filter, count);
    const kept = fit(hub, found.toReversed(), maxBytes).reverse();
    const olderLeftOut = found.length - kept.length || undefined;
    return {
      ...labelled(kept),
      lastId: hub.history.head().id,
      hasMore: false,
      olderLeftOut,
      cursorLost: query.afterId ? true : undefined,
    };
  }
  const found = hub.history.find(filter, count + 1, after);
  const kept = fit(hub, found.slice(0, count), maxBytes);
  const hasMore = kept.length < found.length;
  return {
    ...labelled(kept),
    lastId: (hasMore && found[kept.length - 1]?.id) || hub.history.head().id,
    hasMore,
  };
}

export function selected(hub: Hub): Pick<Page, 'messages' | 'untrusted'> {
  return labelled(hub.history.selected().map((message) => show(hub, message)));
}

export function readDigest(hub: Hub, query: ReadFilter & { since: number; until: number }): Promise<Digest> {
  return digest(hub.history, ownUnlessNamed(hub, query), hub.environment.redactor);
}

export function readHighlights(
  hub: Hub,
  query: ReadFilter & { until: number; count: number; streamStart?: number; pace?: boolean },
): Promise<Highlights> {
  return highlights(hub.history, ownUnlessNamed(hub, query));
}

export function show(hub: Hub, message: ChatMessage): CompactMessage {
  return compact(message, hub.connections.isAmbiguous(message));
}

function resolve<Query extends ReadFilter>(hub: Hub, query: Query): Query & Filter {
  const scope = hub.connections.scope(query.service);
  hub.connections.refuseMisspelt(scope.service);
  return { ...query, ...scope };
}

/** A summary does not say which channel each figure is from, so someone else's chat counts only when it is named. */
function ownUnlessNamed<Query extends ReadFilter>(hub: Hub, query: Query): Query & Filter {
  const filter = resolve(hub, query);
  const others = hub.connections.all.filter(({ instanceId, service }) => instanceId !== service);
  return filter.channel ? filter : { ...filter, exceptChannels: others.map(({ instanceId }) => instanceId) };
}

/** Measures each message as it will leave, redacted. The first always goes in, so that a cursor always moves. */
function fit(hub: Hub, found: readonly ChatMessage[], maxBytes: number): CompactMessage[] {
  const kept: CompactMessage[] = [];
  let room = maxBytes;
  for (const message of found) {
    const { shown, bytes } = measured.get(message) ?? measure(hub, message);
    room -= bytes + ENTRY_OVERHEAD_BYTES;

    if (room < 0 && kept.length > 0) break;
    kept.push(shown);
  }
  return kept;
}

function measure(hub: Hub, message: ChatMessage): Measured {
  const shown = hub.environment.redactor.redact(show(hub, message));
  const entry = { shown, bytes: jsonBytes(shown) };
  measured.set(message, entry);
  return entry;
}

function labelled(shown: CompactMessage[]): Pick<Page, 'messages' | 'untrusted'> {
  return { untrusted: shown.length > 0 ? UNTRUSTED : undefined, messages: shown };
}
