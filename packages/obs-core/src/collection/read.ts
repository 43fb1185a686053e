import type { JsonObject } from '@streamcrew/safety';
import type { ObsClient } from '../connection/client.ts';
import { type Request, request } from '../connection/protocol.ts';
import { AUDIO_FIELDS } from './audio-fields.ts';
import { lanesOf } from './filter-lanes.ts';
import { isNamedBy, type SourceRef } from './lookup.ts';
import {
  type Collection,
  DEFAULT_TRANSFORM,
  type Item,
  type Service,
  type Source,
  type Transform,
  withoutUnusedBounds,
} from './model.ts';
import { readOutline } from './outline.ts';
import type { WireFilter, WireItem } from './wire.ts';

/** What to read beyond the names of all sources and the state of the studio. */
export interface Scope {
  /** Of every scene and group, or of one scene and the groups. */
  items?: boolean | SourceRef;
  /** Whose settings, filters and audio. */
  details?: 'all' | SourceRef | ReadonlySet<string>;
  /** Limits both of those to the sources with these names. */
  only?: ReadonlySet<string>;
  /** Of the audio, only mute and volume. */
  basicAudio?: boolean;
  service?: boolean;
}

export const EVERYTHING: Scope = { items: true, details: 'all', service: true };

/** A request, and where its answer goes. One that fails is skipped: its source has just gone, or has no sound. */
interface Question {
  request: Request;
  use(data: JsonObject): void;
}

/** Takes at most three round trips, however large the collection is. */
export async function readCollection(client: ObsClient, scope: Scope = EVERYTHING): Promise<Collection> {
  await client.info();
  if (client.guard.isHolding) await client.guard.released();
  const { generation } = client.guard;
  const ask = async (questions: Question[]): Promise<void> => {
    const replies = await client.batch(
      questions.map((question) => question.request),
      { generation },
    );
    for (const [index, reply] of replies.entries()) {
      if (reply.requestStatus.result) questions[index]?.use(reply.responseData ?? {});
    }
  };

  const collection = await readOutline(client, generation);
  const isWithin = ({ name }: Source): boolean => scope.only?.has(name) ?? true;
  const sources = [...collection.sources.values()];
  const detailed = sources.filter((source) => isWithin(source) && isDetailed(source, scope));
  await ask([
    ...holdersToRead(sources, scope).filter(isWithin).map(itemsQuestion),
    ...detailed.flatMap(detailQuestions),
    ...(scope.service ? [serviceQuestion(collection)] : []),
  ]);

  const audioRequests = scope.basicAudio ? ['InputVolume'] : AUDIO_REQUESTS_AFTER_MUTE;
  const audible = detailed.filter((source) => source.audio.muted !== undefined);
  await ask(audible.flatMap((source) => audioRequests.map((name) => audioQuestion(source, name))));
  return collection;
}

/**
 * Apart from the rest, because OBS parses the file of every collection to answer.
 * It is not kept, because renaming a collection may raise no event.
 */
export async function readCollectionName(client: ObsClient): Promise<string> {
  return (await client.call('GetSceneCollectionList')).currentSceneCollectionName;
}

function isDetailed(source: Source, { details }: Scope): boolean {
  if (details === undefined || details === 'all') return details === 'all';
  return 'has' in details ? details.has(source.name) : isNamedBy(source, details);
}

function holdersToRead(sources: Source[], { items }: Scope): Source[] {
  if (!items) return [];
  const holders = sources.filter(({ type }) => type !== 'input');
  // A group that is named may be in any scene.
  const scene =
    items !== true && holders.find((holder) => holder.type === 'scene' && isNamedBy(holder, items));
  return scene ? holders.filter((holder) => holder === scene || holder.type === 'group') : holders;
}

const AUDIO_REQUESTS_AFTER_MUTE = [...new Set(AUDIO_FIELDS.slice(1).map((audio) => audio.request))];

function itemsQuestion(holder: Source): Question {
  return {
    request: request(holder.type === 'group' ? 'GetGroupSceneItemList' : 'GetSceneItemList', {
      sceneName: holder.name,
    }),
    use: ({ sceneItems }) => {
      holder.items = (sceneItems as WireItem[]).map(toItem);
    },
  };
}

function toItem(item: WireItem): Item {
  const wire = item.sceneItemTransform;
  const transform = Object.fromEntries(
    Object.entries(DEFAULT_TRANSFORM).map(([field, fallback]) => [
      field,
      wire[field as keyof Transform] ?? fallback,
    ]),
  ) as Transform;
  return {
    id: item.sceneItemId,
    source: item.sourceName,
    visible: item.sceneItemEnabled,
    locked: item.sceneItemLocked,
    blendMode: item.sceneItemBlendMode,
    transform: withoutUnusedBounds(transform),
    sourceSize: { width: wire.sourceWidth, height: wire.sourceHeight },
  };
}

function detailQuestions(source: Source): Question[] {
  const filters: Question = {
    request: request('GetSourceFilterList', { sourceName: source.name }),
    use: (data) => {
      const listed = (data.filters as WireFilter[]).map((filter) => ({
        name: filter.filterName,
        kind: filter.filterKind,
        enabled: filter.filterEnabled,
        settings: filter.filterSettings,
      }));
      source.filters = lanesOf(source.kind, listed).flat();
    },
  };
  const transitionOverride: Question = {
    request: request('GetSceneSceneTransitionOverride', { sceneName: source.name }),
    use: (data) => {
      source.transitionOverride = Object.fromEntries(
        Object.entries(data).filter(([, value]) => value !== null),
      );
    },
  };
  const settings: Question = {
    request: request('GetInputSettings', { inputName: source.name }),
    use: (data) => {
      source.settings = data.inputSettings as JsonObject;
    },
  };
  if (source.type === 'input') return [filters, settings, audioQuestion(source, 'InputMute')];
  return source.type === 'scene' ? [filters, transitionOverride] : [filters];
}

function audioQuestion(input: Source, requestName: string): Question {
  return {
    request: request(`Get${requestName}`, { inputName: input.name }),
    use: (data) => {
      const fields = AUDIO_FIELDS.filter((audio) => audio.request === requestName);
      Object.assign(
        input.audio,
        Object.fromEntries(fields.map(({ property, field }) => [property, data[field]])),
      );
    },
  };
}

function serviceQuestion(collection: Collection): Question {
  return {
    request: request('GetStreamServiceSettings'),
    use: (data) => {
      collection.service = toService(data);
    },
  };
}

/** A field cannot be removed from a service, only emptied, so an empty one counts as absent. */
export function toService({ streamServiceType, streamServiceSettings }: JsonObject): Service {
  const fields = Object.entries(streamServiceSettings ?? {}).filter(
    ([, value]) => value !== '' && value !== false,
  );
  return { type: String(streamServiceType), settings: Object.fromEntries(fields) };
}
