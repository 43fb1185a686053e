// Small edits of one thing. Each reads only what it needs.
import { Failure, type JsonObject, unknownName } from '@streamcrew/safety';
import { assertAudible, findFilter, findItem, findSource, type SourceRef } from '../collection/lookup.ts';
import type { Audio, Collection, Transition } from '../collection/model.ts';
import { request } from '../connection/protocol.ts';
import type { Draft } from '../planner/draft.ts';
import type { Edit } from '../planner/planner.ts';

export function setProgram(scene: SourceRef): Edit {
  return {
    summary: `Switch to ${nameOf(scene)}`,
    scope: {},
    unchecked: [request('SetCurrentProgramScene', fieldFor('scene', scene))],
    change(draft) {
      const { studio } = draft.wanted;
      studio.program = findSource(draft.wanted, 'scene', scene).name;
      if (studio.studioMode) draft.retakeWith = 'SetCurrentProgramScene';
    },
  };
}

export function setPreview(scene: SourceRef): Edit {
  return {
    summary: `Preview ${nameOf(scene)}`,
    scope: {},
    unchecked: [request('SetCurrentPreviewScene', fieldFor('scene', scene))],
    change: ({ wanted }) => choosePreview(wanted, scene),
  };
}

export function setStudioMode(enabled: boolean): Edit {
  return {
    summary: `Turn studio mode ${enabled ? 'on' : 'off'}`,
    scope: {},
    unchecked: [request('SetStudioModeEnabled', { studioModeEnabled: enabled })],
    change({ wanted }) {
      wanted.studio.studioMode = enabled;
    },
  };
}

export function takePreviewToAir(): Edit {
  return {
    summary: 'Take the preview to air',
    scope: {},
    unchecked: [request('TriggerStudioModeTransition')],
    change(draft) {
      assertStudioMode(draft.wanted);
      draft.wanted.studio.program = draft.wanted.studio.preview;
      draft.retakeWith = 'TriggerStudioModeTransition';
    },
  };
}

export function setTransition(name: string | undefined, durationMs: number | undefined): Edit {
  if (name === undefined && durationMs === undefined) {
    throw new Failure('bad_arguments', 'Give transition_name, duration or both.');
  }
  return {
    summary: 'Set the transition',
    scope: {},
    unchecked: [
      ...(name === undefined ? [] : [request('SetCurrentSceneTransition', { transitionName: name })]),
      ...(durationMs === undefined
        ? []
        : [request('SetCurrentSceneTransitionDuration', { transitionDuration: durationMs })]),
    ],
    change: (draft) => chooseTransition(draft, name, durationMs),
  };
}

export function setMute(input: SourceRef, muted: boolean): Edit {
  return {
    ...editAudio(input, { muted }),
    summary: `${muted ? 'Mute' : 'Unmute'} ${nameOf(input)}`,
    unchecked: [request('SetInputMute', { ...fieldFor('input', input), inputMuted: muted })],
  };
}

export function setVolume(input: SourceRef, volume: Pick<Audio, 'volumeDb' | 'volumeMul'>): Edit {
  const { volumeDb, volumeMul } = volume;
  if ((volumeDb === undefined) === (volumeMul === undefined)) {
    throw new Failure('bad_arguments', 'Give exactly one of volume_db and volume_mul.');
  }
  const level = volumeDb === undefined ? { inputVolumeMul: volumeMul } : { inputVolumeDb: volumeDb };
  return {
    ...editAudio(input, volumeDb === undefined ? { volumeMul } : { volumeDb }),
    summary: `Set the volume of ${nameOf(input)}`,
    unchecked: [request('SetInputVolume', { ...fieldFor('input', input), ...level })],
  };
}

export function setItemVisible(
  scene: SourceRef | undefined,
  item: { source?: string; id?: number },
  visible: boolean,
): Edit {
  if (item.source === undefined && (item.id === undefined || !scene)) {
    throw new Failure('bad_arguments', 'Give source_name, or scene_item_id with its scene.');
  }
  // An item given by name has no id until OBS is asked for it.
  const data = scene &&
    item.id !== undefined && { ...fieldFor('scene', scene), sceneItemId: item.id, sceneItemEnabled: visible };
  return {
    summary: `${visible ? 'Show' : 'Hide'} ${item.source === undefined ? `item ${item.id}` : `"${item.source}"`}`,
    scope: { items: scene ?? true },
    unchecked: data ? [request('SetSceneItemEnabled', data)] : undefined,
    change({ wanted, notes }) {
      const found = findItem(wanted, scene && findSource(wanted, 'scene or group', scene), item);
      found.item.visible = visible;
      const isInHiddenGroup = [...wanted.sources.values()].some(({ items }) =>
        items.some(
          (outer) => found.holder.type === 'group' && outer.source === found.holder.name && !outer.visible,
        ),
      );
      if (visible && isInHiddenGroup)
        notes.push(`It will not be seen while its group "${found.holder.name}" is hidden.`);
    },
  };
}

export function setFilterEnabled(source: SourceRef, filterName: string, enabled: boolean): Edit {
  return {
    summary: `Turn ${enabled ? 'on' : 'off'} "${filterName}" on ${nameOf(source)}`,
    scope: { details: source, basicAudio: true },
    unchecked: [
      request('SetSourceFilterEnabled', {
        ...fieldFor('source', source),
        filterName,
        filterEnabled: enabled,
      }),
    ],
    change({ wanted }) {
      findFilter(findSource(wanted, 'source', source), filterName).enabled = enabled;
    },
  };
}

export function choosePreview(wanted: Collection, scene: SourceRef): void {
  assertStudioMode(wanted);
  wanted.studio.preview = findSource(wanted, 'scene', scene).name;
}

export function chooseTransition(
  { wanted, notes }: Draft,
  name: string | undefined,
  durationMs: number | undefined,
): void {
  const transition = findTransition(wanted, name ?? wanted.studio.transition ?? '');
  wanted.studio.transition = transition.name;
  if (durationMs === undefined) return;
  if (transition.fixed)
    notes.push(`"${transition.name}" has a fixed length, so the duration was left alone.`);
  else wanted.studio.transitionMs = durationMs;
}

export function findTransition({ transitions }: Collection, name: string): Transition {
  const found = transitions.find((transition) => transition.name === name);
  if (found) return found;
  const advice = "No request creates one: add it in OBS's Scene Transitions dock.";
  throw unknownName(
    'transition',
    name,
    transitions.map((transition) => transition.name),
    advice,
  );
}

export function nameOf({ name, uuid }: SourceRef): string {
  return `"${name ?? uuid}"`;
}

function editAudio(ref: SourceRef, audio: Audio): Pick<Edit, 'scope' | 'change'> {
  return {
    scope: { details: ref, basicAudio: true },
    change({ wanted }) {
      const input = findSource(wanted, 'input', ref);
      assertAudible(wanted, input);
      Object.assign(input.audio, audio);
    },
  };
}

function assertStudioMode({ studio }: Collection): void {
  if (studio.studioMode) return;
  throw new Failure(
    'studio_mode_off',
    'There is no preview, because studio mode is off. Turn it on, or switch scene directly.',
  );
}

function fieldFor(what: string, { name, uuid }: SourceRef): JsonObject {
  return name === undefined ? { [`${what}Uuid`]: uuid } : { [`${what}Name`]: name };
}
