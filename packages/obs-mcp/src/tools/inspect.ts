import { listInputs, listItems, listScenes, listTransitions, readStatus } from '@streamcrew/obs-core';
import { name, ref, sceneArgs, tool } from '../arguments.ts';

const read = { group: 'inspect', effect: 'read' } as const;

export const inspectTools = [
  tool({
    ...read,
    name: 'obs_status',
    title: 'Status',
    description: 'Version, scene on air, outputs and load.',
    input: {},
    run: (_, { client }) => readStatus(client),
  }),
  tool({
    ...read,
    name: 'obs_list_scenes',
    title: 'List scenes',
    description: 'Scenes, with the program and preview.',
    paged: true,
    input: {},
    run: (_, { client }) => listScenes(client),
  }),
  tool({
    ...read,
    name: 'obs_list_inputs',
    title: 'List inputs',
    description: 'Inputs and their kinds.',
    paged: true,
    input: { input_kind: name.optional() },
    run: (args, { client }) => listInputs(client, args.input_kind),
  }),
  tool({
    ...read,
    name: 'obs_list_transitions',
    title: 'List transitions',
    description: 'Transitions, with the current one.',
    input: {},
    run: (_, { client }) => listTransitions(client),
  }),
  tool({
    ...read,
    name: 'obs_get_scene_items',
    title: 'List scene items',
    description: "A scene's items, back to front, groups opened.",
    paged: true,
    input: sceneArgs,
    run: (args, { client }) => listItems(client, ref('scene', args)),
  }),
];
