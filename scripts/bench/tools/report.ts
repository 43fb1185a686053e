import { ms, percentile, ratioRow, type Row, times } from '../measure.ts';
import type { Interface, Job } from './job.ts';

const WORST = 10;
const FASTEST_GROWING = 5;
/** Each interface, with what its floor is. */
const FLOORS: Record<Interface, string> = {
  stdio: 'the same requests to OBS, or the core alone',
  'stdio 2026': 'stdio',
  HTTP: 'stdio',
  relay: 'stdio',
  'HTTP to a relay': 'stdio',
  shell: 'node -e 0 and stdio',
};
const INTERFACES = Object.keys(FLOORS) as Interface[];

export interface Timing {
  tool: string;
  size: 'small' | 'large';
  job: Job;
  /** Of `node -e 0`. */
  spawnMs: number;
  /** By interface, and for `floor`. */
  took: Map<string, number>;
}

interface Cell extends Pick<Timing, 'tool' | 'size'> {
  through: Interface;
  ours: number;
  floor: number;
}

function cellsOf({ tool, size, spawnMs, took }: Timing): Cell[] {
  const stdio = took.get('stdio') ?? NaN;
  const floors: Partial<Record<Interface, number>> = { stdio: took.get('floor'), shell: spawnMs + stdio };
  return INTERFACES.flatMap((through) => {
    const ours = took.get(through);
    return ours === undefined ? [] : [{ tool, size, through, ours, floor: floors[through] ?? stdio }];
  });
}

export function summarise(timings: Timing[]): Row[] {
  const cells = timings.flatMap(cellsOf);
  return [...medians(cells), ...worst(cells), ...growth(cells), ...exceptions(timings)];
}

function medians(cells: Cell[]): Row[] {
  return [...Map.groupBy(cells, ({ through }) => through)].map(([through, own]) => {
    const median = (of: (cell: Cell) => number): number => percentile(own.map(of), 0.5);
    const ratio = median(({ ours, floor }) => ours / floor);
    return {
      work: `${through}: the median of ${own.length} jobs, against ${FLOORS[through]}`,
      floor: ms(median(({ floor }) => floor)),
      ours: `${times(ratio, 1)}, ${ms(median(({ ours, floor }) => ours - floor))} more`,
    };
  });
}

/** By the time lost, since a ratio to a floor of microseconds is no wait to anyone. Each tool is named once. */
function worst(cells: Cell[]): Row[] {
  const ranked = cells.toSorted((a, b) => b.ours - b.floor - (a.ours - a.floor));
  return ranked
    .filter((cell) => cell === ranked.find(({ tool }) => tool === cell.tool))
    .slice(0, WORST)
    .map(({ tool, size, through, ours, floor }, place) =>
      ratioRow(`Worst ${place + 1}: ${tool}, ${size}, ${through}`, { floor, ours, peer: NaN }),
    );
}

/** A floor that does our own work cannot show that the work is too much. This can. */
function growth(cells: Cell[]): Row[] {
  const overStdio = cells.filter(({ through }) => through === 'stdio');
  return [...Map.groupBy(overStdio, ({ tool }) => tool)]
    .flatMap(([tool, [small, large]]) =>
      small && large ? [{ tool, floor: small.ours, ours: large.ours }] : [],
    )
    .sort((a, b) => b.ours - b.floor - (a.ours - a.floor))
    .slice(0, FASTEST_GROWING)
    .map(({ tool, ...took }) => ratioRow(`Grows most: ${tool}, large against small`, { ...took, peer: NaN }));
}

function exceptions(timings: Timing[]): Row[] {
  return timings
    .filter(({ size }) => size === 'small')
    .flatMap(({ tool, job: { dryRun, skips } }) => [
      ...(dryRun ? [{ work: tool, ours: `Timed as a dry run: ${dryRun.because}` }] : []),
      ...(skips
        ? [
            {
              work: tool,
              ours: `Not timed through ${Object.keys(skips).join(', ')}: ${Object.values(skips)[0]}`,
            },
          ]
        : []),
    ]);
}

export function wholeTable(timings: Timing[]): string {
  const header = ['Tool', 'Input', 'Floor', ...INTERFACES];
  const rows = timings.map((timing) => {
    const cells = cellsOf(timing);
    const shown = INTERFACES.map((name) => cells.find(({ through }) => through === name));
    return [
      timing.job.dryRun ? `${timing.tool}, dry run` : timing.tool,
      timing.size,
      ms(timing.took.get('floor') ?? NaN),
      ...shown.map((cell) => (cell ? `${ms(cell.ours)}, ${times(cell.ours, cell.floor)}` : '')),
    ];
  });
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
}
