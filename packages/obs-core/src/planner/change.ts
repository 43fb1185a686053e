import { changedKeys, pick, same, sourceFields } from '../collection/compare.ts';
import type { Collection, Rename, Service, Source, Studio } from '../collection/model.ts';
import { toStored } from '../collection/schema.ts';
import { applyRename } from './draft.ts';

/** The parts of a collection that a change touched. */
export interface Slice {
  sources: Source[];
  studio: Partial<Studio>;
  service?: Service;
}

/** A difference between two states. The renames come first, so both slices use the new names. */
export interface Change {
  renames: Rename[];
  before: Slice;
  after: Slice;
}

/** Which parts of a collection to look at. */
export interface Extent {
  sources: string[];
  studio: string[];
  service: boolean;
}

export function differingExtent(before: Collection, after: Collection): Extent {
  const fieldsOf = (collection: Collection, name: string): unknown => {
    const source = collection.sources.get(name);
    return source && sourceFields(source);
  };
  const names = new Set([...before.sources.keys(), ...after.sources.keys()]);
  return {
    sources: [...names].filter((name) => !same(fieldsOf(before, name), fieldsOf(after, name))),
    studio: changedKeys(before.studio, after.studio),
    service: !same(before.service, after.service),
  };
}

export function sliceOf(collection: Collection, extent: Extent): Slice {
  const names = new Set(extent.sources);
  return {
    sources: [...collection.sources.values()].filter(({ name }) => names.has(name)).map(toStored),
    studio: pick(collection.studio, extent.studio),
    service: extent.service ? collection.service : undefined,
  };
}

export function changeBetween(
  before: Collection,
  after: Collection,
  renames: Rename[],
  extent: Extent = differingExtent(before, after),
): Change {
  return { renames, before: sliceOf(before, extent), after: sliceOf(after, extent) };
}

/** Every source that a change has to do with, under its old name and its new. */
export function namesIn({ renames, before, after }: Change): string[] {
  return [
    ...[...before.sources, ...after.sources].map(({ name }) => name),
    ...renames.flatMap(({ from, to, filterOf }) => (filterOf === undefined ? [from, to] : [filterOf])),
  ];
}

export function inverseOf(change: Change): Change {
  const { before, after } = structuredClone(change);
  const renames = change.renames
    .toReversed()
    .map((rename) => ({ ...rename, from: rename.to, to: rename.from }));
  for (const rename of renames) {
    for (const slice of [before, after]) applyRename(slice.sources, slice.studio, rename);
  }
  return { renames, before: after, after: before };
}

/** `wanted` as OBS will have it: an input or a group is destroyed with its last item. */
export function withoutOrphans(base: Collection, wanted: Collection): Collection {
  const heldIn = (sources: Map<string, Source>): Set<string> =>
    new Set([...sources.values()].flatMap(({ items }) => items.map(({ source }) => source)));
  const wasHeld = heldIn(base.sources);
  const sources = new Map(wanted.sources);
  for (const type of ['group', 'input']) {
    const isHeld = heldIn(sources);
    for (const { name, globalAudio } of [...sources.values()].filter((source) => source.type === type)) {
      if (wasHeld.has(name) && !isHeld.has(name) && !globalAudio) sources.delete(name);
    }
  }
  return { ...wanted, sources };
}
