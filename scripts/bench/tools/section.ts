// Every tool, really performed, through every interface, on a small input and on a large one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chatToolset } from '../../../packages/chat-mcp/src/index.ts';
import { cameraToolset } from '../../../packages/obsbot-mcp/src/index.ts';
import { generate } from '../../../test/support/ffmpeg.ts';
import { HeadlessObs } from '../../../test/support/headless-obs.ts';
import { coreCaller, runNode } from '../callers.ts';
import { installHistory, MILLION } from '../history.ts';
import { type BenchOptions, race, type Row } from '../measure.ts';
import { buildCollection } from '../obs-collection.ts';
import { openSite, type Site, untilConnected } from '../site.ts';
import type { Caller } from '../stdio-probe.ts';
import { CAMERA_SETTINGS, cameraJobs } from './camera-jobs.ts';
import { CHAT_SETTINGS, chatJobs } from './chat-jobs.ts';
import { openInterfaces } from './interfaces.ts';
import type { Interface, Job, Jobs } from './job.ts';
import { obsFloor } from './obs-floor.ts';
import { obsJobs, PLAYER } from './obs-jobs.ts';
import { summarise, type Timing, wholeTable } from './report.ts';
import { type Floor, type Run, runOnce, runSideBySide, takeTurns, TOOLS } from './timing.ts';

const SIZES = {
  small: { scale: 1, messages: 1000 },
  large: { scale: 10, messages: MILLION },
};

export async function benchTools(options: BenchOptions): Promise<Row[]> {
  const jobs = { ...obsJobs(''), ...cameraJobs(''), ...chatJobs(0) };
  const forgotten = [...TOOLS.keys()].filter((tool) => !(tool in jobs));
  if (forgotten.length > 0) throw new Error(`scripts/bench/tools has no job for ${forgotten.join(', ')}.`);

  const timings: Timing[] = [];
  for (const size of ['small', 'large'] as const) {
    for await (const timing of timeAll(size, options)) {
      timings.push(timing);
      if (options.table) writeFileSync(options.table, wholeTable(timings));
    }
  }
  return summarise(timings);
}

async function* timeAll(size: Timing['size'], { home, only }: BenchOptions): AsyncGenerator<Timing> {
  const obs = await startObs(SIZES[size].scale);
  const settings = { ...obs.settings, OBS_STREAM_KEY: 'benchmark-key', ...CAMERA_SETTINGS, ...CHAT_SETTINGS };
  const opened: { close(): unknown }[] = [{ close: () => obs.dispose() }];
  const kept = <T extends { close(): unknown }>(thing: T): T => (opened.unshift(thing), thing);
  let historyEndsAt = 0;
  const newSite = async (): Promise<Site> => {
    const site = kept(await openSite(home, settings));
    historyEndsAt = installHistory(site.home, SIZES[size].messages, home).endsAt;
    return site;
  };

  try {
    const { env } = await newSite();
    const chatCore = kept(coreCaller(chatToolset(), env));
    await untilConnected(chatCore);
    const callers = await openInterfaces(newSite);
    callers.forEach(kept);
    const { spawnMs } = await race(10, { spawnMs: () => runNode(['-e', '0'], env) });

    const groups: [Jobs, Floor][] = [
      [chatJobs(historyEndsAt), coreFloor(chatCore)],
      [obsJobs(obs.folder), kept(await obsFloor(obs, env))],
    ];
    if (size === 'small')
      groups.push([cameraJobs(obs.folder), coreFloor(kept(coreCaller(cameraToolset({ debug: true }), env)))]);

    for (const [jobs, floor] of groups) {
      for (const [tool, job] of Object.entries(jobs).filter(([name]) => only?.test(name) ?? true))
        yield { tool, size, job, spawnMs, took: await timeJob(tool, job, floor, callers) };
    }
  } finally {
    for (const thing of opened) await thing.close();
  }
}

async function timeJob(
  tool: string,
  job: Job,
  floor: Floor,
  callers: Map<Interface, Caller>,
): Promise<Timing['took']> {
  const contenders = new Map<string, Run>([['floor', await floor.prepare(tool, job)]]);
  for (const [name, caller] of callers) {
    // Only chat goes through the hub. A relay works OBS and the camera as any stdio server does.
    const isApplicable = !(name === 'relay' && tool.startsWith('obs'));
    if (isApplicable && !job.skips?.[name]) contenders.set(name, () => runOnce(caller, tool, job));
  }
  return job.sideBySide ? runSideBySide(contenders) : takeTurns(contenders, job.runs);
}

function coreFloor(core: Caller): Floor {
  return { prepare: async (tool, job) => () => runOnce(core, tool, job), close: () => core.close() };
}

async function startObs(scale: number): Promise<HeadlessObs> {
  const obs = await HeadlessObs.start();
  await buildCollection(obs.direct, scale);
  const local_file = generate(join(obs.folder, 'tone.wav'), 'sine=duration=30');
  await obs.direct.call('SetInputSettings', { inputName: PLAYER, inputSettings: { local_file } });
  await obs.direct.call('SetCurrentSceneTransition', { transitionName: 'Cut' });
  return obs;
}
