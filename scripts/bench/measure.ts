import type { Command } from './stdio-probe.ts';

/** One line of the report. `met` is absent where there is no target. */
export interface Row {
  work: string;
  floor?: string;
  ours: string;
  peer?: string;
  target?: string;
  met?: boolean;
}

export interface BenchOptions {
  /** Another OBS server, to time in the same run. */
  peer?: Command;
  /** A state folder for the servers. */
  home: string;
  /** Times only the tools and commands whose names match. */
  only?: RegExp;
  /** A file for the time of every tool through every interface. */
  table?: string;
}

export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)] ?? NaN;
}

/**
 * Median milliseconds of each contender. They take turns, so that a busy moment costs them all alike.
 * A contender may return a function, to clean up outside the timing.
 */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, (() => Promise<unknown>) | undefined>,
  runsPerTurn = 1,
): Promise<Record<Name, number>> {
  const entries = Object.entries<(() => Promise<unknown>) | undefined>(contenders);
  const times = new Map(entries.map(([name]) => [name, [] as number[]]));
  const warmUps = Math.ceil(rounds / 5);
  for (let round = -warmUps; round < rounds; round += 1) {
    for (const [name, run] of entries) {
      for (let turn = 0; run && turn < runsPerTurn; turn += 1) {
        const start = performance.now();
        const cleanUp = await run();
        if (round >= 0) times.get(name)?.push(performance.now() - start);
        if (typeof cleanUp === 'function') await (cleanUp as () => unknown)();
      }
    }
  }
  return Object.fromEntries([...times].map(([name, values]) => [name, percentile(values, 0.5)])) as Record<
    Name,
    number
  >;
}

export const ms = (value: number): string => `${Number(value.toPrecision(3))} ms`;
export const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
export const times = (value: number, floor: number): string => `${(value / floor).toFixed(2)} x`;

/** A time against its floor, where the target is a ratio. */
export function ratioRow(
  work: string,
  took: Record<'floor' | 'ours' | 'peer', number>,
  target?: number,
): Row {
  const cell = (value: number): string | undefined =>
    Number.isNaN(value) ? undefined : `${ms(value)}, ${times(value, took.floor)}`;
  const row = { work, floor: ms(took.floor), ours: cell(took.ours) ?? '', peer: cell(took.peer) };
  return target === undefined
    ? row
    : { ...row, target: `${target} x`, met: took.ours / took.floor <= target };
}
