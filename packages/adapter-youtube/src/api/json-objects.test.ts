import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonObjects } from './json-objects.ts';

it('finds objects in a row or in an array, wherever they are cut', async () => {
  const page = fc.record({
    text: fc.string({ unit: fc.constantFrom('{', '}', '"', '\\', 'a') }),
    more: fc.jsonValue(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(page),
      fc.boolean(),
      fc.integer({ min: 1, max: 50 }),
      async (pages, isArray, size) => {
        const texts = pages.map((one) => JSON.stringify(one));
        const body = isArray ? `[${texts.join(',\n')}]` : texts.join('');
        expect(
          await Array.fromAsync(jsonObjects(body.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [])),
        ).toEqual(texts);
      },
    ),
  );
});
