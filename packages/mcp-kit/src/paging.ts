import { isRecord, type JsonObject } from '@streamcrew/safety';

export const MAX_RESULT_BYTES = 40_000;
/** Room for the `truncated` field. */
const BUDGET = MAX_RESULT_BYTES - 400;

/**
 * The JSON of a result, cut on a whole entry. The entries of all its top-level lists are counted in one
 * sequence, of which `offset` skips the start. `howToContinue` is given the offset of the next page.
 */
export function toPage(result: object, offset: number, howToContinue: (next: number) => string): string {
  const whole = JSON.stringify(result);
  if (offset === 0 && Buffer.byteLength(whole) <= MAX_RESULT_BYTES) return whole;

  const fields = Object.entries(result);
  const lists = fields.filter((field): field is [string, unknown[]] => Array.isArray(field[1]));
  const frame = Object.fromEntries(fields.map(([name, value]) => [name, Array.isArray(value) ? [] : value]));
  const page = shorten(frame, lists.length > 0 ? BUDGET / 2 : BUDGET) as JsonObject;
  const entries = lists.flatMap(([name, list]) => list.map((entry) => ({ name, entry })));

  let room = BUDGET - sizeOf(page);
  let next = offset;
  for (const { name, entry } of entries.slice(offset)) {
    // The first entry always goes in, or paging would never get past one that is too long.
    const fitted = next === offset ? shorten(entry, room) : entry;
    room -= sizeOf(fitted) + 1;
    if (room < 0 && next > offset) break;
    ((page[name] ??= []) as unknown[]).push(fitted);
    next += 1;
  }
  if (next < entries.length) page.truncated = { left: entries.length - next, next: howToContinue(next) };
  return JSON.stringify(page);
}

/** For a single value that is too long: cuts its strings and lists ever shorter, and marks each cut. */
function shorten(value: unknown, maxBytes: number): unknown {
  let shortened = value;
  for (let most = maxBytes; sizeOf(shortened) > maxBytes && most >= 1; most /= 2) {
    shortened = clip(value, Math.floor(most));
  }
  return shortened;
}

function clip(value: unknown, most: number): unknown {
  const marker = (length: number): string => `[cut: ${length - most} more]`;
  if (typeof value === 'string') {
    return value.length > Math.max(most, 200)
      ? value.slice(0, most).toWellFormed() + marker(value.length)
      : value;
  }
  if (Array.isArray(value)) {
    const kept = value.slice(0, most).map((entry) => clip(entry, most));
    return value.length > most ? [...kept, marker(value.length)] : kept;
  }
  if (!isRecord(value)) return value;
  const fields = Object.entries(value);
  const kept = Object.fromEntries(fields.slice(0, most).map(([key, entry]) => [key, clip(entry, most)]));
  return fields.length > most ? { ...kept, cut: marker(fields.length) } : kept;
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? 'null');
}
