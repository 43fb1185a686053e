export const STEP_MS = 10_000;

/** The usual pace is the median of the five minutes on each side. */
const NEIGHBOURS = 30;
const LEAST_RATIO = 2;
/** Chance alone rarely puts a count this many standard deviations over its usual level. */
const LEAST_DEVIATIONS = 4.5;
const LONGEST_LULL_STEPS = 2;

export interface Surge {
  firstStep: number;
  lastStep: number;
  messages: number;
  /** Messages beyond the usual pace. */
  excess: number;
  /** The busiest step against the usual pace. */
  ratio: number;
}

/** The stretches in which chat ran well above its pace at the time, in order. `counts` is sorted by step. */
export function findSurges(counts: readonly { step: number; count: number }[]): Surge[] {
  const byStep = new Map(counts.map(({ step, count }) => [step, count]));
  const [begin, end] = [counts[0]?.step ?? 0, counts.at(-1)?.step ?? 0];
  const surges: Surge[] = [];

  for (const { step, count } of counts) {
    if (count <= LEAST_DEVIATIONS) continue;
    const from = Math.max(begin, step - NEIGHBOURS);
    const around = Array.from(
      { length: Math.min(end, step + NEIGHBOURS) - from + 1 },
      (_, at) => byStep.get(from + at) ?? 0,
    );
    const usual = Math.max(1, around.sort((a, b) => a - b)[Math.floor((around.length - 1) / 2)] ?? 0);
    if (count < usual * LEAST_RATIO || count < usual + LEAST_DEVIATIONS * Math.sqrt(usual)) continue;

    let surge = surges.at(-1);
    if (!surge || step - surge.lastStep > LONGEST_LULL_STEPS + 1) {
      surge = { firstStep: step, lastStep: step, messages: 0, excess: 0, ratio: 0 };
      surges.push(surge);
    }
    surge.lastStep = step;
    surge.messages += count;
    surge.excess += count - usual;
    surge.ratio = Math.max(surge.ratio, count / usual);
  }
  return surges;
}
