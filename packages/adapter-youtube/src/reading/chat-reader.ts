import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Origin, type Sink, skipIfMalformed } from '@streamcrew/chat-core';
import { clamp, errorCode, Failure, isRecord } from '@streamcrew/safety';
import type { ChatItem, ChatPage } from '../api/wire.ts';
import type { Clock } from '../clock.ts';
import type { Cursor } from '../quota/book.ts';
import type { Ledger } from '../quota/ledger.ts';
import { evenPauseMs, type Load } from '../quota/plan.ts';
import type { Tempo } from '../quota/tempo.ts';
import type { Translator } from './events.ts';
import type { Pages } from './pages.ts';

export const USUALLY_ASKED_MS = 5000;
const LEAST_ASKED_MS = 20;
/** After a gap like this, such as a laptop's sleep, what comes next is a backlog. */
const AWAY_MS = 5 * 60_000;
/** Our clock and YouTube's differ a little. */
const CLOCK_SLACK_MS = 5000;
/** A longer wait on record dates from before the clock was set back. */
const LONGEST_WAIT_MS = 60 * 60_000;

export interface ReaderParts {
  pages: Pages;
  ledger: Ledger;
  translator: Translator;
  clock: Clock;
  load(): Load;
}

/** Reads one live chat from where it was left, at the pace that the quota allows. */
export class ChatReader {
  /** Undefined until the first page. */
  pauseMs: number | undefined;
  /** The broadcast is over, so the next call is the last. */
  isClosing = false;
  readonly #parts: ReaderParts;
  readonly #sink: Sink;
  readonly #tempo: Tempo;
  #cursor: Cursor;
  #askedMs = USUALLY_ASKED_MS;
  #lastPageAt: number | undefined;
  /** What was published before this is late, on whichever page it comes. */
  #lateBefore: number;

  constructor(chatId: string, tempo: Tempo, parts: ReaderParts, sink: Sink) {
    this.#cursor = { chatId, notBefore: 0 };
    this.#parts = parts;
    this.#sink = sink;
    this.#tempo = tempo;
    this.#lateBefore = parts.clock.now();
  }

  /** Fails with `chat_ended` when YouTube ends the chat. */
  async run(signal: AbortSignal): Promise<void> {
    const { ledger, clock } = this.#parts;
    const saved = (await ledger.read()).cursors.find(({ chatId }) => chatId === this.#cursor.chatId);
    this.#cursor = saved ?? this.#cursor;
    for (let isLast = false; !isLast;) {
      await clock.sleep(Math.min(this.#cursor.notBefore - clock.now(), LONGEST_WAIT_MS), signal);
      isLast = this.isClosing;
      await this.#call(signal).catch((error: unknown) => {
        if (errorCode(error) !== 'stale_cursor' || !this.#cursor.pageToken) throw error;
        this.#sink.log(
          'warning',
          'YouTube no longer knows our place in the chat. Reading starts again from its recent history.',
        );
        this.#cursor.pageToken = undefined;
      });
    }
  }

  async #call(signal: AbortSignal): Promise<void> {
    const { pages, ledger, clock } = this.#parts;
    const calledAt = clock.now();
    // A stream that has stayed open has served its pause, but a poll's pause starts with its answer.
    const pauseStart = (): number => (pages.isStreaming ? calledAt : clock.now());
    this.#cursor.notBefore = calledAt + (this.pauseMs ?? USUALLY_ASKED_MS);

    for await (const page of pages.after(this.#cursor, signal)) {
      // The sink drops what comes after a stop, so the cursor must not move past it.
      signal.throwIfAborted();
      const readMs = this.#deliver(page);
      this.#askedMs = clamp(
        Number(page.pollingIntervalMillis) || this.#askedMs,
        LEAST_ASKED_MS,
        LONGEST_WAIT_MS,
      );
      // The hub stores events in the next turn of the event loop, and that comes before the cursor.
      await nextTurn();
      const load = this.#parts.load();
      const evenMs = evenPauseMs(await ledger.read(), ledger.budget, load, clock.now());
      this.pauseMs = this.#tempo.pauseMs(evenMs, this.#askedMs);
      this.#cursor.pageToken = page.nextPageToken ?? this.#cursor.pageToken;
      this.#cursor.notBefore = pauseStart() + this.pauseMs;
      await ledger.advance(this.#cursor, readMs / Math.max(1, load.chats));
      if (hasEnded(page)) throw new Failure('chat_ended', 'The chat is over.');
    }
  }

  /** Returns how much of the stream's time the page covered. */
  #deliver(page: ChatPage): number {
    const items = itemsOf(page);
    const now = this.#parts.clock.now();
    const { chatId, pageToken } = this.#cursor;
    const isFirst = this.#lastPageAt === undefined;
    const elapsedMs = now - (this.#lastPageAt ?? now);
    this.#lastPageAt = now;
    if (elapsedMs > AWAY_MS) this.#lateBefore = now - AWAY_MS;
    const lateBefore = this.#lateBefore - (isFirst ? 0 : CLOCK_SLACK_MS);
    const originAt = (time: number): Origin | undefined => {
      if (!pageToken) return 'history';
      return time < lateBefore ? 'late' : undefined;
    };

    this.#sink.state('connected');
    for (const item of items) {
      skipIfMalformed(this.#sink, () => {
        const event = this.#parts.translator.eventOf(item, chatId, originAt);
        if (event) this.#sink.event(event);
      });
    }
    if (elapsedMs > 0) this.#tempo.observe(items.length, elapsedMs);
    return Math.min(Math.max(0, elapsedMs), AWAY_MS);
  }
}

function itemsOf({ items }: ChatPage): ChatItem[] {
  return Array.isArray(items) ? items.filter(isRecord) : [];
}

function hasEnded(page: ChatPage): boolean {
  const items = itemsOf(page);
  return (
    items.some(({ snippet }) => snippet?.type === 'chatEndedEvent') ||
    (page.offlineAt !== undefined && items.length === 0)
  );
}
