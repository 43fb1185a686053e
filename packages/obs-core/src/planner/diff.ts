// From two states to the requests between them. Pure: nothing here talks to OBS.
import { NAMED_KEYS, trackAll } from '../collection/compare.ts';
import { scenesHolding } from '../collection/lookup.ts';
import { blankSource, type Rename, type Source, sourcesOfType } from '../collection/model.ts';
import { diffItems } from './diff-items.ts';
import { diffSource } from './diff-source.ts';
import { diffService, diffStudio } from './diff-studio.ts';
import type { Draft } from './draft.ts';
import { type Step, step } from './step.ts';

/**
 * The order matters. An input dies with its last item, so new items come before old ones go.
 * A name is free only once its owner has gone, so removed inputs go before new ones come.
 */
export function planSteps(draft: Draft): Step[] {
  const { base, wanted } = draft;
  const tracks = trackAll([...base.sources.values()], [...wanted.sources.values()], NAMED_KEYS);
  const removed = tracks.flatMap(({ before, after }) => (before && !after ? [before] : []));
  const created = tracks.flatMap(({ before, after }) => (after && !before ? [after] : []));
  const removedInputs = removed.filter(({ type }) => type === 'input');
  const items = diffItems(tracks, removedInputs, created);
  // Nothing puts an item back in a group, so that removal waits until the steps that may fail are through.
  const grouped = new Set(
    sourcesOfType(base, 'group').flatMap((group) => group.items.map(({ source }) => source)),
  );
  const canWait = ({ name }: Source): boolean => grouped.has(name) && !wanted.sources.has(name);
  const removal = (source: Source): Step =>
    grouped.has(source.name)
      ? { ...removeStep(source), heldIn: scenesHolding(base, source.name) }
      : removeStep(source);

  return [
    ...draft.renames.map((rename) => renameStep(rename, draft)),
    ...items.earlyRemovals,
    // Without its items first, RemoveInput would leave the input in every scene that is off air.
    ...removedInputs.filter((input) => !canWait(input)).map(removal),
    ...created.filter(isScene).map(({ name }) => step('CreateScene', { sceneName: name })),
    ...items.creations,
    ...tracks.flatMap(({ before, after }) => (after ? diffSource(before ?? asCreated(after), after) : [])),
    ...removedInputs.filter(canWait).map(removal),
    ...items.updates,
    ...draft.extraSteps,
    ...diffStudio(base.studio, wanted.studio, draft.retakeWith),
    ...removed.filter(isScene).map(removal),
    ...diffService(base.service, wanted.service),
  ];
}

function removeStep({ name, type }: Source): Step {
  return type === 'scene'
    ? step('RemoveScene', { sceneName: name })
    : { ...step('RemoveInput', { inputName: name }), mayBeGone: true };
}

function isScene(source: Source): boolean {
  return source.type === 'scene';
}

/** CreateInput carries the settings, and nothing else. */
function asCreated({ name, type, kind, settings }: Source): Source {
  return { ...blankSource(name, type, kind), settings };
}

function renameStep({ from, to, filterOf }: Rename, { base }: Draft): Step {
  if (filterOf !== undefined) {
    return step('SetSourceFilterName', { sourceName: filterOf, filterName: from, newFilterName: to });
  }
  return base.sources.get(to)?.type === 'input'
    ? step('SetInputName', { inputName: from, newInputName: to })
    : step('SetSceneName', { sceneName: from, newSceneName: to });
}
