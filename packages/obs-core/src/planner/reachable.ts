// A state put together from a journal entry or a backup may be one that no request can reach. These mend it.
import { ITEM_KEYS, pairUp, trackAll } from '../collection/compare.ts';
import { allItems } from '../collection/lookup.ts';
import { labelOf, type Source } from '../collection/model.ts';
import { withoutOrphans } from './change.ts';
import type { Draft } from './draft.ts';

/** Takes back the removal of sources that are on air or in a scene that stays. Returns the reasons. */
export function keepWhatIsUsed({ base, wanted }: Draft): string[] {
  const reasons: string[] = [];
  const keep = (name: string | null, use: string): void => {
    const source = name === null || wanted.sources.has(name) ? undefined : base.sources.get(name);
    if (!source) return;
    wanted.sources.set(source.name, structuredClone(source));
    reasons.push(`${labelOf(source)} is ${use}`);
    for (const item of source.items) keep(item.source, `used in ${labelOf(source)}`);
  };
  keep(wanted.studio.program, 'on air');
  for (const { holder, item } of allItems(wanted)) keep(item.source, `used in ${labelOf(holder)}`);
  return reasons;
}

/** Takes back the removal of the last items of sources that are meant to stay. Returns the reasons. */
export function keepLastItems({ base, wanted }: Draft): string[] {
  const surviving = withoutOrphans(base, wanted).sources;
  const doomed = allItems(base).filter(({ item }) => !surviving.has(item.source));
  return doomed.flatMap(({ holder, item }) => {
    const source = wanted.sources.get(item.source);
    const scene = wanted.sources.get(holder.name) ?? { ...structuredClone(holder), items: [] };
    if (!source || scene.type !== 'scene') return [];
    scene.items.splice(holder.items.indexOf(item), 0, structuredClone(item));
    wanted.sources.set(scene.name, scene);
    return `${labelOf(source)} would be destroyed with its last item, in ${labelOf(scene)}`;
  });
}

/** Leaves out what OBS cannot make, with a note. Returns what cannot be made because its source has gone. */
export function dropUnreachable(draft: Draft): string[] {
  const { base, wanted } = draft;
  const missing: string[] = [];
  const isNew = (name: string): boolean => base.sources.get(name)?.kind !== wanted.sources.get(name)?.kind;
  const lose = (name: string, reason: string): void => {
    draft.notes.push(`Not restored: ${reason}`);
    draft.removeSource(name);
  };

  for (const source of wanted.sources.values()) {
    if (source.type !== 'group') continue;
    if (isNew(source.name)) {
      lose(source.name, `${labelOf(source)}, because no request creates a group.`);
      continue;
    }
    const tracks = trackAll(base.sources.get(source.name)?.items ?? [], source.items, ITEM_KEYS);
    source.items = tracks.flatMap(({ before, after }) => {
      if (before && after) return [after];
      if (before && !wanted.sources.has(before.source)) return [];
      const name = (before ?? after)?.source;
      draft.notes.push(
        `Not restored: "${name}" in ${labelOf(source)}, because no request moves items in or out of a group.`,
      );
      return before ? [before] : [];
    });
    if (tracks.some(({ before, after }) => !before || (!after && wanted.sources.has(before.source))))
      keepPositions(draft, source);
  }

  for (const holder of wanted.sources.values()) {
    const strays = holder.items.filter((item) => item.id < 0 && !wanted.sources.has(item.source));
    missing.push(...strays.map((item) => `"${item.source}", which ${labelOf(holder)} needs, was removed`));
    holder.items = holder.items.filter((item) => !strays.includes(item));
  }

  const held = new Set(allItems(wanted).map(({ item }) => item.source));
  for (const source of wanted.sources.values()) {
    if (source.type === 'input' && isNew(source.name) && !held.has(source.name)) {
      lose(source.name, `${labelOf(source)}, because an input can be created only in a scene.`);
    }
  }

  for (const view of ['program', 'preview'] as const) {
    const name = wanted.studio[view];
    if (name === null || wanted.sources.has(name) || name === base.studio[view]) continue;
    missing.push(`scene "${name}" was removed`);
    wanted.studio[view] = base.studio[view];
  }
  return missing;
}

/** A group's origin follows its children, so positions from when it had other children no longer apply. */
function keepPositions({ base, wanted }: Draft, group: Source): void {
  for (const holder of wanted.sources.values()) {
    const affected = holder.items.filter(({ source }) => holder === group || source === group.name);
    for (const [item, now] of pairUp(affected, base.sources.get(holder.name)?.items ?? [], ITEM_KEYS)) {
      item.transform = {
        ...item.transform,
        positionX: now.transform.positionX,
        positionY: now.transform.positionY,
      };
    }
  }
}
