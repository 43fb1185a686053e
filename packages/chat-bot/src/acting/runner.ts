import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@streamcrew/safety';
import { describeStep, filledIn } from '../cues/describe.ts';
import { cooldownOf, fillingsFor, onlyTalks, type Trigger } from '../cues/matching.ts';
import type { Cue, Step } from '../cues/schema.ts';
import type { Reporter } from '../running/reporter.ts';
import type { Crew } from './crew.ts';
import { STUDIO, type Windows } from './limits.ts';
import type { Turn } from './stage.ts';
import type { Voice } from './voice.ts';

const MOST_RUNNING = 50;
/** A step that could not begin within this time, behind a long edit of OBS for instance, is dropped. */
const STALE_STEP_MS = 20_000;

export interface RunnerParts {
  crew: Crew;
  voice: Voice;
  reporter: Reporter;
  actionLimits: Windows;
  isLive: boolean;
}

interface Run {
  cue: Cue;
  trigger: Trigger;
  stop: AbortController;
}

/** Runs cues within their cooldowns and limits. What does not fit is dropped, never queued. */
export class Runner {
  readonly #parts: RunnerParts;
  readonly #lastRunAt = new Map<string, number>();
  readonly #running = new Map<Run, Promise<unknown>>();

  constructor(parts: RunnerParts) {
    this.#parts = parts;
  }

  start(cue: Cue, trigger: Trigger): void {
    const refusal = this.#admit(cue, trigger);
    if (refusal) return this.#parts.reporter.skipped(`${cue.name}: ${refusal}`);
    this.#lastRunAt.set(cue.name, performance.now());
    const run = { cue, trigger, stop: new AbortController() };
    this.#running.set(
      run,
      this.#carryOut(run).finally(() => this.#running.delete(run)),
    );
  }

  /** The rest of a scene's cue is out of date once another scene is on air, unless that cue put it there. */
  leaveScene(causes: readonly string[]): void {
    for (const { cue, stop } of this.#running.keys()) {
      if (cue.when === 'scene' && !causes.includes(cue.name)) stop.abort();
    }
  }

  async stop(): Promise<void> {
    for (const { stop } of this.#running.keys()) stop.abort();
    await Promise.all(this.#running.values());
  }

  /** Says why the cue cannot run now, or else counts it against the action limit. */
  #admit(cue: Cue, { message }: Trigger): string | undefined {
    if (performance.now() - (this.#lastRunAt.get(cue.name) ?? -Infinity) < cooldownOf(cue))
      return 'it is cooling down';
    // Viewers leave room for a moderator: a run of subscriptions must not keep !brb from working.
    const isOrder = cue.when === 'command' && message?.privileged === true && !onlyTalks(cue);
    if (message && !isOrder && this.#running.size >= MOST_RUNNING) return 'too many cues are running';
    if (onlyTalks(cue)) return undefined;
    const source = message?.service ?? STUDIO;
    const isGranted = this.#parts.actionLimits.take(source, message && !isOrder ? 1 : 0);
    return isGranted ? undefined : `the limit on actions from ${source} is reached`;
  }

  /** A step that fails is reported, and the rest still run: a camera that is unplugged must not cost the thanks. */
  async #carryOut({ cue, trigger, stop }: Run): Promise<void> {
    const { crew, reporter, isLive } = this.#parts;
    const causes = [...(trigger.causes ?? []), cue.name];
    const fillings = fillingsFor(cue, trigger);

    for (const written of cue.do) {
      if (stop.signal.aborted) return;
      const step = filledIn(written, fillings);
      // As written, since a problem goes to the hub's log, which holds no viewer's words.
      const fail = (what: string, error: unknown): void =>
        reporter.problem(`${cue.name}: could not ${what}${describeStep(written)}. ${messageOf(error)}`);
      try {
        if (isLive) {
          const onLateFailure = (error: unknown): void => fail('end the step ', error);
          const remark = await this.#perform(step, trigger, { causes, signal: stop.signal, onLateFailure });
          reporter.did(`${cue.name}: ${describeStep(step)}${remark ? ` (${remark})` : ''}`);
        } else {
          await crew.preview(step);
          reporter.would(`${cue.name}: ${describeStep(step)}`);
        }
      } catch (error) {
        if (!stop.signal.aborted) fail('', error);
      }
    }
  }

  async #perform(step: Step, { message }: Trigger, turn: Turn): Promise<string | undefined> {
    const { crew, voice } = this.#parts;
    if ('wait' in step) return sleep(step.wait, undefined, { signal: turn.signal });
    const signal = AbortSignal.any([turn.signal, AbortSignal.timeout(STALE_STEP_MS)]);
    if ('say' in step) return voice.say(step.say, message, signal);
    if ('marker' in step) return voice.mark(step.marker, signal);
    return crew.perform(step, { ...turn, signal });
  }
}
