import { closestName, Failure, unknownName } from '@streamcrew/safety';
import { familyOf, isAlwaysSilent, plainKind } from '../collection/kinds.ts';
import { assertAudible, findSource } from '../collection/lookup.ts';
import { blankSource, labelOf, type Source, sourcesOfType } from '../collection/model.ts';
import type { Scope } from '../collection/read.ts';
import type { ObsClient, ObsInfo } from '../connection/client.ts';
import { ensureScene } from '../edits/recipes.ts';
import { choosePreview, chooseTransition } from '../edits/setters.ts';
import type { Draft } from '../planner/draft.ts';
import type { Edit } from '../planner/planner.ts';
import { assertNotRedacted } from '../secrets.ts';
import { assertConsistent } from './consistency.ts';
import { applyContent, deviceAdvice, startingSettings } from './content.ts';
import { applyFilters } from './filters.ts';
import { applyItems } from './items.ts';
import { assertDistinct, needsRename, nothingToRemove } from './lists.ts';
import { chooseFilterKind, chooseInputKind, inputFamilies } from './offered-kinds.ts';
import type { ApplySpec, Content, Named, SourceSpec } from './spec.ts';

const MOST_ITEMS = 2000;
const MONITOR_TYPES = { off: 'NONE', only: 'MONITOR_ONLY', both: 'MONITOR_AND_OUTPUT' };

/** Brings the collection to a described state. Applied a second time, it plans nothing. */
export function apply(client: ObsClient, given: ApplySpec): Edit {
  const entries = [...(given.scenes ?? []), ...(given.sources ?? [])];
  if ((given.scenes ?? []).reduce((count, { items = [] }) => count + items.length, 0) > MOST_ITEMS) {
    throw new Failure('too_large', `One call takes at most ${MOST_ITEMS} items. Split it.`);
  }
  assertNotRedacted(given);
  assertDistinct('scene', given.scenes ?? []);
  assertDistinct('source', given.sources ?? []);
  const spec = withNewNames(given);
  const names = entries.map(({ name }) => `"${name}"`);

  return {
    summary: `Apply: ${names.slice(0, 4).join(', ') || 'the studio'}${names.length > 4 ? ` and ${names.length - 4} more` : ''}`,
    scope: { items: true, details: whoseDetails(given) },
    async change(draft) {
      const [obs, { inputKinds }] = await Promise.all([client.info(), client.call('GetInputKindList')]);
      for (const entry of given.scenes ?? []) renameSource(draft, entry, 'scene');
      for (const entry of given.sources ?? []) renameSource(draft, entry, 'source');
      const scenes = (spec.scenes ?? []).filter(({ remove }) => !remove);
      const sources = (spec.sources ?? []).filter(({ remove }) => !remove);
      const items = scenes.flatMap((scene) => scene.items ?? []).filter(({ remove }) => !remove);
      const contents = [...sources, ...items.map((item) => ({ ...item, name: item.source }))];

      const described = [...scenes, ...contents].map(({ name }) => name);
      const torn = entries.find(({ name, remove }) => remove && described.includes(name));
      if (torn)
        throw new Failure('bad_arguments', `"${torn.name}" is both used and removed. Make two calls.`);

      // Removals come first, so that an index counts only what stays.
      for (const entry of spec.scenes ?? []) if (entry.remove) removeSource(draft, entry.name, 'scene');
      for (const entry of spec.sources ?? []) if (entry.remove) removeSource(draft, entry.name, 'source');
      for (const { name } of scenes) createScene(draft, name);
      for (const content of contents) createInput(draft, content, inputKinds, obs);
      for (const content of contents) applyContent(existing(draft, content.name), content, obs);
      for (const scene of scenes) applyItems(draft, existing(draft, scene.name), scene.items ?? []);
      for (const entry of sources) {
        applyAudio(draft, existing(draft, entry.name), entry);
        await applyFilters(draft, existing(draft, entry.name), entry.filters ?? [], (word) =>
          chooseFilterKind(client, word),
        );
      }
      applyStudio(draft, spec);

      assertConsistent(draft, described);
      const created = [...draft.wanted.sources.values()].filter(({ name }) => !draft.base.sources.has(name));
      draft.notes.push(...created.flatMap((source) => deviceAdvice(source) ?? []));
    },
  };
}

/** A removal may take inputs along that the request does not name, and undo needs all there is to know of those. */
function whoseDetails({ scenes = [], sources = [] }: ApplySpec): Scope['details'] {
  const items = scenes.flatMap((scene) => scene.items ?? []);
  if ([...scenes, ...sources, ...items].some(({ remove }) => remove)) return 'all';
  const names = [...scenes, ...sources].flatMap(({ name, rename = name }) => [name, rename]);
  return new Set([...names, ...items.map(({ source }) => source)]);
}

/** A request may go on calling a source by the name that it takes away from it. */
function withNewNames(spec: ApplySpec): ApplySpec {
  const renames = [...(spec.scenes ?? []), ...(spec.sources ?? [])].filter(
    ({ rename }) => rename !== undefined,
  );
  assertDistinct('source', renames);
  const newNames = new Map(renames.map(({ name, rename }) => [name, rename]));
  const current = (name: string): string => newNames.get(name) ?? name;
  return {
    ...spec,
    scenes: spec.scenes?.map((scene) => ({
      ...scene,
      name: current(scene.name),
      items: scene.items?.map((item) => ({ ...item, source: current(item.source) })),
    })),
    sources: spec.sources?.map((source) => ({ ...source, name: current(source.name) })),
    program: spec.program && current(spec.program),
    preview: spec.preview && current(spec.preview),
  };
}

function renameSource(draft: Draft, entry: Named, what: 'scene' | 'source'): void {
  const { name, rename } = entry;
  if (rename === undefined || (!draft.wanted.sources.has(name) && draft.wanted.sources.has(rename))) return;
  const source = findSource(draft.wanted, what, { name });
  if (source.type === 'group')
    throw new Failure('not_offered', `No request renames ${labelOf(source)}. Do it in OBS.`);
  if (needsRename(entry, (candidate) => draft.wanted.sources.has(candidate)))
    draft.rename({ from: name, to: rename });
}

function createScene({ base, wanted, notes }: Draft, name: string): void {
  const scenes = sourcesOfType(base, 'scene').map((scene) => scene.name);
  const lookAlike = wanted.sources.has(name) ? undefined : closestName(name, scenes);
  if (lookAlike !== undefined)
    notes.push(`"${name}" is a new scene. The existing "${lookAlike}" is left alone.`);
  ensureScene(wanted, name);
}

function createInput(
  { wanted }: Draft,
  { name, kind: word }: Content & Named,
  offered: string[],
  obs: ObsInfo,
): void {
  if (word === undefined) return;
  const present = wanted.sources.get(name);
  if (!present) {
    const kind = chooseInputKind(word, offered);
    wanted.sources.set(name, {
      ...blankSource(name, 'input', kind),
      settings: startingSettings(kind, wanted.canvas, obs.platform),
    });
  } else if (!inputFamilies(word).includes(familyOf(present.kind))) {
    const fix = 'A kind cannot be changed: use another name, or remove it first.';
    throw new Failure('wrong_kind', `"${name}" exists, and its kind is ${plainKind(present.kind)}. ${fix}`);
  }
}

function existing({ wanted }: Draft, name: string): Source {
  const source = wanted.sources.get(name);
  if (!source) throw unknownName('source', name, [...wanted.sources.keys()], 'To create it, give its kind.');
  return source;
}

function applyAudio({ base, wanted }: Draft, source: Source, entry: SourceSpec): void {
  const given = Object.entries({
    muted: entry.muted,
    volumeDb: entry.volume_db,
    syncOffsetMs: entry.sync_offset_ms,
    monitor: entry.monitor && `OBS_MONITORING_TYPE_${MONITOR_TYPES[entry.monitor]}`,
  }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return;
  // Whether a new input has sound is known only from its kind.
  if (base.sources.has(source.name) || isAlwaysSilent(source.kind)) assertAudible(wanted, source);
  Object.assign(source.audio, Object.fromEntries(given));
}

function applyStudio(draft: Draft, spec: ApplySpec): void {
  const { wanted } = draft;
  wanted.studio.studioMode = spec.studio_mode ?? wanted.studio.studioMode;
  if (spec.program !== undefined)
    wanted.studio.program = findSource(wanted, 'scene', { name: spec.program }).name;
  if (spec.preview !== undefined) choosePreview(wanted, { name: spec.preview });
  if ((spec.transition ?? spec.transition_ms) !== undefined)
    chooseTransition(draft, spec.transition, spec.transition_ms);
}

function removeSource(draft: Draft, name: string, what: 'scene' | 'source'): void {
  if (!draft.wanted.sources.has(name)) {
    draft.notes.push(nothingToRemove(what, name, [...draft.wanted.sources.keys()]));
    return;
  }
  if (findSource(draft.wanted, what, { name }).globalAudio) {
    throw new Failure(
      'not_offered',
      `"${name}" comes from Settings > Audio, and no request could bring it back. Mute it, or disable it there.`,
    );
  }
  draft.removeSource(name);
}
