// A three-way merge: carries the difference between two states over to a third, the one that OBS has now.
import { isRecord, type JsonObject } from '@streamcrew/safety';
import {
  changedKeys,
  isReordered,
  type Keys,
  pairUp,
  same,
  type Track,
  trackAll,
} from '../collection/compare.ts';

/**
 * - `careful`: whatever is in neither state was changed by somebody else, and is a conflict.
 * - `resuming`: the same, but things that are half made, or half put in order, are expected.
 * - `overwriting`: there are no conflicts.
 */
export type MergeMode = 'careful' | 'resuming' | 'overwriting';

/** How the entries of one kind of list are told apart, compared and changed. */
export interface ListRules<T> {
  keys: Keys<T>;
  label(entry: T): string;
  fields(entry: T): JsonObject;
  /** `now` with the difference between `before` and `after`. With no `before`, with all that `after` has. */
  merge(merger: Merger, before: T | undefined, after: T, now: T): T;
  create(after: T): T;
  /** Whether an interruption explains how `now` falls short of `whole`. */
  isUnfinished(now: T, whole: T): boolean;
}

export class Merger {
  readonly mode: MergeMode;
  /** What somebody else has changed. Each is left as they made it. */
  readonly conflicts: string[] = [];

  constructor(mode: MergeMode) {
    this.mode = mode;
  }

  /** Merges field by field, into nested objects too. */
  fields(before: JsonObject, after: JsonObject, now: JsonObject, label: string): JsonObject {
    const merged = { ...now };
    for (const key of changedKeys(before, after)) {
      const [from = {}, to, current] = [before[key], after[key], now[key]];
      if (isRecord(from) && isRecord(to) && isRecord(current)) {
        merged[key] = this.fields(from, to, current, label);
      } else if (this.allows(before[key], to, current, `${key} of ${label} was changed`)) {
        if (to === undefined) delete merged[key];
        else merged[key] = to;
      }
    }
    return merged;
  }

  /** Whether `now` may be replaced by `after`. If not, that is recorded as a conflict. */
  allows(before: unknown, after: unknown, now: unknown, conflict: string): boolean {
    return same(now, before) || same(now, after) || this.overrules(conflict);
  }

  overrules(conflict: string): boolean {
    if (this.mode !== 'overwriting') this.conflicts.push(conflict);
    return this.mode === 'overwriting';
  }

  /** Merges one thing that may have been created or removed. Undefined means that it is not to exist. */
  entry<T>({ before, after }: Track<T>, now: T | undefined, rules: ListRules<T>): T | undefined {
    if (before && after) {
      if (now) return rules.merge(this, before, after, now);
      if (!same(rules.fields(before), rules.fields(after)))
        this.overrules(`${rules.label(after)} was removed`);
      return undefined;
    }
    const known = before ?? after;
    if (!now || !known) return after && rules.create(after);

    const isOurs =
      same(rules.fields(now), rules.fields(known)) ||
      (this.mode === 'resuming' && rules.isUnfinished(now, known)) ||
      this.overrules(`${rules.label(now)} was ${before ? 'changed' : 'created again, differently'}`);
    if (!isOurs) return now;
    return after && rules.merge(new Merger('overwriting'), undefined, after, now);
  }

  /** Merges a list whose order matters. Entries that somebody else has added stay where they are. */
  list<T>(
    before: readonly T[],
    after: readonly T[],
    now: readonly T[],
    rules: ListRules<T>,
    label: string,
  ): T[] {
    if (sameList(before, after, rules)) return [...now];
    const tracks = trackAll(before, after, rules.keys);
    const located = locate(tracks, before, after, now, rules);
    const trackOf = new Map([...located].map(([track, entry]) => [entry, track]));
    const merged = new Map(tracks.map((track) => [track, this.entry(track, located.get(track), rules)]));

    const slots = now.map((entry) => trackOf.get(entry) ?? { foreign: entry });
    const ordered = this.#inOrder(slots, tracks, before, label);
    // An entry that is missing goes right after the one that it followed.
    for (const [index, track] of tracks.entries()) {
      if (!located.has(track)) ordered.splice(ordered.indexOf(tracks[index - 1] as Track<T>) + 1, 0, track);
    }
    return ordered.flatMap((slot) => {
      const entry = 'foreign' in slot ? slot.foreign : merged.get(slot);
      return entry === undefined ? [] : [entry];
    });
  }

  #inOrder<T>(slots: Slot<T>[], tracks: readonly Track<T>[], before: readonly T[], label: string): Slot<T>[] {
    const present = new Set(slots);
    const wantedOrder = tracks.filter((track) => track.after && present.has(track));
    const hasAdopted = wantedOrder.some((track) => !track.before);
    if (!isReordered(before, tracks) && !hasAdopted) return slots;

    const staying = new Set<Slot<T>>(wantedOrder);
    const currentOrder = slots.filter((slot): slot is Track<T> => staying.has(slot));
    const isUntouched = !isReordered(before, currentOrder);
    const isDone = currentOrder.every((track, index) => track === wantedOrder[index]);
    if (
      this.mode === 'careful' &&
      !isUntouched &&
      !isDone &&
      !this.overrules(`the order in ${label} was changed`)
    ) {
      return slots;
    }
    return slots.map((slot) => (staying.has(slot) ? (wantedOrder.shift() as Track<T>) : slot));
  }
}

type Slot<T> = Track<T> | { foreign: T };

function sameList<T>(a: readonly T[], b: readonly T[], rules: ListRules<T>): boolean {
  return a.length === b.length && a.every((entry, at) => same(rules.fields(entry), rules.fields(b[at] as T)));
}

/** Finds each track in today's list. By position if the list is exactly one of the two states: ids may be stale. */
function locate<T>(
  tracks: readonly Track<T>[],
  before: readonly T[],
  after: readonly T[],
  now: readonly T[],
  rules: ListRules<T>,
): Map<Track<T>, T> {
  const twin = [before, after].find((state) => sameList(state, now, rules));
  const added = tracks.flatMap((track) => (!track.before && track.after ? [track.after] : []));
  const pairs = twin
    ? new Map(twin.map((entry, at) => [entry, now[at] as T]))
    : pairUp([...before, ...added], now, rules.keys);
  return new Map(
    tracks.flatMap((track) => {
      const entry = (track.before && pairs.get(track.before)) ?? (track.after && pairs.get(track.after));
      return entry === undefined ? [] : [[track, entry] as const];
    }),
  );
}
