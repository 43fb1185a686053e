import {
  adjust,
  ADJUSTMENTS,
  exposureAuto,
  exposureManual,
  FIELDS_OF_VIEW,
  focusAuto,
  focusManual,
  focusOnFace,
  setFieldOfView,
  setHdr,
  whiteBalanceAuto,
  whiteBalanceManual,
} from '@streamcrew/obsbot-core';
import { Failure } from '@streamcrew/safety';
import * as z from 'zod';
import { changeTool, level } from '../arguments.ts';

function exposureOf(args: { level?: number; shutterMs?: number }): { level: number } | { shutterMs: number } {
  if (args.shutterMs === undefined) return { level: args.level ?? 50 };
  if (args.level !== undefined) throw new Failure('bad_arguments', 'Give level or shutterMs, not both.');
  return { shutterMs: args.shutterMs };
}

export const imageTools = [
  changeTool({
    group: 'focus',
    name: 'obsbot_focus_auto',
    title: 'Autofocus',
    description: 'Switches autofocus on.',
    input: {},
    change: focusAuto,
  }),
  changeTool({
    group: 'focus',
    name: 'obsbot_focus_manual',
    title: 'Manual focus',
    description: 'Switches autofocus off and sets the distance.',
    input: { position: level.default(50).describe('Near to far') },
    change: ({ position }) => focusManual(position),
  }),
  changeTool({
    group: 'focus',
    name: 'obsbot_focus_face',
    title: 'Face focus',
    description: 'Whether autofocus prefers faces.',
    input: { enabled: z.boolean() },
    change: ({ enabled }) => focusOnFace(enabled),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_fov',
    title: 'Set field of view',
    description: 'Replaces the zoom with 1x, 1.15x or 1.47x.',
    input: { fov: z.enum(FIELDS_OF_VIEW) },
    change: ({ fov }) => setFieldOfView(fov),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_hdr',
    title: 'Switch HDR',
    description: 'High dynamic range. The video stutters for a moment.',
    input: { enabled: z.boolean() },
    change: ({ enabled }) => setHdr(enabled),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_exposure_auto',
    title: 'Automatic exposure',
    description: 'Meters the whole picture or the face.',
    input: { priority: z.enum(['global', 'face']).optional() },
    change: ({ priority }) => exposureAuto(priority),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_exposure_manual',
    title: 'Manual exposure',
    description: 'Fixes the shutter, by level or by time.',
    input: {
      level: level.optional().describe('Logarithmic: 50 (the default) is 5 ms, 74 a whole frame'),
      shutterMs: z.number().min(0.1).max(250).optional(),
    },
    change: (args) => exposureManual(exposureOf(args)),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_wb_auto',
    title: 'Automatic white balance',
    description: 'Lets the camera judge the colour of the light.',
    input: {},
    change: whiteBalanceAuto,
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_wb_manual',
    title: 'Manual white balance',
    description: 'Fixes the colour of the light.',
    input: { temperature: z.number().default(5000).describe('Kelvin, clamped to 2000..10000') },
    change: ({ temperature }) => whiteBalanceManual(temperature),
  }),
  changeTool({
    group: 'image',
    name: 'obsbot_image_adjust',
    title: 'Adjust the picture',
    description: 'Sets one control. 50 is neutral, except for gain, which is 0.',
    input: { control: z.enum(ADJUSTMENTS), level },
    change: (args) => adjust(args.control, args.level),
  }),
];
