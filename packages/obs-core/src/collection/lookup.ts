import { Failure, unknownName } from '@streamcrew/safety';
import { isSoundOnly } from './kinds.ts';
import { type Collection, type Filter, type Item, labelOf, type Source, sourcesOfType } from './model.ts';

export interface SourceRef {
  name?: string;
  uuid?: string;
}

/** An item, with the scene or group that holds it. */
export interface Placed {
  holder: Source;
  item: Item;
  /** For a child of a group that was reached through a scene: the group's own item there. */
  group?: Item;
}

const TYPES_OF = {
  scene: ['scene'],
  'scene or group': ['scene', 'group'],
  input: ['input'],
  source: ['scene', 'group', 'input'],
};

export function findSource(collection: Collection, what: keyof typeof TYPES_OF, ref: SourceRef): Source {
  const all = [...collection.sources.values()];
  const found =
    ref.name === undefined ? all.find(({ uuid }) => uuid === ref.uuid) : collection.sources.get(ref.name);
  if (found && TYPES_OF[what].includes(found.type)) return found;

  const names = all.filter(({ type }) => TYPES_OF[what].includes(type)).map(({ name }) => name);
  if (ref.name !== undefined)
    throw unknownName(what, ref.name, names, found && `There is only the ${labelOf(found)}.`);
  const advice = all.some(({ uuid }) => uuid) ? '' : ' OBS shows UUIDs only from version 30.1.';
  throw new Failure('not_found', `No ${what} has the UUID ${ref.uuid}.${advice} Use its name.`);
}

export function isNamedBy({ name, uuid }: Source, ref: SourceRef): boolean {
  return name === ref.name || (uuid !== undefined && uuid === ref.uuid);
}

export function findFilter(source: Source, name: string): Filter {
  const filter = source.filters.find((candidate) => candidate.name === name);
  if (!filter)
    throw unknownName(
      `filter on ${labelOf(source)}`,
      name,
      source.filters.map((known) => known.name),
    );
  return filter;
}

export function assertAudible(collection: Collection, input: Source): void {
  if (input.audio.muted !== undefined) return;
  const devices = sourcesOfType(collection, 'input').filter(({ kind }) => isSoundOnly(kind));
  const advice =
    devices.length > 0 ? ` Audio devices: ${devices.map(({ name }) => `"${name}"`).join(', ')}.` : '';
  throw new Failure('no_audio', `The ${labelOf(input)} has no sound.${advice}`);
}

/** The items of a scene, each group followed by its children. */
export function itemsWithin(collection: Collection, holder: Source, group?: Item): Placed[] {
  return holder.items.flatMap((item) => {
    const source = collection.sources.get(item.source);
    return [
      { holder, item, group },
      ...(source?.type === 'group' ? itemsWithin(collection, source, item) : []),
    ];
  });
}

export function allItems(collection: Collection): Placed[] {
  return [...collection.sources.values()].flatMap((holder) => holder.items.map((item) => ({ holder, item })));
}

/** The names of the scenes that hold a source, themselves or in a group. */
export function scenesHolding(collection: Collection, name: string): string[] {
  return sourcesOfType(collection, 'scene')
    .filter((scene) => itemsWithin(collection, scene).some(({ item }) => item.source === name))
    .map((scene) => scene.name);
}

/** The one item that fits. With no scene given, the whole collection is searched. */
export function findItem(
  collection: Collection,
  scene: Source | undefined,
  wanted: { source?: string; id?: number },
): Placed {
  const candidates = scene ? itemsWithin(collection, scene) : allItems(collection);
  const fitting = candidates.filter(
    ({ item }) => (wanted.source ?? item.source) === item.source && (wanted.id ?? item.id) === item.id,
  );
  // Ids count separately in each group, and an id given with a scene means the scene's own item.
  const own = fitting.find(({ holder }) => wanted.id !== undefined && holder === scene);
  const [first] = fitting;
  if (own) return own;
  if (first && fitting.length === 1) return first;
  if (first) throw ambiguousItem(fitting);

  const place = scene ? ` in ${labelOf(scene)}` : '';
  if (wanted.source !== undefined && wanted.id === undefined) {
    throw unknownName(`item${place}`, wanted.source, [...new Set(candidates.map(({ item }) => item.source))]);
  }
  throw new Failure('not_found', `No such item with the id ${wanted.id}${place}.`, {
    items: candidates.map(toCandidate),
  });
}

export function ambiguousItem(fitting: readonly Placed[]): Failure {
  return new Failure(
    'ambiguous',
    `${fitting.length} items fit, so nothing was changed. Say which, by its scene and id.`,
    {
      candidates: fitting.map(toCandidate),
    },
  );
}

export function lastScene(): Failure {
  return new Failure(
    'last_scene',
    'OBS must keep one scene, or it crashes at its next start. Create another first.',
  );
}

function toCandidate({ holder, item }: Placed): object {
  return { scene_name: holder.name, scene_item_id: item.id, source_name: item.source };
}

/** The names of the sources that the audience is shown, through nested scenes and groups. */
export function sourcesOnAir(collection: Collection): Set<string> {
  const onAir = new Set(collection.studio.program === null ? [] : [collection.studio.program]);
  for (const name of onAir) {
    for (const item of collection.sources.get(name)?.items ?? []) if (item.visible) onAir.add(item.source);
  }
  return onAir;
}
