import { eventually } from '../support/system.ts';
import { dice } from './dice.ts';
import { watchHealth } from './health.ts';
import { type Evidence, INVARIANTS, tally, type Verdict } from './invariants.ts';
import { weigh, WITH_PROBE } from './memory.ts';
import { Notebook } from './notebook.ts';
import { examineRemains } from './remains.ts';
import { buildRig, type Rig } from './rig.ts';
import { Saboteur, type SoakOptions } from './saboteur.ts';
import { Workload } from './workload.ts';

/** The rest of a long run restarts no process, so that memory can be compared across it. */
const SHARE_WITH_RESTARTS = 0.6;

/** A verdict for each invariant, and one on the faults: whether the product lived through each, and recovered. */
export async function soak(options: SoakOptions): Promise<Record<string, Verdict>> {
  const workingFolder = process.cwd();
  const cleanUps: (() => unknown)[] = [];
  try {
    const rig = await buildRig(
      options.seed,
      (cleanUp) => cleanUps.unshift(cleanUp),
      options.minutes > 0 ? WITH_PROBE : {},
    );
    // Whatever starts from here on inherits the folder, which is how a leftover is found.
    process.chdir(rig.folder);
    const notebook = new Notebook();
    const workload = new Workload(rig, notebook, options.seed);
    cleanUps.unshift(() => workload.end());
    return await run(rig, notebook, workload, options);
  } finally {
    process.chdir(workingFolder);
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

async function run(rig: Rig, notebook: Notebook, workload: Workload, options: SoakOptions) {
  const { crew } = rig;
  const health = watchHealth(rig, notebook);
  const saboteur = new Saboteur({ rig, notebook, workload, health }, options);
  const breaches: string[] = [];
  const noteBreach = (error: Error) => void breaches.push(error.message);
  let memory: Evidence['memory'] = [];

  async function sabotage() {
    const totalMs = options.minutes * 60_000;
    const end = performance.now() + totalMs;
    await saboteur.strikeUntil(performance.now() + totalMs * SHARE_WITH_RESTARTS, 'every kind');
    if (totalMs > 0) {
      await health.orders();
      const before = await Promise.all(crew.all.map(weigh));
      await saboteur.strikeUntil(end, 'without restarts');
      const after = await Promise.all(crew.all.map(weigh));
      memory = crew.all.map(({ name }, place) => ({ name, before: before[place]!, after: after[place]! }));
    }
    await Promise.all([health.posting(), health.orders(), health.obs(), health.camera()]);
  }

  await startCrew(rig, workload, options.seed);
  workload.begin();
  await sabotage().catch(noteBreach);
  workload.quieten();
  await eventually('the last calls', () => workload.isIdle).catch(noteBreach);
  await health.allRead().catch(noteBreach);
  workload.end();
  await eventually('the last reads', () => notebook.calls.every(({ ended }) => ended)).catch(noteBreach);

  for (const member of crew.all.filter(({ hasCrashed }) => hasCrashed))
    breaches.push(`${member.name} ended by itself: ${member.output().slice(-500)}`);
  await Promise.all(crew.all.map((member) => member.stop()));
  await rig.obs.close();
  const evidence = { rig, notebook, memory, remains: await examineRemains(rig) };
  const verdicts = Object.entries(INVARIANTS).map(([name, check]) => [name, check(evidence)]);
  return { faults: { counts: tally(notebook.faults), breaches }, ...Object.fromEntries(verdicts) };
}

/** The seed picks the first owner. */
async function startCrew({ crew, owner }: Rig, workload: Workload, seed: number) {
  const [first, ...others] = dice(seed, 'first owner').shuffle(crew.all);
  await first!.start();
  await owner();
  await Promise.all(others.map((member) => member.start()));
  await eventually('every platform to connect', async () => {
    const { services } = await workload.call(crew.http, 'get_state');
    return services.filter(({ connectionState }: any) => connectionState === 'connected').length === 4;
  });
}
