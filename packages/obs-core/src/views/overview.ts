import { Failure, type JsonObject } from '@streamcrew/safety';
import { devicePropertyOf } from '../apply/content.ts';
import { toCssColor } from '../collection/color.ts';
import { boxOf } from '../collection/geometry.ts';
import { isSoundOnly, plainKind } from '../collection/kinds.ts';
import { allItems, findSource, itemsWithin } from '../collection/lookup.ts';
import { type Collection, type Item, type Source, sourcesOfType } from '../collection/model.ts';
import { readCollection, readCollectionName } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';
import { readOutputs } from './status.ts';

/** Longer text is left out, not cut: half a secret would not be recognised as one. */
const LONGEST_TEXT = 200;

/** The whole collection, with defaults left out, or everything about one scene or source. */
export async function readOverview(
  client: ObsClient,
  narrow: { scene?: string; source?: string },
): Promise<object> {
  if (narrow.scene !== undefined && narrow.source !== undefined)
    throw new Failure('bad_arguments', 'Give scene or source, not both.');
  if (narrow.source !== undefined) return describeSource(client, narrow.source);
  if (narrow.scene !== undefined) return describeScene(client, narrow.scene);

  const [collection, name, outputs] = await Promise.all([
    readCollection(client, { items: true, details: 'all', basicAudio: true }),
    readCollectionName(client),
    readOutputs(client),
  ]);
  const { canvas, studio } = collection;
  return {
    collection: name,
    canvas: [canvas.width, canvas.height],
    program: studio.program,
    preview: studio.preview ?? undefined,
    studio_mode: studio.studioMode,
    transition: studio.transition,
    transition_ms: studio.transitionMs ?? undefined,
    ...outputs,
    scenes: sourcesOfType(collection, 'scene').map((scene) => ({
      name: scene.name,
      items: briefItems(collection, scene),
      filters: briefFilters(scene),
    })),
    sources: sourcesOfType(collection, 'input').map(briefInput),
  };
}

function briefItems(collection: Collection, holder: Source, group?: Item): object[] {
  const counts = new Map<string, number>();
  for (const { source } of holder.items) counts.set(source, (counts.get(source) ?? 0) + 1);
  return holder.items.map((item) => {
    const source = collection.sources.get(item.source);
    return {
      source: item.source,
      id: counts.get(item.source) === 1 ? undefined : item.id,
      box: isSoundOnly(source?.kind ?? '') ? undefined : boxOf(item, group),
      visible: item.visible ? undefined : false,
      locked: item.locked || undefined,
      ...(source?.type === 'group' && {
        group: briefItems(collection, source, item),
        filters: briefFilters(source),
      }),
    };
  });
}

function briefFilters({ filters }: Source): string[] | undefined {
  return filters.length > 0
    ? filters.map(({ name, enabled }) => (enabled ? name : `${name} (off)`))
    : undefined;
}

function briefInput(input: Source): object {
  const { muted, volumeDb } = input.audio;
  return {
    name: input.name,
    kind: plainKind(input.kind),
    global: input.globalAudio && true,
    ...contentOf(input),
    muted,
    volume_db: volumeDb === undefined ? undefined : Number(volumeDb.toFixed(1)),
    filters: briefFilters(input),
  };
}

/** In the words that obs_apply takes. */
function contentOf({ kind, settings }: Source): JsonObject {
  switch (plainKind(kind)) {
    case 'color':
      return { color: typeof settings.color === 'number' ? toCssColor(settings.color) : undefined };
    case 'text':
      return typeof settings.text === 'string' && settings.text.length > LONGEST_TEXT
        ? { text_length: settings.text.length }
        : { text: settings.text };
    case 'image':
      return { file: settings.file };
    case 'media':
      return settings.is_local_file === false ? { url: settings.input } : { file: settings.local_file };
    case 'browser':
      return settings.is_local_file ? { file: settings.local_file } : { url: settings.url };
    default:
      return {};
  }
}

async function describeScene(client: ObsClient, name: string): Promise<object> {
  const collection = await readCollection(client, { items: true, details: 'all' });
  const scene = findSource(collection, 'scene or group', { name });
  const placed = itemsWithin(collection, scene);
  const shown = new Set(placed.map(({ item }) => item.source));
  return {
    scene: scene.name,
    transition_override: scene.transitionOverride,
    filters: scene.filters,
    items: placed.map(({ item, group }) => ({ ...fullItem(item, group), group: group?.source })),
    sources: [...collection.sources.values()].filter((source) => shown.has(source.name)).map(fullSource),
  };
}

async function describeSource(client: ObsClient, name: string): Promise<object> {
  const collection = await readCollection(client, { items: true, details: { name } });
  const source = findSource(collection, 'source', { name });
  const uses = allItems(collection).filter(({ item }) => item.source === name);
  const used_in = uses.map(({ holder, item }) => ({ scene: holder.name, ...fullItem(item) }));
  if (source.type !== 'input') return { ...fullSource(source), used_in };

  // Listing a property's choices is costly for OBS, so it is done only here, for one source at a time.
  const propertyName = devicePropertyOf(source.kind);
  const [defaults, devices] = await client.batch([
    request('GetInputDefaultSettings', { inputKind: source.kind }),
    ...(propertyName
      ? [request('GetInputPropertiesListPropertyItems', { inputName: name, propertyName })]
      : []),
  ]);
  return {
    ...fullSource(source),
    default_settings: defaults?.responseData?.defaultInputSettings,
    choices: propertyName && { [propertyName]: devices?.responseData?.propertyItems },
    used_in,
  };
}

function fullItem(item: Item, group?: Item): object {
  const { id, source, visible, locked, blendMode, transform, sourceSize } = item;
  return {
    source,
    id,
    box: boxOf(item, group),
    visible,
    locked,
    blend_mode: blendMode,
    source_size: sourceSize,
    transform,
  };
}

function fullSource({ name, kind, settings, audio, filters }: Source): object {
  return { name, kind, settings, audio: audio.muted === undefined ? undefined : audio, filters };
}
