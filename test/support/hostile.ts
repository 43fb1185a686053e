// Bad input for the tests in test/fuzz. TEST_RUNS multiplies the number of cases.
import * as fc from 'fast-check';

export const runs = (usual: number) => usual * Number(process.env.TEST_RUNS ?? 1);

/** Long runs of these make a careless regular expression backtrack. */
const UNITS = ['a', '1', ' ', 'a.', 'a-', '@', '://', ':', '\\', '{', '[', '<', '#', '\n', 'é', '\u0301'];

export const hostileText = (longest: number) =>
  fc.oneof(
    fc.constantFrom(
      '',
      ' ',
      '__proto__',
      'constructor',
      'toString',
      'NaN',
      'Infinity',
      '-1',
      '1e999',
      'null',
    ),
    fc.constantFrom('a\0b', '\ud83d', 'x\udc00', '\u202e\u200b', '🎉'.repeat(40), 'a\r\nb', '.', '..', 'CON'),
    fc.constantFrom(`"'; --`, '%s%', '$&', '*', '{user}', '<b>', '0000-00-00', '+275760-09-13T00:00:00Z'),
    fc.constantFrom(
      '9999-12-31T23:59:59-23:59',
      '0001-01-01T00:00:00Z',
      '9'.repeat(40),
      `${'9'.repeat(40)}d`,
    ),
    fc.string({ unit: 'binary', maxLength: 12 }),
    fc
      .tuple(fc.constantFrom(...UNITS), fc.constantFrom(50, 190, longest))
      .map(([unit, length]) => unit.repeat(length / unit.length)),
  );

export const hostileNumber = fc.constantFrom(
  0,
  -1,
  0.5,
  1e-320,
  1e-7,
  2 ** 31,
  1e15,
  -1e15,
  9e15,
  1e308,
  -1e308,
);

export const nested = (levels: number): unknown => (levels === 0 ? 1 : { a: nested(levels - 1) });

export const hostileValue = (longest: number) =>
  fc.oneof(
    { arbitrary: hostileText(longest), weight: 3 },
    hostileNumber,
    fc.constantFrom<unknown>(null, undefined, true, false, [], {}, [null], [[]], ['a', 1], nested(100)),
    fc
      .constantFrom('{"toString":1,"valueOf":1}', '{"__proto__":{"id":1}}', '{"length":1e9}')
      .map((json) => JSON.parse(json)),
  );

export type Path = (string | number)[];

function pathsOf(value: unknown): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, entry]) => [
    [key],
    ...pathsOf(entry).map((rest) => [key, ...rest]),
  ]);
}

export function withValueAt(whole: any, [step, ...rest]: Path, value: unknown): any {
  if (step === undefined) return value;
  const copy: any = Array.isArray(whole) ? [...whole] : { ...whole };
  copy[step] = withValueAt(whole?.[step], rest, value);
  return copy;
}

/** One of the samples with one part, at any depth, replaced or removed. */
export function mutated<Sample>(samples: Sample[], value: fc.Arbitrary<unknown> = hostileValue(20_000)) {
  const places = samples.flatMap((sample) => pathsOf(sample).map((path) => ({ sample, path })));
  return fc
    .tuple(fc.constantFrom(...places), value)
    .map(([{ sample, path }, replacement]): Sample => withValueAt(sample, path, replacement));
}

/** One of the samples with a stretch cut out, or with something put in its place. */
export function spliced(samples: string[], longest = 20_000) {
  return fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(12), hostileText(longest))
    .map(([text, at, cut, insert]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + cut);
    });
}
