import { Failure, unknownName } from '@streamcrew/safety';
import { lanesOf } from '../collection/filter-lanes.ts';
import { familyOf, isAlwaysSilent, isAudioFilter, isSoundOnly } from '../collection/kinds.ts';
import { type Filter, labelOf, type Source } from '../collection/model.ts';
import type { Draft } from '../planner/draft.ts';
import { overlaid } from './content.ts';
import { assertDistinct, needsRename, nothingToRemove, withPinned } from './lists.ts';
import { filterFamilies } from './offered-kinds.ts';
import type { FilterSpec } from './spec.ts';

export async function applyFilters(
  draft: Draft,
  source: Source,
  specs: readonly FilterSpec[],
  chooseKind: (word: string) => Promise<string>,
): Promise<void> {
  assertDistinct('filter', specs);
  const named = (name: string): Filter | undefined => source.filters.find((filter) => filter.name === name);
  const pinned = new Map<Filter, number>();

  for (const spec of specs) {
    const name = spec.rename ?? spec.name;
    if (needsRename(spec, (candidate) => named(candidate) !== undefined)) {
      draft.rename({ from: spec.name, to: name, filterOf: source.name });
    }
    const names = source.filters.map((filter) => filter.name);
    let filter = named(name);
    if (spec.remove) {
      if (!filter) draft.notes.push(nothingToRemove('filter', name, names));
      source.filters = source.filters.filter((other) => other !== filter);
      continue;
    }

    if (!filter) {
      if (spec.kind === undefined)
        throw unknownName(`filter on ${labelOf(source)}`, spec.name, names, 'To create it, give its kind.');
      filter = { name, kind: await chooseKind(spec.kind), enabled: true, settings: {} };
      assertFits(filter, source);
      source.filters.push(filter);
    } else if (spec.kind !== undefined && !filterFamilies(spec.kind).includes(familyOf(filter.kind))) {
      throw new Failure(
        'wrong_kind',
        `The filter "${name}" is a ${filter.kind}, and a kind cannot be changed. Remove it first.`,
      );
    }
    filter.settings = overlaid(filter.settings, spec.settings ?? {});
    filter.enabled = spec.enabled ?? filter.enabled;
    if (spec.index !== undefined) pinned.set(filter, spec.index);
  }
  source.filters = lanesOf(source.kind, source.filters).flatMap((lane) => withPinned(lane, pinned));
}

/** OBS would answer "success" and add nothing. Mismatches that cannot be foreseen are caught by the read-back. */
function assertFits(filter: Filter, source: Source): void {
  if (isAudioFilter(filter.kind) && isAlwaysSilent(source.kind)) {
    throw new Failure(
      'wrong_kind',
      `"${filter.name}" is an audio filter, and ${labelOf(source)} has no sound.`,
    );
  }
  if (
    /^(chroma_key|color|color_key|luma_key|crop|mask|scale|scroll|sharpness|clut)_filter/.test(filter.kind) &&
    isSoundOnly(source.kind)
  ) {
    throw new Failure(
      'wrong_kind',
      `"${filter.name}" is a video filter, and ${labelOf(source)} has no picture.`,
    );
  }
}
