import { NUMERIC_ID } from '../ids.ts';
import type { AudienceSettings } from '../settings.ts';
import type { Author, State } from '../state.ts';
import type { Badge, Item, Shown } from './item.ts';

/** `unknown`: X did not say. `unasked`: we have yet to ask it. */
export type Verdict = 'passes' | 'fails' | 'unknown' | 'unasked';

/** What the caches say of authors, as of `now`, and whom the filter lets through. */
export class Audience {
  readonly #settings: AudienceSettings;
  readonly #authors: ReadonlyMap<string, Author>;
  readonly #followers: ReadonlySet<string> | undefined;
  readonly #now: number;

  constructor(settings: AudienceSettings, { authors, followers }: State, now: number) {
    this.#settings = settings;
    this.#authors = new Map(Object.entries(authors));
    this.#followers = settings.followers === 'list' && followers ? new Set(followers.ids) : undefined;
    this.#now = now;
  }

  needsLookup(item: Item): boolean {
    const verdict = this.judge(item);
    const lacksName = this.#settings.expandsAuthors && !item.username && !this.#authors.has(item.authorId);
    return verdict === 'unasked' || (verdict === 'passes' && lacksName);
  }

  judge(item: Item): Verdict {
    const { followers, subscribers } = this.#settings;
    const { follows, subscribes } = this.#statusOf(item);
    const answers = [...(followers ? [follows] : []), ...(subscribers ? [subscribes] : [])];
    if (answers.length === 0 || answers.includes(true)) return 'passes';
    if (!answers.includes(undefined)) return 'fails';

    const author = this.#fresh(item);
    const wasAsked = author && (!subscribers || author.wasSubscriptionAsked);
    return wasAsked || !NUMERIC_ID.test(item.authorId) ? 'unknown' : 'unasked';
  }

  describe(item: Item): Shown {
    const author = this.#authors.get(item.authorId);
    const { follows, subscribes } = this.#statusOf(item);
    const badges: (Badge | false | undefined)[] = [
      (item.badges.includes('verified') || author?.badges.includes('verified')) && 'verified',
      follows && 'follower',
      subscribes && 'subscriber',
      item.badges.includes('moderator') && 'moderator',
    ];
    return {
      ...item,
      username: item.username ?? author?.username ?? item.authorId,
      badges: badges.filter((badge) => typeof badge === 'string'),
    };
  }

  #statusOf(item: Item): { follows?: boolean; subscribes?: boolean } {
    const author = this.#fresh(item);
    return {
      follows: this.#followers?.has(item.authorId) ?? author?.followsYou,
      subscribes: item.badges.includes('subscriber') || author?.subscribesToYou,
    };
  }

  #fresh({ authorId }: Item): Author | undefined {
    const author = this.#authors.get(authorId);
    return (author?.checkedAt ?? 0) + this.#settings.statusTtlMs >= this.#now ? author : undefined;
  }
}
