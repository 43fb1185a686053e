import type { Camera } from './camera.ts';
import type { Context } from './changes/change.ts';
import { levelOf } from './changes/levels.ts';
import { type Preferences, preferencesIn } from './changes/preferences.ts';
import { round } from './numbers.ts';
import { magnificationOf, type Pose } from './optics.ts';
import { QUERIES } from './protocol/queries.ts';
import type { Status } from './protocol/status.ts';

interface Focus {
  focusMode: 'auto' | 'manual' | 'unknown';
  /** From 0 to 100, in manual focus only: under autofocus the camera repeats the last value written. */
  focusPosition?: number;
}

/** A model that gets the standard controls only has just the zoom, the focus and the position. */
export type CameraStatus = Partial<Status & Preferences> &
  Focus & { magnification?: number; position?: Pose };

/** Only the status block has to answer. The rest is left out if it does not. */
export async function readStatus({ camera, status }: Context): Promise<CameraStatus> {
  const focus = await readFocus(camera).catch((): Focus => ({ focusMode: 'unknown' }));
  const position = await camera.pose().catch(() => undefined);
  if (!status) {
    return {
      zoomPercent: levelOf(await camera.control('zoom'), await camera.range('zoom')),
      ...focus,
      position,
    };
  }
  const gestures = position && (await camera.link.query(QUERIES.gestures).catch(() => undefined));
  const magnification = round(magnificationOf(status));
  return { ...status, ...preferencesIn(status), magnification, ...focus, position, ...gestures };
}

export function readPosition({ camera }: Context): Promise<Pose> {
  return camera.pose();
}

export async function readIdentity({
  camera,
}: Context): Promise<{ model: string; handle: string; firmware?: string }> {
  const { model, handle, link } = camera;
  const firmware = model.isSupported ? await link.query(QUERIES.firmware).catch(() => undefined) : undefined;
  return { model: model.name, handle, firmware };
}

async function readFocus(camera: Camera): Promise<Focus> {
  if (await camera.control('autoFocus')) return { focusMode: 'auto' };
  return {
    focusMode: 'manual',
    focusPosition: levelOf(await camera.control('focus'), await camera.range('focus')),
  };
}
