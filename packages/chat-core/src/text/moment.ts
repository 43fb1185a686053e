import { Failure } from '@streamcrew/safety';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SPAN_PART = /(\d+(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)(?![a-z]) ?/gy;
const YEAR_10000 = Date.UTC(10_000, 0);
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

/** Epoch milliseconds of an ISO time, or of a span back from now such as `10m`. A time with no zone is local. */
export function parseMoment(name: string, text: string, now = Date.now()): number {
  const moment = fromIso(text.trim()) ?? now - spanMs(text.trim().toLowerCase().replace(/ ago$/, ''));
  if (moment < YEAR_10000) return Math.max(0, Math.round(moment));
  throw new Failure(
    'bad_arguments',
    `${name} must be a span such as 10m or 1h30m, or a time such as 2027-01-31T20:00:00Z.`,
  );
}

function fromIso(text: string): number | undefined {
  const [, day, clock = '00:00', zone = ''] = ISO_TIME.exec(text) ?? [];
  if (day === undefined) return undefined;
  // Date.parse would turn 31 February into a day in March.
  return new Date(day).toJSON()?.startsWith(day) ? Date.parse(`${day}T${clock}${zone}`) : NaN;
}

/** The length of a span such as `1h30m`, in lower case. NaN for anything else. */
export function spanMs(text: string): number {
  if (text === '' || text.replace(SPAN_PART, '') !== '') return NaN;
  return [...text.matchAll(SPAN_PART)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit.charAt(0)] ?? NaN),
    0,
  );
}

/** UTC in whole seconds. */
export function formatMoment(time: number): string {
  return `${new Date(time).toISOString().slice(0, -5)}Z`;
}
