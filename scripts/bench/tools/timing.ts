import { catalogs, flagCatalogs } from '../../products.ts';
import { percentile } from '../measure.ts';
import type { Caller } from '../stdio-probe.ts';
import type { Act, Job } from './job.ts';

const MOST_RUNS = 20;
/** For one job through one interface, with what is done before and after it. */
const BUDGET_MS = 150;

/** Does a job once, and says how many milliseconds its call took. */
export type Run = () => Promise<number>;

/** The same work with none of our interfaces round it. */
export interface Floor {
  prepare(tool: string, job: Job): Promise<Run>;
  close(): Promise<void>;
}

export const TOOLS = new Map(
  [...catalogs, ...flagCatalogs].flatMap(({ tools }) => tools.map(({ listing }) => [listing.name, listing])),
);

function performing(tool: string, args: object = {}): object {
  const hasDryRun = 'dry_run' in (TOOLS.get(tool)?.inputSchema.properties ?? {});
  return hasDryRun ? { dry_run: false, ...args } : args;
}

export async function runOnce(
  caller: Caller,
  tool: string,
  job: Job,
  timed = (args: object): Promise<string> => caller.call(tool, args),
): Promise<number> {
  const parse = (text: string): Record<string, unknown> => JSON.parse(text) as Record<string, unknown>;
  const act: Act = (name, args) => caller.call(name, performing(name, args)).then(parse);
  const args = performing(tool, {
    ...job.args,
    ...(await job.before?.(act)),
    ...(job.dryRun && { dry_run: true }),
  });

  const start = performance.now();
  const text = await timed(args).catch((error: Error) => {
    if (job.dryRun && error.message.includes(job.dryRun.refusal)) return '{}';
    throw error;
  });
  const took = performance.now() - start;

  const result = parse(text);
  if (result.changed === false)
    throw new Error(`${tool} had nothing to do, so its time means nothing: ${text}`);
  await job.after?.(act, result);
  return took;
}

/** Median milliseconds. Contenders take turns until each has used its budget, and a first run of several is a warm-up. */
export async function takeTurns(
  contenders: Map<string, Run>,
  mostRuns = MOST_RUNS,
): Promise<Map<string, number>> {
  const entries = [...contenders].map(([name, run]) => ({ name, run, spentMs: 0, times: [] as number[] }));
  for (let round = 0; round < mostRuns; round += 1) {
    for (const entry of entries.filter(({ spentMs }) => spentMs < BUDGET_MS)) {
      const start = performance.now();
      entry.times.push(await entry.run());
      entry.spentMs += performance.now() - start;
    }
  }
  return new Map(
    entries.map(({ name, times }) => [name, percentile(times.slice(times.length > 1 ? 1 : 0), 0.5)]),
  );
}

export async function runSideBySide(contenders: Map<string, Run>): Promise<Map<string, number>> {
  return new Map(await Promise.all([...contenders].map(async ([name, run]) => [name, await run()] as const)));
}
