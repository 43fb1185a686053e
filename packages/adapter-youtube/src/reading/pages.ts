import { errorCode, messageOf } from '@streamcrew/safety';
import { type DataApi, notJson } from '../api/client.ts';
import type { ChatPage } from '../api/wire.ts';
import type { Cursor } from '../quota/book.ts';
import { PAGE_UNITS } from '../quota/plan.ts';

const PAGE_SIZE = 2000;
/** A poll would meet these too, so they say nothing against streaming. */
const NOT_ABOUT_STREAMING = new Set([
  'quota_spent',
  'chat_ended',
  'stale_cursor',
  'login_needed',
  'bad_setting',
  'rate_limited',
]);

/** A chat's pages, by the streaming endpoint while that is wanted and works, and otherwise by polling. */
export class Pages {
  isStreaming: boolean;
  /** Why streaming was given up. */
  notice: string | undefined;
  readonly #api: DataApi;
  readonly #prefersStreaming: boolean;

  constructor(api: DataApi, prefersStreaming: boolean) {
    this.#api = api;
    this.#prefersStreaming = prefersStreaming;
    this.isStreaming = prefersStreaming;
  }

  /** Streaming may have failed only because the network had. */
  startAfresh(): void {
    this.isStreaming = this.#prefersStreaming;
    this.notice = undefined;
  }

  /** All that one paid call brings. */
  async *after(cursor: Cursor, signal: AbortSignal): AsyncGenerator<ChatPage> {
    const { chatId: liveChatId, pageToken } = cursor;
    const query = {
      liveChatId,
      part: 'id,snippet,authorDetails',
      maxResults: String(PAGE_SIZE),
      ...(pageToken && { pageToken }),
    };
    const expense = { purpose: 'reading', units: PAGE_UNITS, cursor } as const;
    if (!this.isStreaming) {
      const page = await this.#api.call<ChatPage>(
        { method: 'GET', path: '/liveChat/messages', query },
        expense,
      );
      if (!page) throw notJson();
      return yield page;
    }

    let hasWorked = false;
    try {
      for await (const page of this.#api.stream<ChatPage>(
        { method: 'GET', path: '/liveChat/messages/stream', query },
        expense,
        signal,
      )) {
        hasWorked = true;
        yield page;
      }
      if (!hasWorked) this.#fallBack('It closed without a page.');
    } catch (error) {
      if (signal.aborted || NOT_ABOUT_STREAMING.has(errorCode(error) ?? '')) throw error;
      if (!hasWorked) this.#fallBack(messageOf(error));
    }
  }

  #fallBack(reason: string): void {
    this.isStreaming = false;
    this.notice = `Polling, because the streaming endpoint failed. ${reason}`;
  }
}
