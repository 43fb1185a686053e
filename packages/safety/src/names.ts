import { distance } from 'fastest-levenshtein';
import { Failure } from './failure.ts';

const MOST_LISTED = 30;

/** `"A", "B" and 12 more` */
export function quoted(names: readonly string[]): string {
  const listed = names.slice(0, MOST_LISTED).map((name) => JSON.stringify(name));
  const rest = names.length - listed.length;
  return listed.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The candidate that `name` is probably a slip for. Only ever a suggestion: acting on a guess is unsafe. */
export function closestName(name: string, candidates: readonly string[]): string | undefined {
  const wanted = name.trim().toLowerCase().normalize();
  const mostEdits = Math.max(1, Math.floor(wanted.length / 3));
  const ranked = candidates
    .map((candidate) => ({ candidate, edits: distance(wanted, candidate.toLowerCase().normalize()) }))
    .filter(({ candidate, edits }) => edits <= mostEdits || isPartOf(wanted, candidate))
    .sort((a, b) => a.edits - b.edits);
  return ranked[0]?.candidate;
}

function isPartOf(part: string, candidate: string): boolean {
  return part.length >= 3 && candidate.toLowerCase().includes(part);
}

/** `No scene named "Gamng". Did you mean "Gaming"? There are: "Intro", "Gaming".` */
export function unknownName(what: string, name: string, candidates: readonly string[], advice = ''): Failure {
  const suggestion = closestName(name, candidates);
  const sentences = [
    `No ${what} named ${JSON.stringify(name)}.`,
    suggestion === undefined ? '' : `Did you mean ${JSON.stringify(suggestion)}?`,
    candidates.length === 0 ? 'There are none.' : `There are: ${quoted(candidates)}.`,
    advice,
  ];
  return new Failure('not_found', sentences.filter(Boolean).join(' '));
}
