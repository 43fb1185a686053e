import {
  filterFields,
  ITEM_KEYS,
  itemFields,
  NAMED_KEYS,
  ownFields,
  same,
  sourceFields,
  trackAll,
} from '../collection/compare.ts';
import {
  type Filter,
  type Item,
  labelOf,
  type Rename,
  type Source,
  type Studio,
} from '../collection/model.ts';
import type { Change } from './change.ts';
import type { Draft } from './draft.ts';
import { type ListRules, type MergeMode, Merger } from './merge.ts';
import { dropUnreachable, keepWhatIsUsed } from './reachable.ts';

/**
 * Makes a recorded change in a draft, and returns what was left alone because somebody else has changed it.
 * Undo and rollback replay the inverse. Verification replays the change itself: nothing may be left to do.
 */
export function replay(change: Change, draft: Draft, mode: MergeMode): string[] {
  const { before, after } = change;
  const merger = new Merger(mode);
  const tracks = trackAll(before.sources, after.sources, NAMED_KEYS);
  const created = new Set(
    tracks.flatMap((track) => (!track.before && track.after ? [track.after.name] : [])),
  );
  for (const rename of change.renames) replayRename(rename, draft, merger, created);

  const { wanted } = draft;
  const rules = sourceRules(draft);
  // Removals first: a source may give way to a namesake of another kind.
  for (const track of tracks.toSorted((a, b) => Number(Boolean(a.after)) - Number(Boolean(b.after)))) {
    const known = (track.before ?? track.after) as Source;
    const now = wanted.sources.get(known.name);
    if (now && now.kind !== known.kind) {
      if (track.after) merger.overrules(`the name of ${labelOf(known)} now belongs to another source`);
      continue;
    }
    const merged = merger.entry(track, now, rules);
    if (merged) wanted.sources.set(known.name, merged);
    else wanted.sources.delete(known.name);
  }

  wanted.studio = merger.fields(before.studio, after.studio, wanted.studio, 'the studio') as Studio;
  // Taken whole, so that a key never meets another server.
  if (
    after.service &&
    merger.allows(before.service, after.service, wanted.service, 'the stream service was changed')
  ) {
    wanted.service = after.service;
  }
  return [...merger.conflicts, ...keepWhatIsUsed(draft), ...dropUnreachable(draft)];
}

function replayRename(rename: Rename, draft: Draft, merger: Merger, created: ReadonlySet<string>): void {
  const { sources } = draft.wanted;
  const filters = rename.filterOf === undefined ? undefined : (sources.get(rename.filterOf)?.filters ?? []);
  const exists = (name: string): boolean =>
    filters?.some((filter) => filter.name === name) ?? sources.has(name);

  if (exists(rename.from) && exists(rename.to)) merger.overrules(`the name "${rename.to}" is taken`);
  else if (exists(rename.from)) draft.rename(rename);
  else if (!exists(rename.to) && !filters && !created.has(rename.to)) {
    merger.overrules(`"${rename.from}" was renamed or removed`);
  }
}

function sourceRules(draft: Draft): ListRules<Source> {
  return {
    keys: NAMED_KEYS,
    label: labelOf,
    fields: sourceFields,
    merge(merger, before, after, now) {
      const label = labelOf(now);
      return {
        ...now,
        ...merger.fields(before ? ownFields(before) : {}, ownFields(after), ownFields(now), label),
        filters: merger.list(before?.filters ?? [], after.filters, now.filters, filterRules(label), label),
        items: merger.list(before?.items ?? [], after.items, now.items, itemRules(draft, label), label),
      };
    },
    create: (source) => ({
      ...structuredClone(source),
      items: source.items.map((item) => itemRules(draft, '').create(item)),
    }),
    isUnfinished: (now, whole) =>
      Object.entries(whole.settings).every(([key, value]) => same(now.settings[key], value)) &&
      now.filters.every(({ name }) => whole.filters.some((filter) => filter.name === name)) &&
      now.items.every(({ source }) => whole.items.some((item) => item.source === source)),
  };
}

function filterRules(owner: string): ListRules<Filter> {
  return leafRules(NAMED_KEYS, filterFields, ({ name }) => `filter "${name}" on ${owner}`, structuredClone);
}

function itemRules(draft: Draft, holder: string): ListRules<Item> {
  const create = (item: Item): Item => ({ ...structuredClone(item), id: draft.newItem(item.source).id });
  return leafRules(ITEM_KEYS, itemFields, ({ source }) => `item "${source}" in ${holder}`, create);
}

function leafRules<T>(
  keys: ListRules<T>['keys'],
  fields: ListRules<T>['fields'],
  label: ListRules<T>['label'],
  create: ListRules<T>['create'],
): ListRules<T> {
  return {
    keys,
    label,
    fields,
    create,
    merge: (merger, before, after, now) => ({
      ...now,
      ...merger.fields(before ? fields(before) : {}, fields(after), fields(now), label(now)),
    }),
    isUnfinished: () => true,
  };
}
