import { toolMaker } from '@streamcrew/mcp-kit';
import type { BackupTarget, Obs, SourceRef } from '@streamcrew/obs-core';
import { Failure } from '@streamcrew/safety';
import * as z from 'zod';

export const tool = toolMaker<Obs>();

export const name = z.string().min(1).max(256);
export const path = z.string().min(1).max(4096);
export const transitionMs = z.int().min(50).max(20_000).describe('ms');

export const sceneArgs = { scene_name: name.optional(), scene_uuid: name.optional() };
export const inputArgs = { input_name: name.optional(), input_uuid: name.optional() };
export const sourceArgs = { source_name: name.optional(), source_uuid: name.optional() };
export const backupArgs = { backup_path: path.optional(), overwrite: z.boolean().default(false) };

type Named<What extends string> = Partial<Record<`${What}_name` | `${What}_uuid`, string>>;

export function optionalRef<What extends string>(
  what: What,
  args: Named<NoInfer<What>>,
): SourceRef | undefined {
  const ref = { name: args[`${what}_name`], uuid: args[`${what}_uuid`] };
  if (ref.name !== undefined && ref.uuid !== undefined) {
    throw new Failure('bad_arguments', `Give ${what}_name or ${what}_uuid, not both.`);
  }
  return (ref.name ?? ref.uuid) === undefined ? undefined : ref;
}

export function ref<What extends string>(what: What, args: Named<NoInfer<What>>): SourceRef {
  const found = optionalRef(what, args);
  if (!found) throw new Failure('bad_arguments', `Give ${what}_name or ${what}_uuid.`);
  return found;
}

export function backupTarget(args: { backup_path?: string; overwrite: boolean }): BackupTarget {
  return { path: args.backup_path, overwrite: args.overwrite };
}
