import { openCameras } from '@streamcrew/obsbot-core';
import { type Environment, errorCode } from '@streamcrew/safety';
import { type Finding, findingOf } from './finding.ts';

/** Why a camera may be out of reach for someone who has none. */
const NO_DRIVER = ['missing_add_on', 'unsupported_system'];

/** Asks each camera for its serial, which neither wakes nor moves it. */
export async function checkCamera(environment: Environment): Promise<Finding[]> {
  const check = 'Camera';
  const isChosen = environment.settings.text('OBSBOT_CAMERA') !== undefined;
  const cameras = openCameras(environment);
  try {
    const listed = (await cameras.list()).cameras;
    // Fails as a tool would if there is none, or the chosen one is missing, or several are there to choose from.
    if (listed.length !== 1 || isChosen) await cameras.read(() => Promise.resolve({}));
    return listed.map(({ name, reason, controls }) =>
      reason === undefined
        ? { check, status: 'ok', message: `${name}${controls ? ', with the standard controls only' : ''}.` }
        : { check, status: 'problem', message: `${name}: ${reason}` },
    );
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (isChosen) return [findingOf(check, error)];
    if (code === 'no_camera') return [findingOf(check, error, 'off')];
    return [
      findingOf(check, error, [...NO_DRIVER, 'several_cameras'].includes(code) ? 'warning' : 'problem'),
    ];
  } finally {
    await cameras.close();
  }
}

export async function checkFfmpeg(environment: Environment): Promise<Finding[]> {
  const check = 'ffmpeg';
  const isChosen = environment.settings.text('OBSBOT_FFMPEG') !== undefined;
  try {
    const banner = String(await openCameras(environment).ffmpeg.output(['-version']));
    const version = /^ffmpeg version \S+/.exec(banner)?.[0];
    if (!version)
      return [{ check, status: 'problem', message: 'That program is not ffmpeg. Check OBSBOT_FFMPEG.' }];
    const advice = isChosen ? '' : ' If your client cannot find it, set OBSBOT_FFMPEG to its full path.';
    return [{ check, status: 'ok', message: `${version}.${advice}` }];
  } catch (error) {
    if (isChosen) return [findingOf(check, error)];
    const missing = findingOf(check, error, 'off');
    return [{ ...missing, message: `${missing.message} Only the camera's pictures and recordings need it.` }];
  }
}
