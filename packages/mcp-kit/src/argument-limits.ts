// The limits that hold for every tool. They are kept out of the schemas, where each would be paid for in tools/list.
import { Failure, hasBrokenText, isDeeperThan, isRecord } from '@streamcrew/safety';
import type { JsonSchema } from './json-schema.ts';

const MAX_ARGUMENT_BYTES = 1_000_000;
const MAX_DEPTH = 32;
const LONGEST_TEXT = 100_000;
const MOST_ENTRIES = 10_000;
const LARGEST_NUMBER = 1e15;

export function requireWithinLimits(args: unknown, schema: JsonSchema): void {
  if (isDeeperThan(args, MAX_DEPTH)) {
    throw new Failure('too_large', `The arguments are nested more than ${MAX_DEPTH} levels deep.`);
  }
  const json = JSON.stringify(args);
  if (Buffer.byteLength(json) > MAX_ARGUMENT_BYTES) {
    throw new Failure('too_large', `The arguments are over ${MAX_ARGUMENT_BYTES} bytes. Split the call.`);
  }
  if (hasBrokenText(json)) {
    throw new Failure('bad_arguments', 'A text holds a NUL or half of an emoji. It may have been cut short.');
  }
  requireModest(args, schema, []);
}

/** An object of no fixed shape, such as a source's settings, is bound only by the size of the whole. */
function requireModest(
  value: unknown,
  schema: JsonSchema | undefined,
  path: readonly (string | number)[],
): void {
  if (schema?.type === undefined) return;
  const excess = excessOf(value);
  if (excess) throw new Failure('too_large', `${path.join('.') || 'arguments'}: ${excess}.`);
  if (Array.isArray(value))
    value.forEach((entry, index) => requireModest(entry, schema.items, [...path, index]));
  if (isRecord(value))
    for (const [key, entry] of Object.entries(value))
      requireModest(entry, schema.properties?.[key], [...path, key]);
}

function excessOf(value: unknown): string | undefined {
  if (typeof value === 'string' && value.length > LONGEST_TEXT) return `Over ${LONGEST_TEXT} characters`;
  if (typeof value === 'number' && Math.abs(value) > LARGEST_NUMBER) return 'Over 15 digits';
  if (Array.isArray(value) && value.length > MOST_ENTRIES) return `Over ${MOST_ENTRIES} entries`;
  return undefined;
}
