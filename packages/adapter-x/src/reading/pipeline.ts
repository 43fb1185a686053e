import { messageOf } from '@streamcrew/safety';
import { isFinal } from '../api/failures.ts';
import type { Session } from '../session.ts';
import type { State } from '../state.ts';
import { Audience } from './audience.ts';
import { lookUpAuthors } from './authors.ts';
import { refreshFollowers } from './followers.ts';
import { isChat, type Item } from './item.ts';

/** The one way to the outlet, for all that is read: repeats, our own posts, author lookup, filter. */
export class Pipeline {
  /** Accounts whose posts are ours. */
  readonly ownIds: Set<string>;
  /** How many were dropped because X did not give the author's status. */
  unknownDrops = 0;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.ownIds = new Set([session.userId, session.credentials.botAccount?.userId ?? session.userId]);
  }

  /**
   * Shows each item that no process has handled, and says how many. `commit` is saved with them, unless an author
   * could not be looked up for the filter: then this rejects, and those items can be offered again.
   */
  async take(items: readonly Item[], signal: AbortSignal, commit?: (state: State) => void): Promise<number> {
    if (items.length === 0 && !commit) return 0;
    const { state, settings, voice } = this.#session;
    const now = Date.now();
    const failure = await this.#learnAuthors(items, now, signal).catch((error: unknown) => error);

    let shown = 0;
    let isWhole = true;
    // Showing comes before saving: if this process dies between them, a post is repeated, not lost.
    await state.update(async (current) => {
      signal.throwIfAborted();
      const audience = new Audience(settings.audience, current, now);
      for (const item of this.#unseen(items, current)) {
        const verdict = audience.judge(item);
        if (verdict === 'unasked') {
          isWhole = false;
          continue;
        }
        markSeen(current, item);
        if (verdict === 'unknown') this.#dropUnknown(item);
        if (verdict !== 'passes') continue;
        voice.outlet?.show(audience.describe(item));
        shown += 1;
      }
      if (shown > 0) await voice.outlet?.stored();
      if (isWhole) commit?.(current);
    });

    if (failure && (!isWhole || isFinal(failure))) throw failure;
    if (failure) voice.warn(`Some authors are shown by their id. ${messageOf(failure)}`);
    return shown;
  }

  async #learnAuthors(items: readonly Item[], now: number, signal: AbortSignal): Promise<void> {
    const { state, settings } = this.#session;
    let current = await state.read();
    const unseen = this.#unseen(items, current);
    if (unseen.length > 0 && (await refreshFollowers(this.#session, signal))) current = await state.read();

    const audience = new Audience(settings.audience, current, now);
    const isAgent = settings.readMode === 'agent';
    // In agent mode, only a filter is worth paying for.
    const wanted = unseen.filter((item) =>
      isAgent ? audience.judge(item) === 'unasked' : audience.needsLookup(item),
    );
    await lookUpAuthors(
      this.#session,
      wanted.map(({ authorId }) => authorId),
      signal,
    );
  }

  #unseen(items: readonly Item[], state: State): Item[] {
    const [posts, chat] = [new Set(state.recentIds), new Set(state.recentChatIds)];
    return items.filter((item) => {
      const seen = isChat(item) ? chat : posts;
      if (seen.has(item.id)) return false;
      seen.add(item.id);
      return isChat(item) || !this.ownIds.has(item.authorId);
    });
  }

  #dropUnknown({ id }: Item): void {
    const { voice, credentials } = this.#session;
    this.unknownDrops += 1;
    voice.log(`Dropped ${id}: its author's status is unknown (${this.unknownDrops} so far).`);
    const cause = credentials.user
      ? 'The token may lack the scope follows.read.'
      : 'The app-only X_BEARER_TOKEN cannot see it: run `streamcrew login x`.';
    voice.warn(`X_AUDIENCE_FILTER drops authors whose status X does not give. ${cause}`);
  }
}

function markSeen(state: State, item: Item): void {
  (isChat(item) ? state.recentChatIds : state.recentIds).push(item.id);
  if (item.bystanders?.length) state.bystanders[item.id] = item.bystanders;
}
