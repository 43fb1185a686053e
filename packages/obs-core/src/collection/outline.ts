import { Failure, pollUntil } from '@streamcrew/safety';
import type { OBSResponseTypes } from 'obs-websocket-js';
import { dataOf, type ObsClient } from '../connection/client.ts';
import { type Reply, request } from '../connection/protocol.ts';
import { blankSource, type Collection, type Source } from './model.ts';
import type { WireInput, WireScene, WireTransition } from './wire.ts';

const LOADING_WAIT_MS = 3000;

const OUTLINE = [
  // The program scene comes from this list: GetCurrentProgramScene can crash OBS.
  'GetSceneList',
  'GetGroupList',
  'GetInputList',
  'GetSpecialInputs',
  'GetVideoSettings',
  'GetStudioModeEnabled',
  'GetSceneTransitionList',
  'GetCurrentSceneTransition',
] as const;

/** The names of all sources and the state of the studio, in one round trip. */
export async function readOutline(client: ObsClient, generation: number): Promise<Collection> {
  // Before obs-websocket 5.3, a collection that is still loading shows only in having no program scene.
  const isLoaded = ([scenes]: Reply[]): boolean => dataOf(scenes).currentProgramSceneName !== null;
  const requests = OUTLINE.map((type) => request(type));
  const replies = await pollUntil(() => client.batch(requests, { generation }), isLoaded, LOADING_WAIT_MS);
  if (!isLoaded(replies)) {
    throw new Failure(
      'obs_busy',
      'OBS has no scene on air. Wait until it has loaded, or select a scene in it.',
    );
  }
  const answer = <Type extends (typeof OUTLINE)[number]>(type: Type): OBSResponseTypes[Type] =>
    dataOf(replies[OUTLINE.indexOf(type)]);

  const sceneList = answer('GetSceneList');
  const globals = new Map(Object.entries(answer('GetSpecialInputs')).map(([slot, name]) => [name, slot]));
  const sources: Source[] = [
    ...(sceneList.scenes as WireScene[]).toReversed().map((scene) => ({
      ...blankSource(scene.sceneName, 'scene'),
      uuid: scene.sceneUuid,
    })),
    ...answer('GetGroupList').groups.map((name) => blankSource(name, 'group')),
    ...(answer('GetInputList').inputs as WireInput[]).map((input) =>
      toInput(input, globals.get(input.inputName)),
    ),
  ];

  const transition = answer('GetCurrentSceneTransition');
  const video = answer('GetVideoSettings');
  return {
    canvas: { width: video.baseWidth, height: video.baseHeight },
    sources: new Map(sources.map((source) => [source.name, source])),
    studio: {
      program: sceneList.currentProgramSceneName,
      preview: sceneList.currentPreviewSceneName,
      studioMode: answer('GetStudioModeEnabled').studioModeEnabled,
      transition: transition.transitionName,
      transitionMs: transition.transitionDuration,
    },
    transitions: (answer('GetSceneTransitionList').transitions as WireTransition[]).map((listed) => ({
      name: listed.transitionName,
      kind: listed.transitionKind,
      fixed: listed.transitionFixed,
      settings:
        listed.transitionName === transition.transitionName
          ? (transition.transitionSettings ?? undefined)
          : undefined,
    })),
  };
}

function toInput(input: WireInput, globalSlot: string | undefined): Source {
  const source = { ...blankSource(input.inputName, 'input', input.inputKind), uuid: input.inputUuid };
  if (globalSlot === undefined) return source;
  return { ...source, globalAudio: globalSlot.startsWith('mic') ? 'microphone' : 'desktop' };
}
