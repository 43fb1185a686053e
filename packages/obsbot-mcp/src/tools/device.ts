import { readRawStatus, readStatus, setPreferences, sleep, wake } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { changeTool, readTool, tool } from '../arguments.ts';

const group = 'device';

export const deviceTools = [
  tool({
    group,
    core: true,
    effect: 'read',
    name: 'obsbot_devices',
    title: 'List cameras',
    description: 'The attached cameras and their serials.',
    input: {},
    run: (_, { cameras }) => cameras.list(),
  }),
  readTool({
    group,
    core: true,
    name: 'obsbot_status',
    title: 'Camera status',
    description: 'Sleep, position, zoom, tracking, focus and settings. Does not wake the camera.',
    read: async (context, { debug }) => ({
      ...(await readStatus(context)),
      ...(debug && (await readRawStatus(context))),
    }),
  }),
  changeTool({
    group,
    core: true,
    name: 'obsbot_wake',
    title: 'Wake',
    description:
      'Lifts the lens. Moves, zooms, tracking on and recording do so by themselves; other writes need this first.',
    input: {},
    change: wake,
  }),
  changeTool({
    group,
    core: true,
    name: 'obsbot_sleep',
    title: 'Sleep',
    description: 'Parks the lens facing down, which ends the picture and any change under way.',
    input: {},
    change: sleep,
  }),
  changeTool({
    group,
    name: 'obsbot_settings',
    title: 'Change camera settings',
    description: 'Gestures, status light, mirror and auto-sleep. Changes only what is given.',
    input: {
      gestureLock: z.boolean().optional().describe('A raised palm starts tracking'),
      gestureZoom: z.boolean().optional(),
      gestureTwoHandZoom: z.boolean().optional(),
      light: z.int().min(0).max(3).optional().describe('0 is off'),
      mirror: z.boolean().optional(),
      autoSleepSeconds: z.int().min(0).max(32_767).optional().describe('0 is never'),
    },
    change: setPreferences,
  }),
];
