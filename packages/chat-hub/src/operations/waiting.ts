import type { Arrivals, CompactMessage } from '@streamcrew/chat-core';
import type { Hub, StateEvent } from '../hub.ts';
import { type Page, pageAfter, type PageQuery } from './reading.ts';

export const EVENT_TYPES = ['message', 'service_state'] as const;

export interface WaitQuery extends PageQuery {
  types: readonly (typeof EVENT_TYPES)[number][];
  /** In epoch milliseconds, so that a call that moves to a new owner still ends on time. */
  deadline: number;
}

export interface Waited extends Omit<Page, 'messages'> {
  events: ({ type: 'message'; message: CompactMessage } | StateEvent)[];
  timedOut: boolean;
}

/** A long poll. Messages are always read from the history, so a caller's cursor is all the state there is. */
export async function wait(
  hub: Hub,
  { types, deadline, ...query }: WaitQuery,
  signal: AbortSignal,
): Promise<Waited> {
  const { history, news } = hub;
  const wantsMessages = types.includes('message');
  const states: StateEvent[] = [];
  let after = query.afterId ? history.seqOf(query.afterId) : history.head().seq;
  let wake = (): void => {};
  let isLate = false;
  let arrivals: Arrivals | undefined;

  const onWake = (): void => wake();
  const onStored = (latest: Arrivals): void => {
    arrivals = latest;
    wake();
  };
  const onState = (event: StateEvent): void => {
    if (!types.includes('service_state') || !concerns(hub, event, query.service)) return;
    states.push(event);
    wake();
  };
  const timer = setTimeout(
    () => {
      isLate = true;
      wake();
    },
    Math.max(0, deadline - Date.now()),
  );
  news.on('stored', onStored).on('state', onState);
  signal.addEventListener('abort', onWake);

  const isPassedOver = (): boolean => {
    if (isLate || states.length > 0 || signal.aborted) return false;
    const head = arrivals?.headUnlessMatching(query, after ?? 0);
    after = head ?? after;
    return head !== undefined;
  };

  try {
    for (;;) {
      signal.throwIfAborted();
      const { messages, ...page } = wantsMessages
        ? pageAfter(hub, query, after)
        : { messages: [], lastId: query.afterId ?? history.head().id, hasMore: false };
      const events = [...messages.map((message) => ({ type: 'message' as const, message })), ...states];
      if (events.length > 0 || isLate) return { events, ...page, timedOut: events.length === 0 };
      after = history.head().seq;
      // Most commits hold nothing for a caller who waits for a word or a name, and cost it no query.
      do {
        arrivals = undefined;
        await new Promise<void>((resolve) => (wake = resolve));
      } while (isPassedOver());
    }
  } finally {
    clearTimeout(timer);
    news.off('stored', onStored).off('state', onState);
    signal.removeEventListener('abort', onWake);
  }
}

function concerns({ connections }: Hub, event: StateEvent, name: string | undefined): boolean {
  const { service = event.service, channel } = connections.scope(name);
  return (
    service === event.service &&
    (channel === undefined || connections.get(event.instanceId).adapter.channel === channel)
  );
}
