import { readStoredOrWarn, type StoredFormat, withLock, writeStored } from '@streamcrew/safety';
import * as z from 'zod';
import { numericId } from './api/wire.ts';
import { newerId } from './ids.ts';
import type { Voice } from './voice.ts';

const MOST_RECENT_IDS = 2000;
const MOST_AUTHORS = 10_000;

const author = z.looseObject({
  username: z.string().optional(),
  badges: z.array(z.string()).default([]),
  followsYou: z.boolean().optional(),
  subscribesToYou: z.boolean().optional(),
  checkedAt: z.number().optional(),
  /** Tells "X did not say" from "we did not ask". */
  wasSubscriptionAsked: z.boolean().optional(),
});
// Another agent may write the cursors, and a slip of its own should not cost the rest of the file.
const cursor = numericId.optional().catch(undefined);

const schema = z.looseObject({
  mentionsSinceId: cursor,
  searchSinceId: cursor,
  /** By cursor, when it was last moved. */
  cursorMovedAt: z.record(z.string(), z.number()).default({}),
  recentIds: z.array(z.string()).default([]),
  recentChatIds: z.array(z.string()).default([]),
  /** By recent post, the other people whom a reply to it would tag. */
  bystanders: z.record(z.string(), z.array(z.string())).default({}),
  authors: z.record(z.string(), author).default({}),
  followers: z.object({ ids: z.array(z.string()), fetchedAt: z.number() }).optional(),
  liveChatSinceMs: z.record(z.string(), z.string()).default({}),
});

export type State = z.output<typeof schema>;
export type Author = z.output<typeof author>;
export type CursorKey = 'mentionsSinceId' | 'searchSinceId';

const FORMAT: StoredFormat<State> = {
  version: 1,
  maxBytes: 64 * 1024 * 1024,
  parse: (content) => schema.safeParse(content).data,
};

/** Cursors and caches, shared by our processes and open to another agent. Keys that we do not know are kept. */
export class StateFile {
  readonly #path: string;
  readonly #voice: Voice;

  constructor(path: string, voice: Voice) {
    this.#path = path;
    this.#voice = voice;
  }

  async read(): Promise<State> {
    const stored = await readStoredOrWarn(this.#path, FORMAT, (message) => this.#voice.warn(message));
    return stored ?? structuredClone(schema.parse({}));
  }

  /** A post is shown just before it is saved, so whoever acts on one has to wait for that. */
  readSettled(): Promise<State> {
    return withLock(this.#path, () => this.read());
  }

  /** `change` edits the state in place, while no other process can. */
  update(change: (state: State) => unknown): Promise<void> {
    return withLock(this.#path, async () => {
      const state = await this.read();
      await change(state);
      forgetOldest(state);
      await writeStored(this.#path, FORMAT, state);
    });
  }
}

export function moveCursor(state: State, key: CursorKey, id: string): void {
  state[key] = newerId(state[key], id);
  state.cursorMovedAt[key] = Date.now();
}

function forgetOldest(state: State): void {
  for (const id of state.recentIds.slice(0, -MOST_RECENT_IDS)) delete state.bystanders[id];
  state.recentIds = state.recentIds.slice(-MOST_RECENT_IDS);
  state.recentChatIds = state.recentChatIds.slice(-MOST_RECENT_IDS);

  const authors = Object.entries(state.authors);
  if (authors.length <= MOST_AUTHORS) return;
  authors.sort(([, a], [, b]) => (a.checkedAt ?? 0) - (b.checkedAt ?? 0));
  state.authors = Object.fromEntries(authors.slice(-MOST_AUTHORS));
}
