import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lacksObs } from '../support/needs.ts';
import { snapshot } from '../support/obs-state.ts';
import { useObs } from '../support/obs-suite.ts';

// Few names, so that edits keep meeting what earlier ones made, renamed or removed.
const scene = fc.constantFrom('A', 'B', 'C', 'Scene');
const KINDS = { Red: 'color', Blue: 'color', Words: 'text', Clip: 'media', Song: 'media' };
const input = fc.constantFrom(...(Object.keys(KINDS) as (keyof typeof KINDS)[]));
const filter = fc.constantFrom('F1', 'F2', 'F3');
const some = <T extends object>(fields: { [Key in keyof T]: fc.Arbitrary<T[Key]> }) =>
  fc.record(fields, { requiredKeys: [] });
const layout = some({
  place: fc.constantFrom('top-left', 'center', 'bottom-right', 'right'),
  width: fc.constantFrom(50, '33%'),
  x: fc.integer({ min: -50, max: 500 }),
  crop: some({ left: fc.nat(9), bottom: fc.nat(9) }),
  rotation: fc.constantFrom(0, 12.3, -90),
  visible: fc.boolean(),
  locked: fc.boolean(),
  index: fc.nat(4),
});
const item = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.tuple(input, layout).map(([source, rest]) => ({ source, kind: KINDS[source], ...rest })),
  },
  { weight: 1, arbitrary: fc.tuple(scene, layout).map(([source, rest]) => ({ source, ...rest })) },
  { weight: 2, arbitrary: input.map((source) => ({ source, remove: true })) },
);
const filterEdit = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      name: filter,
      kind: fc.constantFrom('crop', 'crop', 'gain'),
      settings: some({ left: fc.option(fc.nat(5)) }),
      enabled: fc.boolean(),
      index: fc.nat(2),
    }),
  },
  fc.record({ name: filter, rename: filter }),
  fc.record({ name: filter, remove: fc.constant(true) }),
);
const sceneEdit = fc.oneof(
  { weight: 4, arbitrary: fc.record({ name: scene, items: fc.array(item, { maxLength: 4 }) }) },
  fc.record({ name: scene, remove: fc.constant(true) }),
  fc.record({ name: scene, rename: scene }),
);
const sourceEdit = fc.oneof(
  {
    weight: 2,
    arbitrary: fc.record({
      name: fc.oneof(input, scene),
      filters: fc.uniqueArray(filterEdit, { selector: ({ name }) => name, maxLength: 2 }),
    }),
  },
  fc.record({
    name: fc.constantFrom('Clip', 'Song'),
    muted: fc.boolean(),
    volume_db: fc.integer({ min: -60, max: 6 }),
    sync_offset_ms: fc.nat(500),
  }),
  fc.record({
    name: input,
    settings: some({ width: fc.option(fc.integer({ min: 10, max: 99 })), extra: some({ depth: fc.nat(3) }) }),
  }),
  fc.record({ name: input, remove: fc.constant(true) }),
  fc.record({ name: input, rename: input }),
);
const edit = fc.record({
  scenes: fc.uniqueArray(sceneEdit, { selector: ({ name }) => name, maxLength: 2 }),
  sources: fc.uniqueArray(sourceEdit, { selector: ({ name }) => name, maxLength: 2 }),
  program: fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, scene),
});

/** The ways that a request is turned down before anything is sent. */
const REFUSALS = [
  'bad_arguments',
  'not_found',
  'name_taken',
  'wrong_kind',
  'ambiguous',
  'on_air',
  'last_scene',
  'no_audio',
];

describe.skipIf(lacksObs('random edits'))('random edits', () => {
  const rig = useObs();

  it('plan nothing the second time, and are all undone', { timeout: 600_000 }, async () => {
    const { server, obs } = rig;
    const items = Object.entries(KINDS).map(([source, kind]) => ({ source, kind }));
    await server.act('obs_apply', {
      scenes: [
        { name: 'A', items: items.slice(0, 4) },
        { name: 'B', items: [items[0], { source: 'A' }, items[3], items[0]] },
      ],
      sources: [
        {
          name: 'Clip',
          volume_db: -4,
          filters: [
            { name: 'F1', kind: 'crop' },
            { name: 'F2', kind: 'crop' },
          ],
        },
      ],
      transition: 'Cut',
    });
    const start = await snapshot(obs.direct);
    let removals = 0;

    const property = fc.asyncProperty(fc.array(edit, { minLength: 20, maxLength: 30 }), async (edits) => {
      let steps = 0;
      for (const spec of edits) {
        const { content, isError } = await server.raw('obs_apply', { ...spec, dry_run: false });
        const result = JSON.parse(content[0].text);
        expect(
          !isError || REFUSALS.includes(result.code),
          `${JSON.stringify(spec)} gave ${content[0].text}`,
        ).toBe(true);
        if (isError) continue;
        expect((await server.call('obs_apply', spec)).requests, JSON.stringify(spec)).toEqual([]);
        steps += Number(result.changed);
        removals += result.changes.filter((change: any) => change.removed).length;
      }
      if (steps > 0) await server.act('obs_undo', { steps });
      expect(await snapshot(obs.direct)).toEqual(start);
    });
    // OBS keeps the state of a failed run, so shrinking would start from the wrong one.
    await fc.assert(property, { numRuns: Number(process.env.TEST_RUNS ?? 20), endOnFailure: true });
    expect(removals).toBeGreaterThan(20);
  });
});
