import { type Cameras, CaptureSessions, openCameras } from '@streamcrew/obsbot-core';
import type { Environment } from '@streamcrew/safety';
import { ObsPictures } from './obs-pictures.ts';

export interface RigOptions {
  /** Left out, the setting OBSBOT_SIMULATE decides. */
  simulate?: boolean;
  debug?: boolean;
}

/** What the camera tools work with. */
export interface Rig {
  cameras: Cameras;
  sessions: CaptureSessions;
  obs: ObsPictures;
  debug: boolean;
}

export function openRig(environment: Environment, { simulate, debug = false }: RigOptions): Rig {
  const cameras = openCameras(environment, { simulate });
  const obs = new ObsPictures(environment, cameras);
  return {
    cameras,
    sessions: new CaptureSessions(cameras, (device, still) => obs.take(device, still)),
    obs,
    debug,
  };
}

export async function closeRig({ cameras, sessions, obs }: Rig): Promise<void> {
  obs.close();
  await sessions.close();
  await cameras.close();
}
