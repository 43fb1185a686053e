import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { binary } from '../../test/support/mcp-client.ts';
import { freePort } from '../../test/support/system.ts';
import { catalogs } from '../products.ts';
import { type BenchOptions, kb, race, ratioRow, type Row, times } from './measure.ts';
import { type Command, residentMb, startProbe } from './stdio-probe.ts';

const LIST_BUDGETS: Record<string, { all: number; core: number }> = {
  'obs-mcp': { all: 22_000, core: 9000 },
};
const MEMORY_TARGET_MB = 62;
const IDLE_MS = 1000;
/** V8 gives back what start-up left in its heap after about 8 s of quiet. */
const SETTLED_MS = 15_000;

export async function benchStartUp({ peer, home }: BenchOptions): Promise<Row[]> {
  // Addresses that nothing listens on, so that no server finds a real OBS or hub.
  const closed = `ws://127.0.0.1:${await freePort()}`;
  const env = {
    STREAMCREW_HOME: home,
    OBS_WS_URL: closed,
    OBS_WEBSOCKET_URL: closed,
    CHAT_PORT: String(await freePort()),
  };
  const toToolList = (command: Command) => async () => {
    const probe = await startProbe(command, env);
    await probe.ask('tools/list');
    return () => probe.close();
  };
  const whenIdle = async (command: Command, idleMs = IDLE_MS): Promise<{ bytes: number; mb: number }> => {
    const probe = await startProbe(command, env);
    const { bytes } = await probe.ask('tools/list');
    const mb = await sleep(idleMs).then(() => probe.memoryMb());
    await probe.close();
    return { bytes, mb };
  };
  const floorMb = await idleNodeMb();
  const memory = (mb: number): string => `${mb.toFixed(1)} MB, ${times(mb, floorMb)}`;

  const rows: Row[] = [];
  for (const name of [...catalogs.map((catalog) => catalog.name), 'streamcrew mcp']) {
    const [program = '', ...words] = name.split(' ');
    const command: Command = [process.execPath, binary(program), ...words];
    const rival = name === 'obs-mcp' ? peer : undefined;
    const took = await race(25, {
      floor: () => once(spawn(process.execPath, ['-e', '0'], { env }), 'exit'),
      ours: toToolList(command),
      peer: rival && toToolList(rival),
    });
    const [ours, core] = [
      await whenIdle([...command, '--tools', 'all']),
      await whenIdle([...command, '--tools', 'core']),
    ];
    const theirs = rival && (await whenIdle(rival));
    const settled = await whenIdle([...command, '--tools', 'all'], SETTLED_MS);
    const theirsSettled = rival && (await whenIdle(rival, SETTLED_MS));
    const budget = LIST_BUDGETS[name];
    rows.push(
      ratioRow(`${name}: spawn to tools/list`, took, 2.7),
      {
        work: `${name}: memory, idle`,
        floor: `${floorMb.toFixed(1)} MB`,
        ours: memory(ours.mb),
        peer: theirs && memory(theirs.mb),
        target: `${MEMORY_TARGET_MB} MB`,
        met: ours.mb <= MEMORY_TARGET_MB,
      },
      {
        work: `${name}: memory, ${SETTLED_MS / 1000} s later`,
        ours: memory(settled.mb),
        peer: theirsSettled && memory(theirsSettled.mb),
      },
      {
        work: `${name}: tools/list; core`,
        ours: `${kb(ours.bytes)}; ${kb(core.bytes)}`,
        peer: theirs && `${kb(theirs.bytes)}, ${times(theirs.bytes, ours.bytes)} ours`,
        target: budget && `${kb(budget.all)}; ${kb(budget.core)}`,
        met: budget && ours.bytes <= budget.all && core.bytes <= budget.core,
      },
    );
  }
  return rows;
}

async function idleNodeMb(): Promise<number> {
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  const mb = await sleep(IDLE_MS).then(() => residentMb(child.pid));
  child.kill();
  return mb;
}
