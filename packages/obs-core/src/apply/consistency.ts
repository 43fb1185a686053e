import { Failure } from '@streamcrew/safety';
import { allItems, lastScene } from '../collection/lookup.ts';
import { type Collection, type Source, sourcesOfType } from '../collection/model.ts';
import { withoutOrphans } from '../planner/change.ts';
import type { Draft } from '../planner/draft.ts';

/** Refuses a wanted state that OBS would reject halfway, or reach in a way that nobody asked for. */
export function assertConsistent({ base, wanted }: Draft, described: readonly string[]): void {
  if (sourcesOfType(wanted, 'scene').length === 0) throw lastScene();
  const { program } = wanted.studio;
  if (program !== null && !wanted.sources.has(program)) {
    throw new Failure(
      'on_air',
      `"${program}" is on air, and removing it would show some other scene. Name that one in program.`,
    );
  }

  const { sources } = withoutOrphans(base, wanted);
  const held = new Set(allItems(wanted).map(({ item }) => item.source));
  for (const name of described) {
    if (!sources.has(name))
      throw new Failure(
        'bad_arguments',
        `"${name}" is described, but would be destroyed with its last item.`,
      );
    if (sources.get(name)?.type === 'input' && !base.sources.has(name) && !held.has(name)) {
      throw new Failure(
        'bad_arguments',
        `The new input "${name}" is in no scene. OBS needs one: add it to a scene's items.`,
      );
    }
  }
  assertNoCycle(wanted);
}

function assertNoCycle(collection: Collection): void {
  const cleared = new Set<string>();
  const visit = (source: Source | undefined, path: readonly string[]): void => {
    if (!source || cleared.has(source.name)) return;
    const here = [...path, source.name];
    if (path.includes(source.name))
      throw new Failure('bad_arguments', `A scene cannot contain itself: ${here.join(' > ')}.`);
    for (const item of source.items) visit(collection.sources.get(item.source), here);
    cleared.add(source.name);
  };
  for (const scene of sourcesOfType(collection, 'scene')) visit(scene, []);
}
