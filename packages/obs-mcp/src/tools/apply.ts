import { apply, PLACES } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, path, tool, transitionMs } from '../arguments.ts';

// Listed as a string, because some clients reject a choice of types. A number is taken too.
const length = z
  .preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().max(20))
  .optional();
const settings = z.record(z.string(), z.unknown()).optional();
const index = z.int().min(0).optional();
const remove = z.boolean().optional();
const named = { name, rename: name.optional(), remove };

const content = {
  kind: name.optional(),
  color: name.optional(),
  text: z.string().max(20_000).optional(),
  font_size: z.int().min(1).max(2000).optional(),
  file: path.optional(),
  url: path.optional(),
  settings,
};

const cropSide = z.int().min(0).optional();
const item = z.strictObject({
  source: name,
  id: z.int().optional(),
  ...content,
  place: z.enum(PLACES).optional(),
  x: length,
  y: length,
  width: length,
  height: length,
  margin: length,
  crop: z.strictObject({ left: cropSide, top: cropSide, right: cropSide, bottom: cropSide }).optional(),
  rotation: z.number().min(-360).max(360).optional(),
  visible: z.boolean().optional(),
  locked: z.boolean().optional(),
  index,
  remove,
});

const filter = z.strictObject({
  ...named,
  kind: name.optional(),
  settings,
  enabled: z.boolean().optional(),
  index,
});

const source = z.strictObject({
  ...named,
  ...content,
  muted: z.boolean().optional(),
  volume_db: z.number().min(-100).max(26).optional(),
  monitor: z.enum(['off', 'only', 'both']).optional(),
  sync_offset_ms: z.int().min(-950).max(20_000).optional(),
  filters: z.array(filter).max(100).optional(),
});

export const applyTool = tool({
  name: 'obs_apply',
  title: 'Apply',
  description:
    'Create, change or remove scenes, items, sources and filters; only what is named changes, all or nothing. ' +
    'Give kind to create: color, text, image, media, browser, camera, microphone, screen, window; filters: limiter, ' +
    'chroma_key...; or an OBS id. Colours are CSS, lengths "320" or "25%". New items stack back to front; index 0 is the back.',
  group: 'scenes',
  core: true,
  effect: 'destructive',
  idempotent: true,
  paged: true,
  input: {
    scenes: z
      .array(z.strictObject({ ...named, items: z.array(item).optional() }))
      .max(500)
      .optional(),
    sources: z.array(source).max(1000).optional(),
    program: name.optional(),
    preview: name.optional(),
    studio_mode: z.boolean().optional(),
    transition: name.optional(),
    transition_ms: transitionMs.optional(),
  },
  plan: (spec, { planner, client }) => planner.action(apply(client, spec)),
});
