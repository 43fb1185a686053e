import { formatMoment } from '@streamcrew/chat-core';
import { clamp } from '@streamcrew/safety';
import type { Query } from '../api/client.ts';
import { statusOf } from '../api/failures.ts';
import { type Page, post, validOf } from '../api/wire.ts';
import { compareIds } from '../ids.ts';
import { type Session, streamOf } from '../session.ts';
import type { PostSource } from '../settings.ts';
import { PRICES } from '../spend/prices.ts';
import { moveCursor, type State } from '../state.ts';
import { fromMention, fromSearch, type Stream } from './item.ts';
import { MOST_PAGES, purchasesIn, readPages, usualPageSize } from './paging.ts';
import type { Pipeline } from './pipeline.ts';

const LARGEST_PAGE = 100;
/** Search refuses a bound that is a week old, or only a few seconds. */
const SEARCH_REACH = { oldestMs: 6 * 86_400_000, newestMs: 15_000 };

/** X's guides name the fields one way and its schema another. The second way also bills for up to two users a post. */
const DIALECTS = {
  guides: {
    query: { 'tweet.fields': 'created_at,conversation_id,in_reply_to_user_id,author_id,entities' },
    each: PRICES.post,
  },
  schema: {
    query: {
      'post.fields': 'created_at,conversation_id,entities',
      expansions: 'author_id,in_reply_to_user_id',
    },
    each: PRICES.post + 2 * PRICES.user,
  },
};
type Dialect = keyof typeof DIALECTS;

const ENDPOINTS = {
  mentions: {
    cursor: 'mentionsSinceId',
    smallestPage: 5,
    tokenName: 'pagination_token',
    classify: fromMention,
  },
  search: { cursor: 'searchSinceId', smallestPage: 10, tokenName: 'next_token', classify: fromSearch },
} as const;

/** Polls the mentions or the search. */
export class PostPoller {
  readonly #session: Session;
  readonly #pipeline: Pipeline;
  readonly #source: PostSource;
  #dialect: Dialect | undefined;

  /** One for each source that is switched on and has something to look for. */
  static all(session: Session, pipeline: Pipeline): PostPoller[] {
    return session.settings.sources
      .filter((source) => source === 'mentions' || searchQuery(streamOf(session)) !== '')
      .map((source) => new PostPoller(session, pipeline, source));
  }

  private constructor(session: Session, pipeline: Pipeline, source: PostSource) {
    this.#session = session;
    this.#pipeline = pipeline;
    this.#source = source;
  }

  async poll(streamStart: number, signal: AbortSignal): Promise<void> {
    const { cursor, tokenName, classify } = ENDPOINTS[this.#source];
    const since = this.#since(await this.#session.state.read(), streamStart);
    const { pages, failure, hasGap } = await readPages((token) => {
      signal.throwIfAborted();
      return this.#readPage({ ...since, [tokenName]: token }, token === undefined);
    });

    const stream = streamOf(this.#session);
    const items = pages
      .flatMap(({ data, users }) => validOf(post, data).map((found) => classify(found, users, stream)))
      .sort((a, b) => compareIds(a.id, b.id));
    const newest = failure ? undefined : (pages[0]?.newestId ?? items.at(-1)?.id);
    await this.#pipeline.take(
      items,
      signal,
      newest ? (state) => moveCursor(state, cursor, newest) : undefined,
    );
    if (failure) throw failure;
    if (hasGap) {
      this.#session.voice.warn(
        `More than ${MOST_PAGES} pages of ${this.#source} came between two polls. Those before post ${items[0]?.id} were skipped.`,
      );
    }
  }

  /** A cursor from an earlier stream would buy all that was posted since. */
  #since(state: State, streamStart: number): Query {
    const { cursor } = ENDPOINTS[this.#source];
    const isSearch = this.#source === 'search';
    const earliest = isSearch ? Math.max(streamStart, Date.now() - SEARCH_REACH.oldestMs) : streamStart;
    if (state[cursor] && (state.cursorMovedAt[cursor] ?? 0) >= earliest) return { since_id: state[cursor] };
    return {
      start_time: formatMoment(isSearch ? Math.min(earliest, Date.now() - SEARCH_REACH.newestMs) : earliest),
    };
  }

  async #readPage(bounds: Query, isFirst: boolean): Promise<Page> {
    try {
      return await this.#buyPage(this.#dialect ?? 'guides', bounds, isFirst);
    } catch (error) {
      if (this.#dialect || statusOf(error) !== 400) throw error;
      return this.#buyPage('schema', bounds, isFirst);
    }
  }

  async #buyPage(dialect: Dialect, bounds: Query, isFirst: boolean): Promise<Page> {
    const { api, ledger, credentials, settings, userId } = this.#session;
    const { smallestPage } = ENDPOINTS[this.#source];
    const isSearch = this.#source === 'search';
    const page = await ledger.buy({
      each: DIALECTS[dialect].each,
      least: smallestPage,
      most: clamp(settings.pageSize ?? usualPageSize(isFirst), smallestPage, LARGEST_PAGE),
      areReads: true,
      call: (count) =>
        api.page(credentials.reading, {
          topic: this.#source,
          path: isSearch ? '/2/tweets/search/recent' : `/2/users/${userId}/mentions`,
          query: {
            query: isSearch ? searchQuery(streamOf(this.#session)) : undefined,
            max_results: count,
            ...bounds,
            ...DIALECTS[dialect].query,
          },
        }),
      bought: (bought) => purchasesIn(bought, 'post'),
    });
    this.#dialect = dialect;
    return page;
  }
}

function searchQuery({ livePostId, hashtag }: Stream): string {
  const terms = [livePostId && `conversation_id:${livePostId}`, hashtag && `#${hashtag}`].filter(Boolean);
  return terms.length > 1 ? `(${terms.join(' OR ')})` : terms.join('');
}
