import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_RESULT_BYTES, toPage } from './paging.ts';

describe('long results', () => {
  it('give every entry once, whole and in order, over pages within the limit', async () => {
    const list = fc.array(
      fc.nat(4000).map((length) => 'é'.repeat(length)),
      { maxLength: 40, size: 'max' },
    );
    await fc.assert(
      fc.property(list, list, (first, second) => {
        const collected = { title: 'x', first: [] as string[], second: [] as string[] };
        for (let offset = 0; !Number.isNaN(offset);) {
          const text = toPage({ title: 'x', first, second }, offset, String);
          expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MAX_RESULT_BYTES);
          const page = JSON.parse(text);
          collected.first.push(...page.first);
          collected.second.push(...page.second);
          offset = Number(page.truncated?.next);
        }
        expect(collected).toEqual({ title: 'x', first, second });
      }),
    );
  });

  it('mark the cut in an entry that is too long by itself', () => {
    const text = toPage({ list: [{ name: 'a', body: 'x'.repeat(100_000) }] }, 0, String);
    expect(text.length).toBeLessThanOrEqual(MAX_RESULT_BYTES);
    expect(JSON.parse(text).list).toEqual([{ name: 'a', body: expect.stringMatching(/x\[cut: \d+ more]$/) }]);
  });
});
