// The stored form of the model, shared by the journal and by backups.
import * as z from 'zod';
import { DEFAULT_TRANSFORM, type Service, type Source, type Transform } from './model.ts';

const settings = z.record(z.string(), z.unknown());

const transform = z.object(
  Object.fromEntries(
    Object.entries(DEFAULT_TRANSFORM).map(([field, value]) => [
      field,
      typeof value === 'number' ? z.number() : typeof value === 'string' ? z.string() : z.boolean(),
    ]),
  ),
) as unknown as z.ZodType<Transform>;

export const sourceSchema: z.ZodType<Source> = z.object({
  name: z.string().min(1),
  type: z.enum(['scene', 'group', 'input']),
  kind: z.string(),
  uuid: z.string().optional(),
  globalAudio: z.enum(['microphone', 'desktop']).optional(),
  settings,
  audio: z
    .object({
      muted: z.boolean(),
      volumeDb: z.number(),
      volumeMul: z.number(),
      balance: z.number(),
      syncOffsetMs: z.number(),
      monitor: z.string(),
      tracks: z.record(z.string(), z.boolean()),
    })
    .partial(),
  transitionOverride: z.object({ transitionName: z.string(), transitionDuration: z.number() }).partial(),
  filters: z.array(z.object({ name: z.string(), kind: z.string(), enabled: z.boolean(), settings })),
  items: z.array(
    z.object({
      id: z.int(),
      source: z.string(),
      visible: z.boolean(),
      locked: z.boolean(),
      blendMode: z.string(),
      transform,
    }),
  ),
});

export const studioSchema = z.object({
  program: z.string().nullable(),
  preview: z.string().nullable(),
  studioMode: z.boolean(),
  transition: z.string().nullable(),
  transitionMs: z.number().nullable(),
});

export const serviceSchema: z.ZodType<Service> = z.object({ type: z.string(), settings });

/** Without what OBS measures or assigns. */
export function toStored({ uuid: _uuid, items, ...source }: Source): Source {
  return { ...source, items: items.map(({ sourceSize: _sourceSize, ...item }) => item) };
}
