import { errorCode } from '@streamcrew/safety';
import { control, type Control, type ControlWrite } from '../protocol/controls.ts';
import { ExposureMode } from '../protocol/commands.ts';
import { QUERIES } from '../protocol/queries.ts';
import { UNSUPPORTED } from '../transport/transport.ts';
import type { Change, Context } from './change.ts';
import { exposureAuto, exposureManual } from './exposure.ts';
import { move } from './gimbal.ts';
import { ADJUSTMENTS, focusOnFace, setHdr } from './image.ts';
import { levelOf, planControls } from './levels.ts';
import { readPreferences, setPreferences } from './preferences.ts';
import { setTracking, setTrackingSpeed } from './tracking.ts';
import { setFieldOfView, zoom } from './zoom.ts';

/** By what each one puts back, in the order in which to perform them. */
export type WayBack = Record<string, Change>;

/** The changes that would bring back how a camera that is awake is set now. Presets are not among them. */
export async function readWayBack(context: Context): Promise<{ changes: WayBack }> {
  const { camera, status } = context;
  const changes: WayBack = status ? { 'manual control': setTracking(false) } : {};
  const keep = async (what: string, read: () => Promise<Change>): Promise<void> => {
    try {
      changes[what] = await read();
    } catch (error) {
      if (errorCode(error) !== UNSUPPORTED) throw error;
    }
  };
  const present = async (name: Control): Promise<ControlWrite> => control(name, await camera.control(name));
  const controls = (...writes: ControlWrite[]): Change => ({
    plan: (later) => planControls(later, writes, {}),
  });

  await keep('position', async () => move(await camera.pose()));
  await keep('zoom', async () => {
    if (!status) return zoom(1 + levelOf(await camera.control('zoom'), await camera.range('zoom')) / 100);
    const { fovMode, zoomPercent } = status;
    return fovMode === 'custom' || fovMode === 'unknown'
      ? zoom(1 + zoomPercent / 100)
      : setFieldOfView(fovMode);
  });
  for (const [auto, manual] of [
    ['autoFocus', 'focus'],
    ['autoWhiteBalance', 'whiteBalance'],
  ] as const) {
    // The manual value can be written only while the automatic one is off.
    await keep(manual, async () => controls(control(auto, 0), await present(manual)));
    await keep(auto, async () => controls(await present(auto)));
  }
  for (const name of ADJUSTMENTS) await keep(name, async () => controls(await present(name)));
  // Metering can be set only under automatic exposure.
  if (status) changes.metering = exposureAuto(status.faceAe ? 'face' : 'global');
  await keep('exposure', async () => {
    if ((await camera.control('exposureMode')) !== ExposureMode.manual) return exposureAuto();
    const time = status
      ? (await camera.link.query(QUERIES.exposure)).time
      : await camera.control('exposureTime');
    return exposureManual({ shutterMs: time / 10 });
  });
  if (!status) return { changes };

  changes['face focus'] = focusOnFace(status.faceFocus);
  changes.HDR = setHdr(status.hdr);
  changes.settings = setPreferences(await readPreferences(context));
  if (status.trackSpeed !== 'unknown') changes['tracking speed'] = setTrackingSpeed(status.trackSpeed);
  if (status.aiMode !== 'no-tracking' && status.aiMode !== 'unknown')
    changes.tracking = setTracking(true, status.aiMode);
  return { changes };
}
