import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readStored, type StoredFormat, withLock, writeStored } from '@streamcrew/safety';
import * as z from 'zod';
import { serviceSchema, sourceSchema, studioSchema } from '../collection/schema.ts';
import type { Change, Extent } from './change.ts';

const MOST_ENTRIES = 500;
const MAX_ENTRY_BYTES = 16_000_000;
const MAX_JOURNAL_BYTES = 64_000_000;
const PRUNE_EVERY = 10;

export interface Entry {
  id: number;
  time: string;
  summary: string;
  /** `sending` and `undoing` that outlive their call mean that it was interrupted. `failed` left no trace. */
  state: 'sending' | 'done' | 'failed' | 'undoing' | 'undone' | 'passed_over';
  /** Absent if the model sees nothing of what was done. Holds secrets in the clear, so that undo restores them. */
  change?: Change;
  /** While a raw batch is being sent: what it may touch. Its outcome cannot be predicted. */
  watched?: Extent;
  irreversible: string[];
}

/** Whether undo has yet to take it back. */
export function isInEffect({ state }: Entry): boolean {
  return state === 'sending' || state === 'done' || state === 'undoing';
}

const slice = z.object({
  sources: z.array(sourceSchema),
  studio: studioSchema.partial(),
  service: serviceSchema.optional(),
});
const rename = z.object({ from: z.string(), to: z.string(), filterOf: z.string().optional() });
const entrySchema: z.ZodType<Entry> = z.object({
  id: z.int(),
  time: z.string(),
  summary: z.string(),
  state: z.enum(['sending', 'done', 'failed', 'undoing', 'undone', 'passed_over']),
  change: z.object({ renames: z.array(rename), before: slice, after: slice }).optional(),
  watched: z
    .object({ sources: z.array(z.string()), studio: z.array(z.string()), service: z.boolean() })
    .optional(),
  irreversible: z.array(z.string()),
});
const FORMAT: StoredFormat<Entry> = {
  version: 1,
  maxBytes: MAX_ENTRY_BYTES,
  parse: (content) => entrySchema.safeParse(content).data,
};

/** The writes to one collection of one OBS, a file for each. */
export class Journal {
  readonly #folder: string;

  constructor(obsFolder: string, collectionName: string) {
    this.#folder = join(obsFolder, 'journal', fileNameFor(collectionName));
  }

  begin(entry: Omit<Entry, 'id' | 'time' | 'state'>): Promise<Entry> {
    return withLock(`${this.#folder}.numbering`, async () => {
      // Files that were set aside count too, so that no id is used twice.
      const id = Math.max(0, ...this.#files().map((name) => parseInt(name, 10) || 0)) + 1;
      const begun = await this.save({ ...entry, id, time: new Date().toISOString(), state: 'sending' });
      if (id % PRUNE_EVERY === 0) this.#prune();
      return begun;
    });
  }

  async save(entry: Entry): Promise<Entry> {
    await writeStored(this.#pathOf(entry.id), FORMAT, entry);
    return entry;
  }

  async *newestFirst(): AsyncGenerator<Entry> {
    for (const id of this.#idsNewestFirst()) {
      const entry = await readStored(this.#pathOf(id), FORMAT);
      if (entry) yield entry;
    }
  }

  #prune(): void {
    let bytes = 0;
    for (const [age, id] of this.#idsNewestFirst().entries()) {
      bytes += statSync(this.#pathOf(id)).size;
      if (age >= MOST_ENTRIES || bytes > MAX_JOURNAL_BYTES) rmSync(this.#pathOf(id));
    }
  }

  #idsNewestFirst(): number[] {
    const entries = this.#files().filter((name) => /^\d+\.json$/.test(name));
    return entries.map((name) => parseInt(name, 10)).sort((a, b) => b - a);
  }

  #files(): string[] {
    return existsSync(this.#folder) ? readdirSync(this.#folder) : [];
  }

  #pathOf(id: number): string {
    return join(this.#folder, `${id}.json`);
  }
}

/** Readable, safe on every file system, and different for names that differ only in case or punctuation. */
export function fileNameFor(name: string): string {
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 8);
  return `${name.replace(/[^A-Za-z0-9]+/g, '-').slice(0, 40)}-${digest}`;
}
