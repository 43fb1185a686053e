import { MAX_TURN_MS, move, readPosition, recenter, turn } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import { changeTool, readTool, wait } from '../arguments.ts';

const group = 'gimbal';
const roll = z.number().default(0).describe('Has no effect');

export const gimbalTools = [
  changeTool({
    group,
    core: true,
    name: 'obsbot_gimbal_move',
    title: 'Move to an angle',
    description: 'Points the camera. 0, 0 is straight ahead.',
    input: {
      yaw: z.number().describe("Degrees, + is the camera's left; clamped to ±150"),
      pitch: z.number().describe('Degrees, + is down; clamped to -90..70'),
      roll,
      wait,
    },
    change: (args) => move(args, args),
  }),
  changeTool({
    group,
    idempotent: false,
    name: 'obsbot_gimbal_move_speed',
    title: 'Turn at a speed',
    description: 'Pans or tilts steadily for a time, then stops. Speed 0, 0 stops any move at once.',
    input: {
      yaw: z.number().describe("°/s, + is the camera's left; clamped to ±150"),
      pitch: z.number().describe('°/s, + is down; clamped to ±150'),
      roll,
      autoStopMs: z.number().min(1).max(MAX_TURN_MS).default(800),
    },
    change: (args) => turn(args, args.autoStopMs),
  }),
  changeTool({
    group,
    name: 'obsbot_gimbal_recenter',
    title: 'Recenter',
    description: 'Points the camera straight ahead.',
    input: { wait },
    change: recenter,
  }),
  readTool({
    group,
    name: 'obsbot_gimbal_position',
    title: 'Read the position',
    description: 'Live yaw and pitch in degrees. Asleep, pitch is about 84.',
    read: readPosition,
  }),
];
