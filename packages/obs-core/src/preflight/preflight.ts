import { assertAudible, findSource, sourcesOnAir } from '../collection/lookup.ts';
import { readCollection } from '../collection/read.ts';
import { type ObsClient, sharesOurFiles } from '../connection/client.ts';
import { recordingSpace } from '../outputs/readiness.ts';
import { measureLevels } from '../views/audio-levels.ts';
import { capture } from '../views/screenshot.ts';
import type { Finding } from './finding.ts';
import { checkMicrophones, findMicrophones } from './microphone.ts';
import { checkDestination, checkDisk, checkFrames, type Counters, lossesBetween } from './output.ts';
import { checkFiles, checkLayout, checkPicture } from './scenes.ts';

/** Wide enough that a line of small text on black still shows. */
const PICTURE_WIDTH = 320;

export interface PreflightOptions {
  /** Left out, every input that looks like one. */
  microphone?: string;
  /** How long sound and frames are watched. */
  listenMs: number;
  signal?: AbortSignal;
}

export interface PreflightReport {
  verdict: 'go' | 'no_go';
  live: boolean;
  health?: object;
  /** Blockers first. */
  findings: Finding[];
  not_checked?: string[];
}

export async function preflight(
  client: ObsClient,
  { microphone, listenMs, signal }: PreflightOptions,
): Promise<PreflightReport> {
  const collection = await readCollection(client, {
    items: true,
    details: 'all',

    service: true,
  });
  const chosen = microphone === undefined ? undefined : findSource(collection, 'input', { name: microphone });
  if (chosen) assertAudible(collection, chosen);

  const first = await readCounters(client);
  const levels = await measureLevels(client, listenMs, signal);
  const last = await readCounters(client);
  const [ppm, space, record, account, streamTrack, obs] = await Promise.all([
    capture(client, collection.studio.program ?? '', 'ppm', PICTURE_WIDTH),
    recordingSpace(client),
    client.call('GetRecordStatus'),
    client.call('GetProfileParameter', { parameterCategory: 'Auth', parameterName: 'Type' }),
    readStreamTrack(client),
    client.info(),
  ]);

  const live = last.stream.outputActive;
  const onAir = sourcesOnAir(collection);
  const findings = [
    ...(live ? [] : checkDestination(collection.service, Boolean(account.parameterValue))),
    ...checkFrames(first, last),
    ...checkMicrophones(chosen ? [chosen] : findMicrophones(collection), levels, {
      isLive: live,
      streamTrack,
    }),
    ...checkPicture(ppm, collection.studio.program),
    ...(sharesOurFiles(obs) ? checkFiles(collection, onAir) : []),
    ...checkDisk(space.folder, space.freeMb, record.outputActive),
    ...checkLayout(collection, onAir),
  ];
  const blockers = findings.filter(({ severity }) => severity === 'blocker');
  const notChecked = [
    !live && 'Whether the platform accepts the key. Only going live shows that.',
    !sharesOurFiles(obs) && 'Missing files, because OBS runs on another system.',
    collection.studio.studioMode &&
      'The copy of the scene that is on air in studio mode. The scene itself was checked.',
  ].filter((reason) => reason !== false);

  return {
    verdict: blockers.length > 0 ? 'no_go' : 'go',
    live,
    health: live ? healthOf(first, last, listenMs) : undefined,
    findings: [...blockers, ...findings.filter(({ severity }) => severity === 'warning')],
    not_checked: notChecked.length > 0 ? notChecked : undefined,
  };
}

/** Simple output mode always streams track 1. */
async function readStreamTrack(client: ObsClient): Promise<string> {
  const read = async (parameterCategory: string, parameterName: string): Promise<string | undefined> =>
    (await client.call('GetProfileParameter', { parameterCategory, parameterName })).parameterValue;
  return ((await read('Output', 'Mode')) === 'Advanced' && (await read('AdvOut', 'TrackIndex'))) || '1';
}

async function readCounters(client: ObsClient): Promise<Counters> {
  const [stats, stream] = await Promise.all([client.call('GetStats'), client.call('GetStreamStatus')]);
  return { stats, stream };
}

function healthOf(first: Counters, last: Counters, elapsedMs: number): object {
  const { stream, stats } = last;
  return {
    seconds: Math.round(stream.outputDuration / 1000),
    kbps: Math.round((Math.max(0, stream.outputBytes - first.stream.outputBytes) * 8) / elapsedMs),
    fps: Math.round(stats.activeFps),
    cpu_percent: Math.round(stats.cpuUsage),
    congestion: Number((stream.outputCongestion ?? 0).toFixed(2)),
    dropping_percent: lossesBetween(first, last),
    dropped_frames: stream.outputSkippedFrames,
  };
}
