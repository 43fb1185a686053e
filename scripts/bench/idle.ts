import { setTimeout as sleep } from 'node:timers/promises';
import { spawnBot } from '../../test/support/bot-process.ts';
import { HeadlessObs } from '../../test/support/headless-obs.ts';
import type { AtEnd } from '../../test/support/loopback-service.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { DONATION_SERVICES, StandInDonations } from '../../test/support/stand-in-donations.ts';
import { StandInKick } from '../../test/support/stand-in-kick.ts';
import { StandInYouTube } from '../../test/support/stand-in-youtube.ts';
import { follow, openOverlays, OVERLAYS } from './audience.ts';
import { startedCaller } from './callers.ts';
import { meterCpu } from './cpu.ts';
import type { Row } from './measure.ts';
import { type Env, openSite, untilConnected } from './site.ts';
import { startProbe } from './stdio-probe.ts';

/** A new process saves its code cache, and V8 then shrinks its heap twice. An idle one does neither again. */
const SETTLING_MS = 35_000;
/** Long enough that one garbage collection does not decide it. */
const MEASURED_MS = 120_000;
const TARGET_PERCENT = 0.5;

export async function idleRow(home: string): Promise<Row> {
  const obs = await HeadlessObs.start();
  const cleanUps: (() => void)[] = [];
  const others = await otherPlatforms((cleanUp) => cleanUps.push(cleanUp));
  const site = await openSite(home, { ...obs.settings, ...others });
  const hub = await startedCaller(site.env, []);
  const server = await startProbe(
    [process.execPath, binary('streamcrew'), 'mcp', '--tools', 'all'],
    site.env,
  );
  const bot = spawnBot(site.env, ['--live']);
  try {
    await Promise.all([bot.until('Listening'), bot.until('Connected to OBS'), untilConnected(hub)]);
    for (const caller of [hub, server])
      for (const tool of ['obs_status', 'obsbot_status']) await caller.call(tool);
    const stops = [await openOverlays(site.env), await follow(server, {})];
    await sleep(SETTLING_MS);

    const pids = { start: hub.pid, mcp: server.pid, bot: bot.child.pid };
    const meters = Object.entries(pids).map(([name, pid]) => ({ name, read: meterCpu(pid) }));
    await sleep(MEASURED_MS);
    const shares = meters.map(({ name, read }) => ({ name, percent: read() }));
    for (const stop of stops) stop();

    const total = shares.reduce((sum, { percent }) => sum + percent, 0);
    return {
      work: `Idle with OBS, the camera, seven platforms, ${OVERLAYS} overlays and a waiting client`,
      ours: `${total.toFixed(2)}% of a core: ${shares.map(({ name, percent }) => `${name} ${percent.toFixed(2)}`).join(', ')}`,
      target: `${TARGET_PERCENT}%`,
      met: total < TARGET_PERCENT,
    };
  } finally {
    await Promise.all([bot.close(), server.close(), hub.close()]);
    site.close();
    for (const cleanUp of cleanUps) cleanUp();
    await obs.dispose();
  }
}

async function otherPlatforms(atEnd: AtEnd): Promise<Env> {
  const [youtube, kick, donations] = await Promise.all([
    StandInYouTube.start(atEnd),
    StandInKick.start(atEnd),
    StandInDonations.start(atEnd),
  ]);
  // For the tests, the stand-ins hurry their adapters. The services do not.
  youtube.askedMs = 5000;
  donations.pingMs = 25_000;
  const atUsualPace = { YOUTUBE_DAILY_QUOTA: '', YOUTUBE_CHECK_SECONDS: '' };
  const tips = DONATION_SERVICES.flatMap((service) => Object.entries(donations.env(service)));
  return { ...youtube.withToken(), ...atUsualPace, ...kick.withToken(), ...Object.fromEntries(tips) };
}
