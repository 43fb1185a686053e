import { sourcesOnAir } from '../collection/lookup.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';
import { changeBetween } from './change.ts';
import type { Plan } from './plan.ts';

/**
 * Given in studio mode only. The audience then sees a copy of the program scene: its layout is fixed until the next
 * take, but the inputs and nested scenes in it are the real ones, so a change to those shows at once.
 */
export interface OnAir {
  /** Whether all of the change is on air. */
  on_air?: boolean;
  live_at_once?: string[];
  after_next_take?: string[];
}

/** Ask before the plan is sent, while what it removes is still there. */
export async function foreseeAir(client: ObsClient, { steps, draft, expected }: Plan): Promise<OnAir> {
  const { base, wanted, renames } = draft;
  if (!base.studio.studioMode || !wanted.studio.studioMode) return {};
  const { before, after } = changeBetween(base, wanted, renames);
  const touched = [...new Set([...before.sources, ...after.sources].map(({ name }) => name))];
  const isTaken = steps.some((step) => step.isStudioTake);
  if (touched.length === 0) return isTaken || 'preview' in after.studio ? { on_air: isTaken } : {};

  const nameInObs = (name: string): string =>
    renames.find(({ to, filterOf }) => to === name && !filterOf)?.from ?? name;
  const replies = await client.batch(
    touched.map((name) => request('GetSourceActive', { sourceName: nameInObs(name) })),
  );
  const taken = isTaken ? sourcesOnAir(expected) : new Set();
  const live = touched.filter(
    (name, at) =>
      taken.has(name) || base.sources.get(name)?.globalAudio || replies[at]?.responseData?.videoActive,
  );
  const later = touched.filter((name) => !live.includes(name));
  return {
    on_air: later.length === 0,
    ...(live.length > 0 && { live_at_once: live }),
    ...(later.length > 0 && { after_next_take: later }),
  };
}
