import { Recent, type Sink } from '@streamcrew/chat-core';
import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import type { Load } from '../quota/plan.ts';
import { Tempo } from '../quota/tempo.ts';
import { ChatReader, type ReaderParts } from './chat-reader.ts';
import type { Finder, Survey } from './finder.ts';

/** A chat that was switched off may be switched on again. */
const ENDED_FOR_MS = 10 * 60_000;
const REMEMBERED_CHATS = 20;

export interface FollowerParts extends Omit<ReaderParts, 'load'> {
  finder: Finder;
  checkMs: number;
}

/** Waits for broadcasts, and keeps a reader on each one's chat. */
export class Follower {
  /** The latest one. It outlasts a lost connection, so that moderation goes on when reading cannot. */
  survey: Survey | undefined;
  readonly #parts: FollowerParts;
  readonly #endedAt = new Recent<number>(REMEMBERED_CHATS);
  /** Kept through lost connections, or each would pay for another warm-up. */
  readonly #tempos = new Recent<Tempo>(REMEMBERED_CHATS);
  #readers = new Map<string, ChatReader>();

  constructor(parts: FollowerParts) {
    this.#parts = parts;
  }

  get liveChatIds(): string[] {
    const hasEnded = (id: string): boolean =>
      this.#parts.clock.now() - (this.#endedAt.get(id) ?? -Infinity) < ENDED_FOR_MS;
    return (this.survey?.chatIds ?? []).filter((id) => !hasEnded(id));
  }

  /** Between the pages of the chat that is read most often. */
  get pauseMs(): number | undefined {
    const pauses = [...this.#readers.values()].flatMap(({ pauseMs }) => pauseMs ?? []);
    return pauses.length > 0 ? Math.min(...pauses) : undefined;
  }

  load(): Load {
    return { chats: this.#readers.size, checkUnitsPerMs: this.#parts.finder.units / this.#parts.checkMs };
  }

  /** Finds the chats at moderation's expense, for when reading has no units left to do it. */
  async surveyFromReserve(): Promise<void> {
    this.survey = await this.#parts.finder.survey({ purpose: 'moderation', units: 1 });
  }

  async run(sink: Sink, signal: AbortSignal): Promise<void> {
    const { promise: failed, reject: fail } = Promise.withResolvers<never>();
    const readers = new Map<string, ChatReader>();
    this.#readers = readers;
    this.#parts.pages.startAfresh();

    const read = async (chatId: string): Promise<void> => {
      const tempo = this.#tempos.get(chatId) ?? new Tempo();
      this.#tempos.set(chatId, tempo);
      const reader = new ChatReader(chatId, tempo, { ...this.#parts, load: () => this.load() }, sink);
      readers.set(chatId, reader);
      await reader.run(signal).catch((error: unknown) => this.#noteEnd(chatId, error, sink));
      readers.delete(chatId);
      if (readers.size === 0) sink.state('waiting_for_live');
    };
    const watch = async (): Promise<never> => {
      for (;;) {
        await this.#check(sink, readers.size > 0);
        signal.throwIfAborted();
        const live = this.liveChatIds;
        for (const [chatId, reader] of readers) reader.isClosing = !live.includes(chatId);
        for (const chatId of live) if (!readers.has(chatId)) read(chatId).catch(fail);
        if (readers.size === 0) sink.state('waiting_for_live');
        await this.#parts.clock.sleep(this.#parts.checkMs, signal);
      }
    };
    try {
      await Promise.race([watch(), failed]);
    } finally {
      readers.clear();
    }
  }

  async #check(sink: Sink, isReading: boolean): Promise<void> {
    try {
      this.survey = await this.#parts.finder.survey();
      sink.stream(this.survey.stream);
    } catch (error) {
      // A missing viewer count is no reason to stop reading.
      if (!isReading) throw error;
      sink.log('warning', `No viewer count. ${messageOf(error)}`);
      sink.stream(undefined);
    }
  }

  #noteEnd(chatId: string, error: unknown, sink: Sink): void {
    if (errorCode(error) !== 'chat_ended') throw error;
    // With only a chat's id, there is no way to find the next broadcast.
    if (!this.survey?.stream)
      throw new Failure('chat_ended', `${messageOf(error)} Set YOUTUBE_LIVE_CHAT_ID to a chat that is live.`);
    this.#endedAt.set(chatId, this.#parts.clock.now());
    sink.log('info', messageOf(error));
  }
}
