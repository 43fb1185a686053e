import { clamp } from '@streamcrew/safety';
import { isFinal, statusOf } from '../api/failures.ts';
import { chatMessage, type Page, validOf } from '../api/wire.ts';
import { compareIds } from '../ids.ts';
import type { Session } from '../session.ts';
import { PRICES } from '../spend/prices.ts';
import type { State } from '../state.ts';
import { fromChat } from './item.ts';
import { MOST_PAGES, purchasesIn, readPages, usualPageSize } from './paging.ts';
import type { Pipeline } from './pipeline.ts';

const FIELDS = 'id,text,created_at_ms,author_name,author_username,reply_to';
const LARGEST_PAGE = 200;

/** X says that it serves a broadcast's chat only after the end. So each is tried once, and polled only if that works. */
export class ChatHistory {
  readonly #session: Session;
  readonly #pipeline: Pipeline;
  readonly #isServed = new Map<string, boolean>();

  constructor(session: Session, pipeline: Pipeline) {
    this.#session = session;
    this.#pipeline = pipeline;
  }

  async poll(streamStart: number, signal: AbortSignal): Promise<void> {
    const { broadcasts, credentials, state, voice } = this.#session;
    const id = broadcasts.currentId;
    if (!id || !credentials.user || this.#isServed.get(id) === false) return;

    const since = Number((await state.read()).liveChatSinceMs[id] ?? 0);
    const { pages, failure, hasGap } = await readPages(
      (token) => {
        signal.throwIfAborted();
        return this.#buyPage(id, token);
      },
      ({ data }) =>
        validOf(chatMessage, data).some(({ created_at_ms }) => created_at_ms < (since || streamStart)),
    );
    const messages = pages.flatMap(({ data }) => validOf(chatMessage, data));
    if (messages.length > 0) this.#isServed.set(id, true);
    else if (!this.#isServed.has(id) && (!failure || isRefusal(failure))) {
      this.#isServed.set(id, false);
      return voice.warn(`X serves no chat history for the broadcast ${id}. Its live chat needs the webhook.`);
    }

    // Two messages can share a millisecond, so the mark's own are offered again.
    const items = messages
      .filter(({ created_at_ms }) => created_at_ms >= since)
      .map((message) => fromChat(message))
      .sort((a, b) => a.time - b.time || compareIds(a.id, b.id));
    const newest = items.at(-1)?.time ?? since;
    const moveMark = ({ liveChatSinceMs }: State): void => {
      liveChatSinceMs[id] = String(Math.max(newest, Number(liveChatSinceMs[id] ?? 0)));
    };
    await this.#pipeline.take(items, signal, failure ? undefined : moveMark);
    if (failure) throw failure;
    if (hasGap)
      voice.warn(
        `More than ${MOST_PAGES} pages of chat came between two polls. Those before ${items[0]?.id} were skipped.`,
      );
  }

  #buyPage(id: string, token: string | undefined): Promise<Page> {
    const { ledger, api, credentials, settings } = this.#session;
    return ledger.buy({
      // The author's id comes only with the author, who is billed too.
      each: PRICES.chat + PRICES.user,
      least: 1,
      most: clamp(settings.pageSize ?? usualPageSize(token === undefined), 1, LARGEST_PAGE),
      areReads: true,
      call: (count) =>
        api.page(credentials.user, {
          topic: 'broadcast chat',
          path: `/2/broadcasts/${id}/chat`,
          query: {
            'broadcast_chat_message.fields': FIELDS,
            expansions: 'author_id',
            max_results: count,
            pagination_token: token,
          },
        }),
      bought: (page) => purchasesIn(page, 'chat'),
    });
  }
}

function isRefusal(failure: unknown): boolean {
  return !isFinal(failure) && [400, 403, 404].includes(statusOf(failure) ?? 0);
}
