import type { OverlayName, OverlayOptions } from '@streamcrew/chat-hub/feed';
import { type Edit, type LocalPage, type Obs, showLocalPage } from '@streamcrew/obs-core';
import * as z from 'zod';
import { name, tool } from '../arguments.ts';

const LAYOUTS: Record<OverlayName, Pick<LocalPage, 'size' | 'place'>> = {
  chat: { size: { width: 0.27, height: 0.6 }, place: 'bottom-left' },
  featured: { size: { width: 0.43, height: 0.34 }, place: 'bottom' },
  viewers: { size: { width: 0.27, height: 0.12 }, place: 'top-right' },
  alerts: { size: { width: 0.43, height: 0.26 }, place: 'top' },
};
/** 24 pixels at 1080p. */
const TEXT_LINES_PER_CANVAS = 45;

const words = z.array(z.string());

type Order = Omit<OverlayOptions, 'fade'> & { overlay: OverlayName; scene_name?: string; fade_s?: number };

function addOverlay({ client, environment }: Obs, order: Order, isDryRun: boolean): Edit {
  const { overlay, scene_name: scene, fade_s: fade, ...given } = order;
  return showLocalPage(client, {
    name: `streamcrew ${overlay}`,
    scene,
    ...LAYOUTS[overlay],
    async file(current, canvas) {
      const { OverlayFiles } = await import('@streamcrew/chat-hub/overlay-files');
      const files = new OverlayFiles(environment);
      const size = Math.max(8, Math.round(canvas.height / TEXT_LINES_PER_CANVAS));
      const options = {
        size,
        ...(await files.optionsIn(current)),
        ...given,
        ...(fade !== undefined && { fade }),
      };
      const file = await files.plan(overlay, options);
      if (!isDryRun) await file.write();
      return {
        path: file.path,
        note: `Its options are ${JSON.stringify(options)}. It is empty unless the chat server, the bot or "streamcrew start" runs.`,
      };
    },
  });
}

export const overlayTool = tool({
  name: 'obs_add_overlay',
  title: 'Overlay',
  description: 'Add or restyle an overlay.',
  group: 'scenes',
  core: true,
  effect: 'write',
  idempotent: true,
  input: {
    overlay: z.enum(['chat', 'featured', 'viewers', 'alerts']),
    scene_name: name.optional(),
    theme: z.enum(['dark', 'light', 'outline', 'neon']).optional(),
    // Checked behind a pipe, which keeps the limits out of the core list: that has no bytes to spare.
    size: z.number().pipe(z.int().min(8).max(200)).optional(),
    fade_s: z.number().pipe(z.number().min(0).max(600)).optional(),
    hide_bots: z.boolean().optional(),
    hide_commands: z.boolean().optional(),
    hide_users: words.pipe(z.array(z.string().min(1).max(50)).max(100)).optional(),
    emotes: words.pipe(z.array(z.enum(['platform', 'bttv', 'ffz', '7tv'])).max(4)).optional(),
  },
  plan: (order, obs) => ({
    preview: () => obs.planner.action(addOverlay(obs, order, true)).preview(),
    perform: (signal) => obs.planner.action(addOverlay(obs, order, false)).perform(signal),
  }),
});
