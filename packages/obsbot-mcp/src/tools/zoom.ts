import { zoom, zoomAtSpeed, zoomPercentFor } from '@streamcrew/obsbot-core';
import { Failure } from '@streamcrew/safety';
import * as z from 'zod';
import { changeTool } from '../arguments.ts';

const group = 'zoom';

function ratioOf({ ratio, magnification }: { ratio?: number; magnification?: number }): number {
  if (magnification === undefined && ratio !== undefined) return ratio;
  if (magnification !== undefined && ratio === undefined) return 1 + zoomPercentFor(magnification) / 100;
  throw new Failure('bad_arguments', 'Give either ratio or magnification.');
}

export const zoomTools = [
  changeTool({
    group,
    core: true,
    name: 'obsbot_zoom_uvc',
    title: 'Zoom',
    description: 'Zooms, by magnification or by ratio, and waits for it.',
    input: {
      ratio: z.number().optional().describe('Clamped to 1..2, which is 1x..4x'),
      magnification: z.number().optional().describe('Clamped to 1..4'),
    },
    change: (args) => zoom(ratioOf(args)),
  }),
  changeTool({
    group,
    name: 'obsbot_zoom_vendor',
    title: 'Zoom at a speed',
    description: "Zooms at a chosen speed. The scale is unconfirmed, so check the result's magnification.",
    input: {
      ratio: z.number().describe('Magnification, clamped to 1..4'),
      speed: z.number().default(0).describe('1 slow to 10 fast, 255 fastest, 0 usual'),
    },
    change: ({ ratio, speed }) => zoomAtSpeed(ratio, speed),
  }),
];
