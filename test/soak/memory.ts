import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/system.ts';
import type { Member } from './crew.ts';

const READINGS = 3;

export const WITH_PROBE = {
  NODE_OPTIONS: `--expose-gc --require ${JSON.stringify(join(import.meta.dirname, 'memory-probe.cjs'))}`,
};

/** In megabytes. */
export interface Memory {
  kept: number;
  resident: number;
}

/** The least of a few readings, since one may catch a call in flight. */
export async function weigh({ name, life }: Member): Promise<Memory> {
  const all = () => [...life.output().matchAll(/memory (\d+) (\d+)\n/g)];
  const before = all().length;
  for (let taken = 1; taken <= READINGS; taken += 1) {
    process.kill(life.pid, 'SIGURG');
    await sleep(500);
    await eventually(`the memory of ${name}`, () => all().length >= before + taken);
  }
  const readings = all().slice(before);
  const least = (column: number) => Math.min(...readings.map((reading) => Number(reading[column]))) / 1e6;
  return { kept: least(1), resident: least(2) };
}
