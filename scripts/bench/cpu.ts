import { readdirSync, readFileSync } from 'node:fs';

/** Starts a meter. It gives the share of one core, in percent, that a process and its children have used since. */
export function meterCpu(pid: number | undefined): () => number {
  const [start, usedBefore] = [performance.now(), cpuMs(String(pid))];
  return () => (100 * (cpuMs(String(pid)) - usedBefore)) / (performance.now() - start);
}

/** From the scheduler's own count, because /proc/PID/stat counts in steps of 10 ms. */
function cpuMs(pid: string): number {
  let total = 0;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const read = (file: string): string => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8');
    total += parseInt(read('schedstat'), 10) / 1e6;
    for (const child of read('children').match(/\d+/g) ?? []) total += cpuMs(child);
  }
  return total;
}
