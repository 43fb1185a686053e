import { Pictured } from '@streamcrew/mcp-kit';
import {
  listInputs,
  listItems,
  listScenes,
  listTransitions,
  readOverview,
  readStatus,
  takeScreenshot,
} from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, ref, sceneArgs, tool } from '../arguments.ts';

const read = { group: 'inspect', effect: 'read' } as const;

/** As base64, within what clients accept. */
const MAX_SCREENSHOT_BYTES = 690_000;

export const inspectTools = [
  tool({
    ...read,
    name: 'obs_overview',
    title: 'Overview',
    description: 'All scenes, items, sources and outputs; or one scene or source in full.',
    core: true,
    paged: true,
    pagesOneReading: true,
    input: { scene: name.optional(), source: name.optional() },
    run: (args, { client }) => readOverview(client, args),
  }),
  tool({
    ...read,
    name: 'obs_screenshot',
    title: 'Screenshot',
    description: 'A picture of the program, or of a scene or source.',
    core: true,
    input: {
      source: name.optional(),
      width: z.int().min(8).max(4096).default(960),
      format: z.enum(['jpeg', 'png']).default('jpeg'),
    },
    async run({ source, width, format }, { client }) {
      const { about, picture } = await takeScreenshot(client, {
        source,
        maxWidth: width,
        format,
        maxBytes: MAX_SCREENSHOT_BYTES,
      });
      return new Pictured(about, picture);
    },
  }),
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
