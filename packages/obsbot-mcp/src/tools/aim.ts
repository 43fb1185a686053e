import { aimAtPixel, type Size, zoomToFit } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { camera, source, tool, wait } from '../arguments.ts';
import { aiming } from '../pictures.ts';

const aim = { group: 'gimbal', core: true, effect: 'write', actsAtOnce: true } as const;

const pictureArgs = {
  frameWidth: z.number().min(1),
  frameHeight: z.number().min(1),
  source: source.describe('Where the picture came from'),
  snapshot: z.boolean().default(false).describe('Return a new picture'),
  camera,
};

const frameOf = (args: { frameWidth: number; frameHeight: number }): Size => ({
  width: args.frameWidth,
  height: args.frameHeight,
});

export const aimTools = [
  tool({
    ...aim,
    name: 'obsbot_aim_at_pixel',
    title: 'Aim at a pixel',
    description: 'Centres a pixel of the latest snapshot, counted from its top left. Tracking must be off.',
    input: { x: z.number(), y: z.number(), ...pictureArgs, wait },
    plan(args, rig, { signal }) {
      const change = aimAtPixel(args, frameOf(args), {
        wait: args.wait || args.snapshot,
        source: args.source,
      });
      return aiming(rig, rig.cameras.action(change, { ...args, signal }), { ...args, signal });
    },
  }),
  tool({
    ...aim,
    name: 'obsbot_zoom_to_fit',
    title: 'Frame a box',
    description:
      'Centres a box of the latest snapshot and zooms until it fills the picture. x, y is its top left. Tracking must be off.',
    input: {
      x: z.number(),
      y: z.number(),
      width: z.number(),
      height: z.number(),
      margin: z.number().min(0).default(0.1).describe('Room around it, as a fraction'),
      ...pictureArgs,
    },
    plan(args, rig, { signal }) {
      const change = zoomToFit(args, frameOf(args), args.margin, args);
      return aiming(rig, rig.cameras.action(change, { ...args, signal }), { ...args, signal });
    },
  }),
];
