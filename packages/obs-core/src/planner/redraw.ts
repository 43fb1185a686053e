// OBS drops removed sources from a scene, and lays out its groups, only when it next draws that scene.
import type { ObsClient } from '../connection/client.ts';
import { type Reply, type Request, request } from '../connection/protocol.ts';

export async function redraw(client: ObsClient, scenes: readonly string[]): Promise<void> {
  await client.batch(scenes.map(drawing));
}

/**
 * Draws the scenes that hold the source in the frame that removes it. Were it dropped while a scene around them is
 * being drawn, and OBS began to save just then, OBS would freeze for good.
 */
export async function sendRemoval(
  client: ObsClient,
  removal: Request,
  holders: readonly string[],
  generation?: number,
): Promise<Reply[]> {
  const replies = await client.batch([removal, ...holders.map(drawing)], { inOneFrame: true, generation });
  return replies.slice(0, 1);
}

function drawing(sourceName: string): Request {
  return request('GetSourceScreenshot', { sourceName, imageFormat: 'png', imageWidth: 8, imageHeight: 8 });
}
