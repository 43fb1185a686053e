import { isRecord, type JsonObject } from '@streamcrew/safety';
import {
  changedKeys,
  filterFields,
  isReordered,
  ITEM_KEYS,
  itemFields,
  NAMED_KEYS,
  ownFields,
  same,
  type Track,
  trackAll,
} from '../collection/compare.ts';
import { labelOf, type Source } from '../collection/model.ts';
import type { Change } from './change.ts';

/** One line of a plan or a result. Values keep the names of their fields, by which they are redacted. */
export type Difference =
  | { what: string; before: unknown; after: unknown }
  | { created: string; kind?: string; items?: string[]; filters?: string[] }
  | { removed: string };

export function describeChange({ renames, before, after }: Change): Difference[] {
  return [
    ...renames.map(({ from, to, filterOf }) => ({
      what: filterOf === undefined ? 'name' : `filter name on "${filterOf}"`,
      before: from,
      after: to,
    })),
    ...trackAll(before.sources, after.sources, NAMED_KEYS).flatMap(describeSource),
    ...describeFields('studio', before.studio, after.studio),
    ...(same(before.service, after.service)
      ? []
      : [{ what: 'stream service', before: before.service, after: after.service }]),
  ];
}

/** A difference in a few words, without its values. */
export function labelOfDifference(difference: Difference): string {
  if ('what' in difference) return difference.what;
  return 'created' in difference ? `new ${difference.created}` : `removal of ${difference.removed}`;
}

function describeSource({ before, after }: Track<Source>): Difference[] {
  if (!after) return before ? [{ removed: labelOf(before) }] : [];
  const label = labelOf(after);
  if (!before) {
    const contents =
      after.type === 'input' ? { kind: after.kind } : { items: after.items.map(({ source }) => source) };
    const filters = after.filters.length > 0 ? after.filters.map(({ name }) => name) : undefined;
    return [{ created: label, ...contents, filters }];
  }
  const filters = trackAll(before.filters, after.filters, NAMED_KEYS);
  const items = trackAll(before.items, after.items, ITEM_KEYS);
  const order = (what: string, names: (source: Source) => string[]): Difference => ({
    what: `order of ${what} of ${label}`,
    before: names(before),
    after: names(after),
  });
  return [
    ...describeFields(label, ownFields(before), ownFields(after)),
    ...describeEntries(filters, filterFields, ({ name }) => `filter "${name}" on ${label}`),
    ...describeEntries(items, itemFields, ({ source }) => `item "${source}" in ${label}`),
    ...(isReordered(before.filters, filters)
      ? [order('filters', (source) => source.filters.map(({ name }) => name))]
      : []),
    ...(isReordered(before.items, items)
      ? [order('items', (holder) => holder.items.map(({ source }) => source))]
      : []),
  ];
}

function describeEntries<T>(
  tracks: Track<T>[],
  fields: (entry: T) => JsonObject,
  label: (entry: T) => string,
): Difference[] {
  return tracks.flatMap(({ before, after }): Difference[] => {
    if (before && after) return describeFields(label(after), fields(before), fields(after));
    if (after) return [{ created: label(after) }];
    return before ? [{ removed: label(before) }] : [];
  });
}

function describeFields(what: string, before: JsonObject, after: JsonObject): Difference[] {
  return same(before, after)
    ? []
    : [{ what, before: differingPart(before, after), after: differingPart(after, before) }];
}

function differingPart(of: JsonObject, other: JsonObject): JsonObject {
  const fields = changedKeys(of, other).map((key) => {
    const [value, otherValue] = [of[key], other[key]];
    if (isRecord(value) && isRecord(otherValue)) return [key, differingPart(value, otherValue)];
    return [key, typeof value === 'number' ? Number(value.toFixed(4)) : (value ?? null)];
  });
  return Object.fromEntries(fields) as JsonObject;
}
