import {
  blankItem,
  type Collection,
  type Item,
  type Rename,
  type Source,
  type Studio,
} from '../collection/model.ts';
import type { Step } from './step.ts';

/** A copy of the collection, for an edit to turn into the state that it wants. */
export class Draft {
  /** The state that was read, with the renames applied, so that it compares with `wanted` name by name. */
  readonly base: Collection;
  readonly wanted: Collection;
  readonly renames: Rename[] = [];
  /** Told to the caller with the plan and with the result. */
  readonly notes: string[] = [];
  readonly irreversible: string[] = [];
  /** For what the model does not hold. Sent before any change to the studio. */
  readonly extraSteps: Step[] = [];
  /** In studio mode, a request that takes the program scene to air even if it is there already. */
  retakeWith: 'SetCurrentProgramScene' | 'TriggerStudioModeTransition' | undefined;
  #lastPlannedId: number;

  constructor(current: Collection) {
    this.base = structuredClone(current);
    this.wanted = structuredClone(current);
    const ids = [...current.sources.values()].flatMap(({ items }) => items.map(({ id }) => id));
    this.#lastPlannedId = ids.reduce((lowest, id) => Math.min(lowest, id), 0);
  }

  rename(rename: Rename): void {
    this.renames.push(rename);
    for (const collection of [this.base, this.wanted]) {
      const sources = [...collection.sources.values()];
      applyRename(sources, collection.studio, rename);
      collection.sources = new Map(sources.map((source) => [source.name, source]));
    }
  }

  /** Also takes it out of every scene. */
  removeSource(name: string): void {
    this.wanted.sources.delete(name);
    for (const holder of this.wanted.sources.values()) {
      holder.items = holder.items.filter((item) => item.source !== name);
    }
  }

  newItem(source: string): Item {
    return blankItem(--this.#lastPlannedId, source);
  }
}

/** Changes a name, in place, everywhere that it stands. */
export function applyRename(
  sources: readonly Source[],
  studio: Partial<Studio>,
  { from, to, filterOf }: Rename,
): void {
  if (filterOf !== undefined) {
    const filter = sources.find(({ name }) => name === filterOf)?.filters.find(({ name }) => name === from);
    if (filter) filter.name = to;
    return;
  }
  for (const source of sources) {
    if (source.name === from) source.name = to;
    for (const item of source.items) if (item.source === from) item.source = to;
  }
  if (studio.program === from) studio.program = to;
  if (studio.preview === from) studio.preview = to;
}
