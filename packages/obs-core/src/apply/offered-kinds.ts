import { Failure, unknownName } from '@streamcrew/safety';
import { familyOf, PLAIN_KINDS } from '../collection/kinds.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';

/** Filters whose id is not their plain name with `_filter` added. */
const FILTER_FAMILIES = new Map(
  Object.entries({
    noise_suppression: 'noise_suppress_filter',
    color_correction: 'color_filter',
    sharpen: 'sharpness_filter',
    lut: 'clut_filter',
    render_delay: 'gpu_delay',
  }),
);
const PLAIN_FILTERS = [
  'gain',
  'limiter',
  'compressor',
  'expander',
  'noise_gate',
  'chroma_key',
  'color_key',
  'luma_key',
  'crop',
  'mask',
  'scale',
  'scroll',
  ...FILTER_FAMILIES.keys(),
];

export function inputFamilies(word: string): readonly string[] {
  return PLAIN_KINDS.get(word) ?? [familyOf(word)];
}

export function filterFamilies(word: string): readonly string[] {
  return [FILTER_FAMILIES.get(word) ?? familyOf(word), `${word}_filter`];
}

/** The id to create for a plain word or an id, out of what GetInputKindList gave. */
export function chooseInputKind(word: string, offered: readonly string[]): string {
  if (offered.includes(word)) return word;
  const newestFirst = offered.toSorted().reverse();
  const [kind] = inputFamilies(word).flatMap((family) => newestFirst.filter((id) => familyOf(id) === family));
  if (kind !== undefined) return kind;
  if (!PLAIN_KINDS.has(word)) throw unknownName('input kind', word, [...PLAIN_KINDS.keys(), ...offered]);
  throw new Failure(
    'not_offered',
    `This OBS has no ${word} source: its plugin is missing. It has: ${offered.join(', ')}.`,
  );
}

/** Older OBS cannot list its filter kinds, but it has defaults for exactly those that exist. */
export async function chooseFilterKind(client: ObsClient, word: string): Promise<string> {
  const newestFirst = filterFamilies(word).flatMap((family) => [`${family}_v2`, family]);
  const candidates = [word, ...newestFirst];
  const replies = await client.batch(
    candidates.map((filterKind) => request('GetSourceFilterDefaultSettings', { filterKind })),
  );
  const kind = candidates[replies.findIndex((reply) => reply.requestStatus.result)];
  if (kind === undefined) throw unknownName('filter kind', word, PLAIN_FILTERS, "OBS's own ids work too.");
  return kind;
}
