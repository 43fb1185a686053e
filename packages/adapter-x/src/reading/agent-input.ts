import { createReadStream } from 'node:fs';
import { parseJson } from '@streamcrew/safety';
import { compareIds } from '../ids.ts';
import { type Session, streamOf } from '../session.ts';
import { type CursorKey, moveCursor, type State } from '../state.ts';
import { handedItems } from './agent-posts.ts';
import type { Item } from './item.ts';
import { lineBatches } from './lines.ts';
import { persist } from './persist.ts';
import type { Pipeline } from './pipeline.ts';

export interface Receipt {
  added: number;
  /** Seen before, our own, or filtered out. */
  skipped: number;
  invalid: number;
}

/** Posts that another agent has read for us. */
export class AgentInput {
  readonly #session: Session;
  readonly #pipeline: Pipeline;
  /** The cursors of the last run. Within this one, posts may come in any order. */
  #before: Promise<State> | undefined;
  /** A file is read from its start after each change, and can hold more ids than the state file remembers. */
  readonly #handled = new Set<string>();

  constructor(session: Session, pipeline: Pipeline) {
    this.#session = session;
    this.#pipeline = pipeline;
  }

  readFile(path: string, signal: AbortSignal): Promise<void> {
    return this.read(
      createReadStream(path, { highWaterMark: 1024 * 1024 }),
      `X_AGENT_INPUT (${path})`,
      signal,
    );
  }

  async read(input: AsyncIterable<Uint8Array>, name: string, signal: AbortSignal): Promise<void> {
    for await (const lines of lineBatches(input, name)) {
      const values = lines.map(parseJson);
      if (values.includes(undefined))
        this.#session.voice.warn(
          `Lines of ${name} that are not JSON are skipped. Give one JSON value a line.`,
        );
      const parsed = values.filter((value) => value !== undefined);
      const { invalid } = await persist(this.#session, 'Posts', () => this.take(parsed, signal), signal);
      if (invalid > 0)
        this.#session.voice.log(
          `Skipped ${invalid} posts that lack a string id, text, author_id or an ISO created_at.`,
        );
    }
  }

  async take(values: readonly unknown[], signal: AbortSignal, isFromTool = false): Promise<Receipt> {
    const { ledger, state } = this.#session;
    const before = await (this.#before ??= state.read());
    const stream = streamOf(this.#session);
    const all = values.flatMap((value) => handedItems(value, stream));
    const valid = all.filter((item) => item !== undefined);
    const waiting = valid
      .filter((item) => compareIds(item.id, before[cursorOf(item)] ?? '-1') > 0)
      .filter((item) => !this.#handled.has(keyOf(item)))
      .map((item) => ({ ...item, isFromTool }));

    let added = 0;
    while (waiting.length > 0) {
      const items = waiting.splice(0, (await ledger.room()).reads);
      const shown = await this.#pipeline.take(items, signal, (current) => {
        for (const item of items) moveCursor(current, cursorOf(item), item.id);
      });
      for (const item of items) this.#handled.add(keyOf(item));
      await ledger.countFreeReads(shown);
      added += shown;
    }
    return { added, skipped: valid.length - added, invalid: all.length - valid.length };
  }
}

/** A post that both sources find moves both cursors. */
function keyOf(item: Item): string {
  return `${cursorOf(item)} ${item.id}`;
}

function cursorOf({ source }: Item): CursorKey {
  return source === 'search' || source === 'hashtag' ? 'searchSinceId' : 'mentionsSinceId';
}
