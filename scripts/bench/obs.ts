import { HeadlessObs } from '../../test/support/headless-obs.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { eventually } from '../../test/support/system.ts';
import { type BenchOptions, race, ratioRow, type Row } from './measure.ts';
import { buildCollection } from './obs-collection.ts';
import { startProbe } from './stdio-probe.ts';

export async function benchObs({ peer: peerCommand, home }: BenchOptions): Promise<Row[]> {
  const obs = await HeadlessObs.start();
  await buildCollection(obs.direct, 1);
  const ours = await startProbe([process.execPath, binary('obs-mcp')], {
    ...obs.settings,
    STREAMCREW_HOME: home,
  });
  const peer =
    peerCommand &&
    (await startProbe(peerCommand, {
      ...obs.settings,
      OBS_WEBSOCKET_URL: obs.url,
      OBS_WEBSOCKET_PASSWORD: obs.password,
    }));
  if (peer) await eventually('the peer to connect', () => peer.call('obs-get-scene-list'));
  const took = await race(
    50,
    {
      floor: () => obs.direct.call('GetSceneList'),
      ours: () => ours.call('obs_list_scenes'),
      peer: peer && (() => peer.call('obs-get-scene-list')),
    },
    100,
  );
  await ours.close();
  await peer?.close();
  await obs.dispose();
  return [ratioRow('List the scenes', took, 1.5)];
}
