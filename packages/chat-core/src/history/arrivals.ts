import { fold } from '../text/fold.ts';
import type { Filter } from './filter.ts';
import type { History } from './history.ts';

/** All the new messages' texts in one string, and their authors in another. */
interface Glance {
  head: number | null;
  query: string | null;
  author: string | null;
}

/** One look at what a commit brought, shared by all who wait. It holds until the next commit. */
export class Arrivals {
  readonly #history: History;
  readonly #glances = new Map<number, Glance | undefined>();

  constructor(history: History) {
    this.#history = history;
  }

  /** The newest `seq`, if it is certain that no message after `after` has the filter's text and author. */
  headUnlessMatching(filter: Filter, after: number): number | undefined {
    const fields = (['query', 'author'] as const).filter((field) => filter[field]);
    const glance = fields.length > 0 ? this.#glanceAfter(after) : undefined;
    const isAbsent = fields.some((field) => !glance?.[field]?.includes(fold(filter[field] ?? '')));
    return isAbsent ? (glance?.head ?? after) : undefined;
  }

  #glanceAfter(after: number): Glance | undefined {
    const glance =
      this.#glances.get(after) ??
      this.#history.database.get<Glance>(
        `SELECT max(seq) AS head, group_concat(folded_text) AS query, group_concat(folded_author) AS author
         FROM messages WHERE seq > ?`,
        after,
      );
    this.#glances.set(after, glance);
    return glance;
  }
}
