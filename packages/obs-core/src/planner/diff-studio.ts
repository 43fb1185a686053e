import { same } from '../collection/compare.ts';
import type { Service, Studio } from '../collection/model.ts';
import { request } from '../connection/protocol.ts';
import type { Draft } from './draft.ts';
import { type Step, step } from './step.ts';

export function diffStudio(before: Studio, after: Studio, retakeWith: Draft['retakeWith']): Step[] {
  const steps: Step[] = [];
  const isNew = (field: keyof Studio): boolean => after[field] !== null && after[field] !== before[field];
  const setStudioMode = step('SetStudioModeEnabled', { studioModeEnabled: after.studioMode });

  if (isNew('studioMode') && !after.studioMode) steps.push(setStudioMode);
  if (isNew('transition') && after.transition) steps.push(selectTransition(after.transition));
  if (isNew('transitionMs')) {
    steps.push(step('SetCurrentSceneTransitionDuration', { transitionDuration: after.transitionMs }));
  }
  if (isNew('program') || retakeWith) {
    const take =
      retakeWith === 'TriggerStudioModeTransition'
        ? step(retakeWith)
        : step('SetCurrentProgramScene', { sceneName: after.program });
    steps.push({ ...take, isStudioTake: before.studioMode && after.studioMode });
  }
  if (isNew('studioMode') && after.studioMode) steps.push(setStudioMode);
  // A take swaps the preview. That is what the Transition button is for, but a switch must leave the cued scene.
  const isSwapped =
    steps.some((one) => one.isStudioTake) &&
    retakeWith !== 'TriggerStudioModeTransition' &&
    after.preview !== null;
  if ((isNew('preview') || isSwapped) && after.studioMode) {
    steps.push({
      ...step('SetCurrentPreviewScene', { sceneName: after.preview }),
      landsAs: { read: request('GetSceneList'), shows: { currentPreviewSceneName: after.preview } },
    });
  }
  return steps;
}

export function selectTransition(transitionName: string): Step {
  return {
    ...step('SetCurrentSceneTransition', { transitionName }),
    landsAs: { read: request('GetCurrentSceneTransition'), shows: { transitionName } },
  };
}

/** OBS merges into a service of the same type, so whatever is to go, the old key above all, is emptied. */
export function diffService(before: Service | undefined, after: Service | undefined): Step[] {
  if (!before || !after || same(before, after)) return [];
  const inherited = before.type === after.type ? Object.entries(before.settings) : [];
  const emptied = Object.fromEntries(
    inherited.map(([key, value]) => [key, typeof value === 'boolean' ? false : '']),
  );
  return [
    step('SetStreamServiceSettings', {
      streamServiceType: after.type,
      // OBS refuses an empty object, hence the two fields that are always there.
      streamServiceSettings: { server: '', key: '', ...emptied, ...after.settings },
    }),
  ];
}
