import { isDeepStrictEqual } from 'node:util';
import type { Scope } from '../collection/read.ts';
import { type Change, namesIn, type Slice } from './change.ts';
import type { Entry } from './journal.ts';

/** The least that has to be read to undo these entries. */
export function undoScope(entries: readonly Entry[]): Scope {
  const changes = entries.flatMap(({ change }) => change ?? []);
  const names = new Set([
    ...changes.flatMap(namesIn),
    ...entries.flatMap(({ watched }) => watched?.sources ?? []),
  ]);
  const service = changes.some(({ before, after }) => before.service ?? after.service);
  // Whether something may be removed or brought back depends on what all the other scenes hold.
  const isLocal = entries.every(({ change, watched }) => !watched && (!change || keepsStructure(change)));
  // So does which of the sources a take puts on air.
  const isTakenToAir = names.size > 0 && changes.some(({ before }) => 'program' in before.studio);
  return { items: true, details: names, service, only: isLocal && !isTakenToAir ? names : undefined };
}

/** It only sets values: nothing is made, removed, renamed or reordered, and no group has to be laid out again. */
function keepsStructure({ renames, before, after }: Change): boolean {
  const structureOf = ({ sources }: Slice): unknown =>
    sources.map(({ name, kind, items }) => [name, kind, items.map(({ id, source }) => [id, source])]);
  return (
    renames.length === 0 &&
    before.sources.every(({ type }) => type !== 'group') &&
    isDeepStrictEqual(structureOf(before), structureOf(after))
  );
}
