import { ObsClient, plainKind } from '@streamcrew/obs-core';
import { type Environment, errorCode } from '@streamcrew/safety';
import { type Finding, findingOf } from './finding.ts';

export async function checkObs(environment: Environment): Promise<Finding[]> {
  const client = new ObsClient(environment);
  try {
    const { obsVersion, address } = await client.info({ once: true });
    const [{ scenes, currentProgramSceneName }, { inputKinds }] = await Promise.all([
      client.call('GetSceneList'),
      client.call('GetInputKindList', { unversioned: true }),
    ]);
    const count = scenes.length === 1 ? '1 scene' : `${scenes.length} scenes`;
    const message = `OBS ${obsVersion} at ${address.url.host}: ${count}, ${JSON.stringify(currentProgramSceneName)} on air.`;
    const hasBrowser = inputKinds.some((kind) => plainKind(kind) === 'browser');
    return [{ check: 'OBS', status: 'ok', message }, ...(hasBrowser ? [] : [NO_BROWSER])];
  } catch (error) {
    // Between streams OBS is closed. Only an address that was given can be a wrong one.
    const isJustClosed = errorCode(error) === 'obs_closed' && !environment.settings.text('OBS_WS_URL');
    return [findingOf('OBS', error, isJustClosed ? 'warning' : 'problem')];
  } finally {
    client.close();
  }
}

const NO_BROWSER: Finding = {
  check: 'Overlays',
  status: 'warning',
  message:
    'This OBS has no browser source, so it cannot show overlays. Install the build from obsproject.com; on Linux, the Flatpak.',
  code: 'no_browser_source',
};
