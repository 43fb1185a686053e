import type { JsonObject } from '@streamcrew/safety';
import { type Request, request } from '../connection/protocol.ts';

/** A request of a plan, with how it has to be sent. */
export interface Step {
  request: Request;
  /** What it removes may have gone already. */
  mayBeGone?: boolean;
  /** It removes a source that a group still holds, in these scenes. */
  heldIn?: string[];
  /** In studio mode OBS drops a switch during a transition, and swaps the preview after one. */
  isStudioTake?: boolean;
  /** It lands late. The next step waits until this read shows these fields. */
  landsAs?: { read: Request; shows: JsonObject; hint?: string };
}

export function step(requestType: string, requestData?: JsonObject): Step {
  return { request: request(requestType, requestData) };
}
