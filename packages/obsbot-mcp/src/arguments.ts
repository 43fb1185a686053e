import { type Tool, toolMaker } from '@streamcrew/mcp-kit';
import { type Change, type Context, VIDEO_SOURCES } from '@streamcrew/obsbot-core';
import * as z from 'zod';
import type { Rig } from './rig.ts';

export const tool = toolMaker<Rig>();

export const camera = z.string().min(1).max(200).optional().describe('Serial');
export const source = z.enum(VIDEO_SOURCES).default('device');
export const wait = z.boolean().default(true).describe('Until it has arrived');
export const level = z.number().min(0).max(100);

type Shape = Record<string, z.ZodType>;
type About = Pick<Tool<Rig>, 'name' | 'title' | 'description' | 'group' | 'core'>;

interface ChangeTool<Input extends Shape> extends About, Partial<Pick<Tool<Rig>, 'effect' | 'idempotent'>> {
  input: Input;
  change(args: z.output<z.ZodObject<Input>>): Change;
}

/** A write to one camera. It acts at once and, unless it says otherwise, can be repeated safely. */
export function changeTool<Input extends Shape>(definition: ChangeTool<Input>): Tool<Rig> {
  return tool<Shape>({
    effect: 'write',
    idempotent: true,
    ...definition,
    actsAtOnce: true,
    input: { ...definition.input, camera },
    plan: (args, { cameras }, { signal }) =>
      cameras.action(definition.change(args as z.output<z.ZodObject<Input>>), {
        camera: args.camera as string | undefined,
        signal,
      }),
  });
}

/** A read of one camera. */
export function readTool(
  definition: About & { read(context: Context, rig: Rig): Promise<object> },
): Tool<Rig> {
  return tool({
    ...definition,
    effect: 'read',
    input: { camera },
    run: (args, rig, { signal }) =>
      rig.cameras.read((context) => definition.read(context, rig), { ...args, signal }),
  });
}
