// What the scenes, sources and filters of a request have in common.
import { closestName, Failure } from '@streamcrew/safety';
import type { Named } from './spec.ts';

/** A request must mean the same when it is sent again, so each name is used for one thing only. */
export function assertDistinct(what: string, specs: readonly Named[]): void {
  const seen = new Set<string>();
  for (const spec of specs) {
    assertRemovalAlone(`${what} "${spec.name}"`, spec, ['name']);
    for (const name of new Set([spec.name, spec.rename ?? spec.name])) {
      if (seen.has(name))
        throw new Failure(
          'bad_arguments',
          `The ${what} name "${name}" is used twice. Merge the entries, or make two calls.`,
        );
      seen.add(name);
    }
  }
}

export function assertRemovalAlone(
  label: string,
  spec: { remove?: boolean },
  identifying: readonly string[],
): void {
  const other = Object.entries(spec).find(
    ([field, value]) => value !== undefined && ![...identifying, 'remove'].includes(field),
  );
  if (spec.remove && other)
    throw new Failure('bad_arguments', `The ${label} is to be removed, so ${other[0]} does not apply.`);
}

/** Whether the rename is still to be done. It is not if an earlier call has done it. */
export function needsRename({ name, rename }: Named, exists: (name: string) => boolean): boolean {
  if (rename === undefined || rename === name || !exists(name)) return false;
  if (exists(rename))
    throw new Failure('name_taken', `"${name}" cannot be renamed: "${rename}" exists already.`);
  return true;
}

/** Removing what is not there is no error, or a request could not be sent twice. But it may be a slip. */
export function nothingToRemove(what: string, name: string, candidates: readonly string[]): string {
  const suggestion = closestName(name, candidates);
  return `There is no ${what} "${name}" to remove.${suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`}`;
}

/** Puts the pinned entries at their indices. The others keep their order around them. */
export function withPinned<T>(list: readonly T[], pinned: ReadonlyMap<T, number>): T[] {
  const pins = [...pinned].filter(([entry]) => list.includes(entry)).sort(([, a], [, b]) => a - b);
  const ordered = list.filter((entry) => !pinned.has(entry));
  let next = 0;
  for (const [entry, index] of pins) {
    next = Math.max(next, index);
    ordered.splice(next++, 0, entry);
  }
  return ordered;
}
