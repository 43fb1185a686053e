import { isAudioFilter, isSoundOnly } from './kinds.ts';
import type { Filter } from './model.ts';

/**
 * A source's filters as the two lists that OBS shows: audio and delay filters, then effects. Only the order within
 * a list has any effect, and older OBS cannot move a filter past one of the other list.
 */
export function lanesOf(sourceKind: string, filters: readonly Filter[]): [Filter[], Filter[]] {
  const isInFirst = ({ kind }: Filter): boolean =>
    isSoundOnly(sourceKind) || isAudioFilter(kind) || kind === 'async_delay_filter';
  return [filters.filter(isInFirst), filters.filter((filter) => !isInFirst(filter))];
}
