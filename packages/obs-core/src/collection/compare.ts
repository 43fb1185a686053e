import { isRecord, type JsonObject } from '@streamcrew/safety';
import type { Filter, Item, Source } from './model.ts';

/** Deep equality that allows for OBS storing numbers as 32-bit floats. Whole numbers, such as colours, are exact. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === 'number' && typeof b === 'number') {
    return !(Number.isInteger(a) && Number.isInteger(b)) && Math.abs(a - b) <= 1e-4 + 1e-6 * Math.abs(a);
  }
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((entry, at) => same(entry, b[at]));
  return isRecord(a) && isRecord(b) && changedKeys(a, b).length === 0;
}

export function changedKeys(before: JsonObject, after: JsonObject): string[] {
  const changed = Object.keys(before).filter((key) => !same(before[key], after[key]));
  const added = Object.keys(after).filter((key) => !Object.hasOwn(before, key) && after[key] !== undefined);
  return [...changed, ...added];
}

export function pick(from: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(keys.map((key) => [key, from[key]]));
}

/** What can be set on an item, a filter or a source: the part that is compared, merged and restored. */
export function itemFields({ source, visible, locked, blendMode, transform }: Item): JsonObject {
  return { source, visible, locked, blendMode, transform };
}

export function filterFields({ name, kind, enabled, settings }: Filter): JsonObject {
  return { name, kind, enabled, settings };
}

export function ownFields({ settings, audio, transitionOverride }: Source): JsonObject {
  return { settings, audio, transitionOverride };
}

export function sourceFields(source: Source): JsonObject {
  const { kind, filters, items } = source;
  return { kind, ...ownFields(source), filters: filters.map(filterFields), items: items.map(itemFields) };
}

/** Ways to tell that two entries are one thing at two times, surest first. */
export type Keys<T> = readonly ((entry: T) => string)[];

/** A recreated item has a new id, so the id is only the first try. */
export const ITEM_KEYS: Keys<Item> = [(item) => `${item.id} ${item.source}`, (item) => item.source];
/** A kind cannot be changed, so a namesake of another kind is another thing. */
export const NAMED_KEYS: Keys<Source | Filter> = [({ name, kind }) => `${kind} ${name}`];

/** Pairs entries of `left` with entries of `right`. Among equal keys, in order. */
export function pairUp<T>(left: readonly T[], right: readonly T[], keys: Keys<NoInfer<T>>): Map<T, T> {
  const pairs = new Map<T, T>();
  const unpaired = new Set(right);
  for (const keyOf of keys) {
    const waiting = new Map<string, T[]>();
    for (const entry of unpaired) {
      const key = keyOf(entry);
      if (!waiting.get(key)?.push(entry)) waiting.set(key, [entry]);
    }
    for (const entry of left) {
      const partner = pairs.has(entry) ? undefined : waiting.get(keyOf(entry))?.shift();
      if (partner === undefined) continue;
      pairs.set(entry, partner);
      unpaired.delete(partner);
    }
  }
  return pairs;
}

/** One thing before and after. It lacks `before` if it was created, and `after` if it was removed. */
export interface Track<T> {
  before?: T;
  after?: T;
}

/** Every entry of `after` in its order, then the removed ones. */
export function trackAll<T>(before: readonly T[], after: readonly T[], keys: Keys<NoInfer<T>>): Track<T>[] {
  const origins = pairUp(after, before, keys);
  const kept = new Set(origins.values());
  return [
    ...after.map((entry) => ({ before: origins.get(entry), after: entry })),
    ...before.filter((entry) => !kept.has(entry)).map((entry) => ({ before: entry })),
  ];
}

/** Whether the entries that were kept have changed places among themselves. */
export function isReordered<T>(before: readonly T[], tracks: readonly Track<T>[]): boolean {
  const inNewOrder: T[] = tracks.flatMap((track) => (track.before && track.after ? [track.before] : []));
  const kept = new Set(inNewOrder);
  return before.filter((entry) => kept.has(entry)).some((entry, at) => entry !== inNewOrder[at]);
}
