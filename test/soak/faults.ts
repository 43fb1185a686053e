import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { allowWrites, eventually } from '../support/system.ts';
import type { Member } from './crew.ts';
import type { Health } from './health.ts';
import type { Notebook } from './notebook.ts';
import { isRunning } from './processes.ts';
import type { Rig } from './rig.ts';
import type { Wire } from '../support/wire.ts';
import type { Workload } from './workload.ts';

export interface Scene {
  rig: Rig;
  notebook: Notebook;
  workload: Workload;
  health: Health;
  isLong: boolean;
  /** How long this fault lasts, if it is one that lasts. */
  holdMs: number;
}

export interface Fault {
  name: string;
  /** Resolves when the fault is over. What it breaks beyond its lane, it waits for itself. */
  strike(scene: Scene): Promise<unknown>;
  isLongOnly?: true;
  /** It replaces a process, whose memory then tells nothing. */
  restarts?: true;
  /** The first time in a long run it lasts this long, to outlast a client's patience. */
  longestMs?: number;
}

export const HUB_FAULTS: Fault[] = [
  {
    name: 'kill the owner',
    restarts: true,
    async strike({ rig }) {
      const owner = await rig.owner();
      await owner.kill();
      await rig.owner();
      await owner.start();
    },
  },
  {
    name: 'freeze the owner',
    longestMs: 33_000,
    strike: async (scene) => freeze(await scene.rig.owner(), scene),
  },
  {
    name: 'freeze the process behind /mcp',
    isLongOnly: true,
    longestMs: 33_000,
    strike: (scene) => freeze(scene.rig.crew.http, scene),
  },
  {
    name: 'drop platform sockets',
    strike: async ({ rig }) => rig.platforms.wires.forEach((wire) => wire.drop()),
  },
  { name: 'stall platform sockets', strike: (scene) => stall(scene.rig.platforms.wires, scene) },
  {
    name: 'expire tokens',
    strike({ rig, health }) {
      rig.platforms.expireTokens();
      return health.renewal();
    },
  },
  { name: 'fail writes', strike: (scene) => whileUnwritable(scene, async () => {}) },
  {
    name: 'expire tokens while writes fail',
    isLongOnly: true,
    async strike(scene) {
      await whileUnwritable(scene, async () => {
        scene.rig.platforms.expireTokens();
        // Connecting again is what makes the product use a token, now that it can send nothing.
        for (const wire of scene.rig.platforms.wires) wire.drop();
      });
      await scene.health.renewal();
    },
  },
  {
    name: 'kill the owner while writes fail',
    isLongOnly: true,
    restarts: true,
    async strike(scene) {
      const owner = await scene.rig.owner();
      await whileUnwritable(scene, () => owner.kill());
      await owner.start();
    },
  },
];

export const STUDIO_FAULTS: Fault[] = [
  {
    name: 'kill OBS',
    async strike({ rig }) {
      await rig.obs.close();
      await rig.obs.open();
    },
  },
  { name: 'drop OBS sockets', strike: async ({ rig }) => rig.obsWire.drop() },
  { name: 'stall OBS sockets', strike: (scene) => stall([scene.rig.obsWire], scene) },
  {
    name: 'unplug the camera',
    async strike({ rig, health }) {
      writeFileSync(rig.unplugFile, '');
      await health.cameraMissed();
      rmSync(rig.unplugFile);
    },
  },
];

/** In a long run the sockets never come back, so the product has to notice by itself. */
async function stall(wires: Wire[], { isLong, holdMs }: Scene) {
  const releases = wires.map((wire) => wire.stall());
  if (isLong) return;
  await sleep(holdMs);
  for (const release of releases) release();
}

async function freeze(member: Member, { rig, notebook, holdMs }: Scene) {
  // The HTTP client talks to the owner's port, whichever process runs its tools.
  const { http, clients } = rig.crew;
  const isOwner = member === (await rig.owner());
  const members = clients.filter((client) => (client === http ? isOwner : client === member));
  const from = performance.now();
  const thaw = () => process.kill(member.life.pid, 'SIGCONT');
  process.once('exit', thaw).kill(member.life.pid, 'SIGSTOP');
  await sleep(holdMs);
  process.off('exit', thaw);
  thaw();
  notebook.freezes.push({ members, from, to: performance.now() });
}

async function whileUnwritable({ rig, workload, holdMs }: Scene, meanwhile: () => Promise<void>) {
  const pids = rig.crew.all.map(({ life }) => life.pid);
  const saysSo = async () =>
    String((await workload.call(rig.crew.clients[0]!, 'get_state')).notices).includes('cannot be stored');
  try {
    for (const pid of pids) allowWrites(pid, false);
    await eventually('the hub to say that a write has failed', saysSo);
    await meanwhile();
    await sleep(holdMs);
  } finally {
    for (const pid of pids.filter(isRunning)) allowWrites(pid, true);
  }
}
