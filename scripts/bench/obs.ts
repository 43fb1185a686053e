import { join } from 'node:path';
import { HeadlessObs } from '../../test/support/headless-obs.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { eventually } from '../../test/support/system.ts';
import { type BenchOptions, kb, ms, race, ratioRow, type Row, times } from './measure.ts';
import { buildCollection, SCENE_PACK } from './obs-collection.ts';
import { callsToReadAll, runCalls } from './obs-peer.ts';
import { type Probe, startProbe } from './stdio-probe.ts';

/** The 10 x collection may cost about ten times the time, with some room for noise. */
const SCALING_TARGET = 11;

export async function benchObs(options: BenchOptions): Promise<Row[]> {
  const rows: Row[] = [];
  const small = await withObs(options, 1, async (rig) => {
    rows.push(...(await listingRows(rig)), await readingRow(rig));
    return timeJobs(rig.ours);
  });
  const large = await withObs({ ...options, peer: undefined }, 10, ({ ours }) => timeJobs(ours));
  for (const [job, took] of Object.entries(small)) {
    const tookLarge = large[job] ?? NaN;
    const ours = `${ms(took)}; ${ms(tookLarge)}, ${times(tookLarge, took)}`;
    rows.push({
      work: `${job}: 60 items; 600 items`,
      ours,
      target: `${SCALING_TARGET} x`,
      met: tookLarge / took <= SCALING_TARGET,
    });
  }
  return rows;
}

interface Rig {
  obs: HeadlessObs;
  ours: Probe;
  peer: Probe | undefined;
}

async function withObs<T>(
  { peer: command, home }: BenchOptions,
  scale: number,
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  const obs = await HeadlessObs.start();
  await buildCollection(obs.direct, scale);
  const ours = await startProbe([process.execPath, binary('obs-mcp')], {
    ...obs.settings,
    STREAMCREW_HOME: home,
  });
  const peerEnv = { ...obs.settings, OBS_WEBSOCKET_URL: obs.url, OBS_WEBSOCKET_PASSWORD: obs.password };
  const peer = command && (await startProbe(command, peerEnv));
  try {
    if (peer) await eventually('the peer to connect', () => peer.call('obs-get-scene-list'));
    return await work({ obs, ours, peer });
  } finally {
    await Promise.all([ours.close(), peer?.close()]);
    await obs.dispose();
  }
}

async function listingRows({ obs, ours, peer }: Rig): Promise<Row[]> {
  await ours.call('obs_list_scenes');
  const memory = {
    work: 'Memory, connected to OBS',
    ours: `${ours.memoryMb().toFixed(1)} MB`,
    peer: peer && `${peer.memoryMb().toFixed(1)} MB`,
  };
  const relay = await startProbe(
    [process.execPath, join(import.meta.dirname, 'bare-relay.mjs')],
    obs.settings,
  );
  const took = await race(3000, {
    floor: () => obs.direct.call('GetSceneList'),
    ours: () => ours.call('obs_list_scenes'),
    peer: peer && (() => peer.call('obs-get-scene-list')),
    relay: () => relay.call('GetSceneList'),
  });
  await relay.close();
  return [
    memory,
    ratioRow('List the scenes', took, 1.5),
    ratioRow('The same through a bare stdio relay, for scale', {
      floor: took.floor,
      ours: took.relay,
      peer: NaN,
    }),
  ];
}

async function readingRow({ obs, ours, peer }: Rig): Promise<Row> {
  const calls = await callsToReadAll(obs.direct);
  const took = await race(40, {
    ours: () => ours.call('obs_overview'),
    peer: peer && (() => runCalls(peer, calls)),
  });
  const bytes = Buffer.byteLength(await ours.call('obs_overview'));
  return {
    work: 'Read the whole collection',
    ours: `1 call, ${kb(bytes)}, ${ms(took.ours)}${peer ? `, ${times(took.ours, took.peer)} the peer` : ''}`,
    peer: peer && `${calls.length} calls, ${kb(await runCalls(peer, calls))}, ${ms(took.peer)}`,
    target: "1 call, 9 kB, half the peer's time",
    met: peer && bytes <= 9000 && took.ours <= took.peer / 2,
  };
}

/** Each job is one call, except that a long overview comes in pages. */
function timeJobs(ours: Probe): Promise<Record<string, number>> {
  const act = (name: string, args: object = {}): Promise<string> =>
    ours.call(name, { ...args, dry_run: false });
  const buildPack = (): Promise<string> => act('obs_apply', SCENE_PACK);
  const undoLater = () => () => act('obs_undo');
  return race<string>(10, {
    'Read every page of the overview': async () => {
      for (let offset: string | undefined = '0'; offset;) {
        offset = /"next":"Call again with offset: (\d+)/.exec(
          await ours.call('obs_overview', { offset }),
        )?.[1];
      }
    },
    'Build four laid-out scenes': () => buildPack().then(undoLater),
    'Build them and undo that': () => buildPack().then(() => act('obs_undo')),
    'Hide an item by name': () =>
      act('obs_set_scene_item_enabled', {
        source_name: 'Source 1',
        scene_name: 'Scene',
        enabled: false,
      }).then(undoLater),
    'Switch scene': () => act('obs_set_current_scene', { scene_name: 'Scene 2' }).then(undoLater),
    'Go-live check, listening for 200 ms': () => ours.call('obs_preflight', { listen_ms: 200 }),
    'Back up': () => act('obs_backup_scene_collection'),
  });
}
