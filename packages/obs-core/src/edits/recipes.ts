import { Failure, type JsonObject } from '@streamcrew/safety';
import { checkedPath } from '../checked-path.ts';
import { assertAudible, findSource, type SourceRef } from '../collection/lookup.ts';
import { blankSource, type Collection, type Filter, type Source } from '../collection/model.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';
import { selectTransition } from '../planner/diff-studio.ts';
import type { Draft } from '../planner/draft.ts';
import type { Edit } from '../planner/planner.ts';
import { step } from '../planner/step.ts';
import { findTransition, nameOf } from './setters.ts';

export function scenePack(): Edit {
  return {
    summary: 'Add the scene pack',
    scope: {},
    change({ wanted }) {
      for (const name of ['Starting', 'Live', 'BRB', 'Ending']) ensureScene(wanted, name);
    },
  };
}

export function ensureScene(wanted: Collection, name: string): Source {
  const scene = wanted.sources.get(name) ?? blankSource(name, 'scene');
  if (scene.type !== 'scene') {
    throw new Failure(
      'name_taken',
      `A scene cannot be named "${name}": an ${scene.type === 'input' ? 'input' : 'existing group'} has that name.`,
    );
  }
  wanted.sources.set(name, scene);
  return scene;
}

export interface Stinger {
  name: string;
  path: string;
  transitionPointMs: number;
}

export function transitions(client: ObsClient, durationMs: number, stinger: Stinger | undefined): Edit {
  return {
    summary: 'Set up the transitions',
    scope: {},
    async change(draft) {
      const { wanted } = draft;
      // Found by kind, because OBS translates the name.
      const fade =
        wanted.transitions.find(({ kind }) => kind === 'fade_transition') ?? findTransition(wanted, 'Fade');
      wanted.studio.transition = fade.name;
      wanted.studio.transitionMs = durationMs;
      if (stinger)
        configureStinger(draft, { ...stinger, path: checkedPath(stinger.path, await client.info()) });
    },
  };
}

/** Only the current transition can be configured, so the stinger is selected for a moment. */
function configureStinger(draft: Draft, { name, path, transitionPointMs }: Stinger): void {
  if (findTransition(draft.wanted, name).kind !== 'obs_stinger_transition') {
    throw new Failure(
      'wrong_kind',
      `The transition "${name}" is not a stinger. Add one in OBS's Scene Transitions dock.`,
    );
  }
  const timedInMs = 0;
  const fadeAudioOutThenIn = 0;
  const transitionSettings = {
    path,
    transition_point: transitionPointMs,
    tp_type: timedInMs,
    audio_fade_style: fadeAudioOutThenIn,
  };
  draft.extraSteps.push(
    selectTransition(name),
    {
      ...step('SetCurrentSceneTransitionSettings', { transitionSettings }),
      landsAs: { read: request('GetCurrentSceneTransition'), shows: { transitionSettings } },
    },
    selectTransition(draft.base.studio.transition ?? name),
  );
  draft.irreversible.push(
    `The earlier settings of "${name}": OBS shows them only while it is the current transition.`,
  );
}

const MIC_CHAIN: readonly [name: string, kind: string, settings: JsonObject][] = [
  ['Noise Suppression', 'noise_suppress_filter', { method: 'rnnoise' }],
  [
    'Noise Gate',
    'noise_gate_filter',
    { open_threshold: -26, close_threshold: -32, attack_time: 25, hold_time: 200, release_time: 150 },
  ],
  [
    'Compressor',
    'compressor_filter',
    { ratio: 3, threshold: -18, attack_time: 6, release_time: 60, output_gain: 0 },
  ],
  ['Limiter', 'limiter_filter', { threshold: -6, release_time: 60 }],
];

export function micChain(ref: SourceRef): Edit {
  return {
    summary: `Add the microphone chain to ${nameOf(ref)}`,
    scope: { details: ref, basicAudio: true },
    change({ wanted }) {
      const input = findSource(wanted, 'input', ref);
      assertAudible(wanted, input);
      const chain = MIC_CHAIN.map(([name, kind, settings]): Filter => {
        // A later version of the same kind, such as `_v2`, is kept.
        const existing = input.filters.find((filter) => filter.name === name && filter.kind.startsWith(kind));
        return { name, kind: existing?.kind ?? kind, enabled: true, settings };
      });
      // The chain fills the places of its namesakes, so that the streamer's other filters stay where they are.
      const isInChain = ({ name }: Filter): boolean => MIC_CHAIN.some(([linkName]) => linkName === name);
      const inPlace = input.filters.map((filter) => (isInChain(filter) ? (chain.shift() ?? filter) : filter));
      input.filters = [...inPlace, ...chain];
    },
  };
}
