import { setTracking, setTrackingSpeed, TRACKING_MODES } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { changeTool } from '../arguments.ts';

const group = 'tracking';

export const trackingTools = [
  changeTool({
    group,
    core: true,
    name: 'obsbot_ai_track',
    title: 'Switch tracking',
    description: 'Has the camera follow a subject, or stop. While it does, moves and zooms do not hold.',
    input: { enabled: z.boolean(), mode: z.enum(TRACKING_MODES).default('normal') },
    change: ({ enabled, mode }) => setTracking(enabled, mode),
  }),
  changeTool({
    group,
    name: 'obsbot_ai_track_speed',
    title: 'Set tracking speed',
    description: 'How briskly the camera follows.',
    input: { speed: z.enum(['standard', 'sport']) },
    change: ({ speed }) => setTrackingSpeed(speed),
  }),
];
