import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import { plainKind } from '../collection/kinds.ts';
import { ambiguousItem, findItem, findSource, itemsWithin, type Placed } from '../collection/lookup.ts';
import { type Collection, type Item, labelOf, type Source } from '../collection/model.ts';
import type { Draft } from '../planner/draft.ts';
import { laidOut } from './layout.ts';
import { assertRemovalAlone, nothingToRemove, withPinned } from './lists.ts';
import type { ItemSpec } from './spec.ts';

export function applyItems(draft: Draft, scene: Source, specs: readonly ItemSpec[]): void {
  const { wanted } = draft;
  const matches = matchItems(wanted, scene, specs);
  const pinned = new Map<Item, number>();
  const holders = new Set([scene]);

  for (const spec of specs) {
    const match = matches.get(spec);
    try {
      if (spec.remove) {
        removeItem(draft, scene, spec, match);
        continue;
      }
      const { holder, item, group } = match ?? addItem(draft, scene, spec);
      item.transform = laidOut(item, spec, {
        canvas: wanted.canvas,
        group,
        stretches: plainKind(wanted.sources.get(item.source)?.kind ?? '') === 'color',
      });
      item.visible = spec.visible ?? item.visible;
      item.locked = spec.locked ?? item.locked;
      if (spec.index !== undefined) pinned.set(item, spec.index);
      holders.add(holder);
    } catch (error) {
      if (errorCode(error) !== 'bad_arguments') throw error;
      throw new Failure('bad_arguments', `Item "${spec.source}" in ${labelOf(scene)}: ${messageOf(error)}`);
    }
  }
  for (const holder of holders) holder.items = withPinned(holder.items, pinned);
}

/** Entries for one source take its items oldest first. Fewer entries than items is ambiguous; more add items. */
function matchItems(
  collection: Collection,
  scene: Source,
  specs: readonly ItemSpec[],
): Map<ItemSpec, Placed> {
  const matches = new Map<ItemSpec, Placed>();
  const present = itemsWithin(collection, scene);
  for (const spec of specs) {
    if (spec.id === undefined) continue;
    const isGone =
      spec.remove && !present.some(({ item }) => item.id === spec.id && item.source === spec.source);
    if (!isGone) matches.set(spec, findItem(collection, scene, spec));
  }

  const claimed = new Set([...matches.values()].map(({ item }) => item));
  const byName = specs.filter(({ id }) => id === undefined);
  for (const source of new Set(byName.map((spec) => spec.source))) {
    const entries = byName.filter((spec) => spec.source === source);
    const candidates = present
      .filter(({ item }) => item.source === source && !claimed.has(item))
      .sort((a, b) => a.item.id - b.item.id);
    if (entries.length < candidates.length) throw ambiguousItem(candidates);
    if (entries.some(({ remove }) => remove) && !entries.every(({ remove }) => remove)) {
      throw new Failure(
        'bad_arguments',
        `"${source}" is both kept and removed in ${labelOf(scene)}. Give the id of the one to remove.`,
      );
    }
    for (const [index, candidate] of candidates.entries()) matches.set(entries[index] as ItemSpec, candidate);
  }
  return matches;
}

function addItem(draft: Draft, scene: Source, spec: ItemSpec): Placed {
  const source = findSource(draft.wanted, 'source', { name: spec.source });
  if (source.type === 'group')
    throw new Failure(
      'not_offered',
      `The ${labelOf(source)} belongs to another scene, and a group cannot be shared.`,
    );
  const item = draft.newItem(source.name);
  scene.items.push(item);
  return { holder: scene, item };
}

function removeItem(draft: Draft, scene: Source, spec: ItemSpec, match: Placed | undefined): void {
  assertRemovalAlone('item', spec, ['source', 'id']);
  if (!match) {
    draft.notes.push(
      nothingToRemove(
        `item in ${labelOf(scene)} for`,
        spec.source,
        scene.items.map(({ source }) => source),
      ),
    );
    return;
  }
  if (match.holder !== scene) {
    throw new Failure(
      'not_offered',
      `No request takes "${spec.source}" out of ${labelOf(match.holder)}. Hide it, or remove the source itself.`,
    );
  }
  scene.items = scene.items.filter((item) => item !== match.item);
}
