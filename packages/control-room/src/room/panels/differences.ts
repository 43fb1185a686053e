import type { Difference } from '../results.ts';

/** One line for each value that a plan changes. */
export function describeDifference(difference: Difference): string[] {
  if ('created' in difference) return [`Bring back ${difference.created}`];
  if ('removed' in difference) return [`Remove ${difference.removed}`];
  const lines = describeValues(difference.what, difference.before, difference.after);
  return lines.map((line) => line.replace(/^studio, program:/, 'scene on air:').replace(/^studio, /, ''));
}

function describeValues(what: string, before: unknown, after: unknown): string[] {
  if (!hasFields(before) || !hasFields(after)) return [`${what}: from ${show(before)} to ${show(after)}`];
  return Object.keys({ ...before, ...after }).flatMap((field) =>
    describeValues(`${what}, ${field.replaceAll('_', ' ')}`, before[field], after[field]),
  );
}

function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function show(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null || value === undefined ? 'unset' : JSON.stringify(value);
}
