import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { parseArguments } from './arguments.ts';

const schema = z.strictObject({
  flag: z.boolean().optional(),
  level: z.number().optional(),
  label: z.string().optional(),
  rows: z.array(z.strictObject({ count: z.int(), note: z.string() })).optional(),
  free: z.record(z.string(), z.unknown()).optional(),
});
const parse = (args: object) => parseArguments(schema, args);

describe('arguments', () => {
  it('mean the same typed or as strings, and text stays text', async () => {
    const args = fc.record({
      flag: fc.boolean(),
      level: fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((value) => value || 0),
      label: fc.oneof(fc.string(), fc.json()),
      rows: fc.array(fc.record({ count: fc.integer(), note: fc.constantFrom('true', '1', '[]') })),
      free: fc.constant({ looksTyped: '12' }),
    });
    await fc.assert(
      fc.property(args, (typed) => {
        const rows = JSON.stringify(typed.rows.map((row) => ({ ...row, count: String(row.count) })));
        const strings = {
          ...typed,
          flag: String(typed.flag),
          level: String(typed.level),
          rows,
          free: JSON.stringify(typed.free),
        };
        expect(parse(strings)).toEqual(typed);
        expect(parse(typed)).toEqual(typed);
      }),
    );
  });

  it('are converted from no other spelling', async () => {
    const loose = fc.oneof(fc.constantFrom('False', 'no', '0', '', ' true', 'null'), fc.string());
    await fc.assert(
      fc.property(loose, (flag) => {
        fc.pre(flag !== 'true' && flag !== 'false');
        expect(() => parse({ flag })).toThrow(/^flag: /);
      }),
    );
    for (const level of ['', ' 1', '0x10', '1,5', '1e999', 'true', '3 dB'])
      expect(() => parse({ level })).toThrow(/^level: /);
  });

  it('are refused when unknown, with a suggestion', () => {
    expect(() => parse({ rows: [{ cuont: 1, count: 1, note: '' }], lable: '' })).toThrow(
      'Unknown argument "cuont" in rows.0.',
    );
    expect(() => parse({ labl: '' })).toThrow('Did you mean "label"? Valid: flag, level, label, rows, free.');
  });

  it('are refused with broken text, but not with text that only looks so', () => {
    for (const label of ['a\u0000b', 'thanks \ud83d', '\\\udc00'])
      expect(() => parse({ label })).toThrow('NUL or half');
    expect(parse({ label: 'C:\\udata \u{1F600}' })).toEqual({ label: 'C:\\udata \u{1F600}' });
  });

  it('are refused past the limits', () => {
    expect(() => parse({ label: 'x'.repeat(1_000_000) })).toThrow('over 1000000 bytes');
    expect(() => parse({ free: `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}` })).toThrow(
      'nested more than 32',
    );
  });
});
