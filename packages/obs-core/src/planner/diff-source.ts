import type { JsonObject } from '@streamcrew/safety';
import { AUDIO_FIELDS } from '../collection/audio-fields.ts';
import { changedKeys, NAMED_KEYS, pick, same, trackAll } from '../collection/compare.ts';
import { lanesOf } from '../collection/filter-lanes.ts';
import type { Filter, Source } from '../collection/model.ts';
import { request } from '../connection/protocol.ts';
import { movesToEnd } from './reorder.ts';
import { type Step, step } from './step.ts';

/** A source's own properties: settings, audio, filters and transition override. */
export function diffSource(before: Source, after: Source): Step[] {
  const steps: Step[] = [];
  const update = settingsUpdate(before.settings, after.settings);
  if (update) {
    steps.push(
      step('SetInputSettings', {
        inputName: after.name,
        inputSettings: update.settings,
        overlay: update.overlay,
      }),
    );
  }
  if (!same(before.transitionOverride, after.transitionOverride)) {
    const cleared = { transitionName: null, transitionDuration: null };
    steps.push(
      step('SetSceneSceneTransitionOverride', {
        sceneName: after.name,
        ...cleared,
        ...after.transitionOverride,
      }),
    );
  }
  return [...steps, ...diffAudio(before, after), ...diffFilters(before, after)];
}

/** An overlay cannot remove a key, so then everything is replaced. */
function settingsUpdate(
  before: JsonObject,
  after: JsonObject,
): { settings: JsonObject; overlay: boolean } | undefined {
  const keys = changedKeys(before, after);
  if (keys.length === 0) return undefined;
  const overlay = keys.every((key) => after[key] !== undefined);
  return { settings: overlay ? pick(after, keys) : after, overlay };
}

function diffAudio(before: Source, after: Source): Step[] {
  const changed = changedKeys(before.audio, after.audio);
  return AUDIO_FIELDS.filter(
    ({ property }) => changed.includes(property) && after.audio[property] !== undefined,
  )
    .filter(({ property }) => !(property === 'volumeDb' && changed.includes('volumeMul')))
    .map(({ property, request, field }) =>
      step(`Set${request}`, { inputName: after.name, [field]: after.audio[property] }),
    );
}

function diffFilters({ filters: oldFilters }: Source, { name: sourceName, kind, filters }: Source): Step[] {
  const tracks = trackAll(oldFilters, filters, NAMED_KEYS);
  const removed = new Set(tracks.flatMap(({ before, after }) => (before && !after ? [before] : [])));
  const steps = [...removed].map(({ name }) => step('RemoveSourceFilter', { sourceName, filterName: name }));
  const order = oldFilters.filter((filter) => !removed.has(filter));

  for (const { before, after } of tracks) {
    if (!after) continue;
    const target = { sourceName, filterName: after.name };
    if (!before) {
      steps.push({
        ...step('CreateSourceFilter', { ...target, filterKind: after.kind, filterSettings: after.settings }),
        landsAs: {
          read: request('GetSourceFilter', target),
          shows: { filterEnabled: true },
          hint: `the filter "${after.name}" does not fit "${sourceName}"`,
        },
      });
      order.push(after);
    }
    const update = before && settingsUpdate(before.settings, after.settings);
    if (update) {
      steps.push(
        step('SetSourceFilterSettings', {
          ...target,
          filterSettings: update.settings,
          overlay: update.overlay,
        }),
      );
    }
    if ((before?.enabled ?? true) !== after.enabled) {
      steps.push(step('SetSourceFilterEnabled', { ...target, filterEnabled: after.enabled }));
    }
  }
  // Older OBS miscounts a move among mixed filters. A move to the end comes out right in every version.
  const wantedLanes = lanesOf(kind, filters);
  const moved = lanesOf(kind, order).flatMap((lane, at) =>
    movesToEnd(namesOf(lane), namesOf(wantedLanes[at] ?? [])),
  );
  const filterIndex = order.length - 1;
  return [
    ...steps,
    ...moved.map((filterName) => step('SetSourceFilterIndex', { sourceName, filterName, filterIndex })),
  ];
}

function namesOf(filters: readonly Filter[]): string[] {
  return filters.map(({ name }) => name);
}
