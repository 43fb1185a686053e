import type { Collection } from '../collection/model.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';
import type { Plan } from './plan.ts';

/** Given in studio mode only, where the audience sees a copy of the program scene that edits do not reach. */
export interface OnAir {
  on_air?: boolean;
  to_air?: string;
}

export async function describeAir(
  client: ObsClient,
  { steps, change }: Plan,
  now: Collection,
): Promise<OnAir> {
  if (!now.studio.studioMode) return {};
  const wasTaken = steps.some((step) => step.isStudioTake);
  const touched = change.after.sources.filter(({ name }) => !(wasTaken && name === now.studio.program));
  if (touched.length === 0 && !wasTaken && !('preview' in change.after.studio)) return {};

  // The change has been made and read back, so a connection lost just now must not turn it into an error.
  const replies = await client
    .batch(touched.map(({ name }) => request('GetSourceActive', { sourceName: name })))
    .catch(() => undefined);
  if (!replies) return {};
  const isLive = replies.every(
    ({ responseData }, at) => touched[at]?.globalAudio || responseData?.videoActive,
  );
  if (isLive && (wasTaken || touched.length > 0)) return { on_air: true };
  return {
    on_air: false,
    to_air: 'Studio mode is on. This shows once its scene is taken to air with obs_set_current_scene.',
  };
}
