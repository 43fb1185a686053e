import { describe, expect, it } from 'vitest';
import { blankItem, blankSource, type Collection } from '../collection/model.ts';
import { changeBetween, inverseOf } from './change.ts';
import { planSteps } from './diff.ts';
import { Draft } from './draft.ts';
import type { MergeMode } from './merge.ts';
import { replay } from './replay.ts';

/** One scene whose items are the letters of `order`, back to front. A capital is hidden. */
function collectionOf(order: string): Collection {
  const letters = order.split('');
  const items = letters.map((letter) => ({
    ...blankItem(letter.toLowerCase().charCodeAt(0), letter.toLowerCase()),
    visible: letter >= 'a',
  }));
  const sources = [
    { ...blankSource('Scene', 'scene'), items },
    ...items.map(({ source }) => blankSource(source, 'input', 'color_source_v3')),
  ];
  return {
    canvas: { width: 640, height: 360 },
    sources: new Map(sources.map((source) => [source.name, source])),
    studio: { program: 'Scene', preview: null, studioMode: false, transition: 'Cut', transitionMs: null },
    transitions: [],
  };
}

function undo(before: string, after: string, now: string, mode: MergeMode = 'careful') {
  const draft = new Draft(collectionOf(now));
  const conflicts = replay(
    inverseOf(changeBetween(collectionOf(before), collectionOf(after), [])),
    draft,
    mode,
  );
  const order = draft.wanted.sources
    .get('Scene')!
    .items.map(({ source, visible }) => (visible ? source : source.toUpperCase()));
  return {
    order: order.join(''),
    conflicts,
    requests: planSteps(draft).map(({ request }) => request.requestType),
  };
}

describe('undoing', () => {
  it.each([
    ['puts a removed item back after its neighbour', 'abc', 'ac', 'xac', 'xabc'],
    ['keeps a later item in its place', 'abc', 'cab', 'caxb', 'abxc'],
    ['keeps a later order that it did not touch', 'abc', 'aBc', 'cBa', 'cba'],
    ['keeps a later change to another item', 'ab', 'Ab', 'AB', 'aB'],
    ['accepts what has been put back already', 'abc', 'ac', 'abc', 'abc'],
  ])('%s', (_, before, after, now, order) => {
    expect(undo(before, after, now)).toMatchObject({ order, conflicts: [] });
  });

  it.each([
    ['a later order', 'abc', 'cab', 'bca', 'the order in scene "Scene" was changed'],
    ['a change to an item that it added', 'a', 'ab', 'aB', 'item "b" in scene "Scene" was changed'],
    ['the removal of an item that it changed', 'ab', 'aB', 'a', 'item "b" in scene "Scene" was removed'],
  ])('stops at %s', (_, before, after, now, conflict) => {
    const { order, conflicts } = undo(before, after, now);
    expect(conflicts).toContain(conflict);
    expect(order).toBe(now);
  });

  it('clears away a half-made item only after an interruption', () => {
    expect(undo('a', 'ab', 'aB', 'resuming')).toEqual({
      order: 'a',
      conflicts: [],
      requests: ['RemoveSceneItem', 'RemoveInput'],
    });
  });

  it('shows a restored item only once it is in place', () => {
    expect(undo('ab', 'b', 'b').requests).toEqual([
      'CreateInput',
      'SetSceneItemIndex',
      'SetSceneItemEnabled',
    ]);
  });
});
