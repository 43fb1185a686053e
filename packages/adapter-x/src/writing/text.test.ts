import { expect, it } from 'vitest';
import { hasLink, weightedLength } from './text.ts';

it.each([
  ["Hi. I'm a bot.", 14, false],
  ['cafe\u0301 – 3.50', 11, false],
  ['日本語', 6, false],
  ['👩‍👩‍👧👍🏽🇯🇵❤️', 8, false],
  [`see https://example.com/${'a'.repeat(99)}`, 27, true],
  ['www.example.com', 23, true],
  ['at a.co', 26, true],
  ['пример.рф', 23, true],
])('counts %s as %i', (text, length, isLinked) => {
  expect([weightedLength(text), hasLink(text)]).toEqual([length, isLinked]);
});
