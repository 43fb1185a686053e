import { apply, controlMedia, controlOutput, type Obs, openObs, setProgram } from '@streamcrew/obs-core';
import { type Cameras, openCameras, type Pose, recallPreset, setTracking } from '@streamcrew/obsbot-core';
import { type Action, type Environment, errorCode, messageOf, REDACTED } from '@streamcrew/safety';
import type { Step } from '../cues/schema.ts';
import { itemVisibility, Stage, type Turn } from './stage.ts';

/** A step that OBS or the camera carries out. */
export type StudioStep = Exclude<Step, { say: string } | { marker: string } | { wait: number }>;

/** OBS and the camera, as the steps of a cue work them. Neither is reached until a step needs it. */
export class Crew {
  readonly obs: Obs;
  readonly stage: Stage;
  readonly #cameras: Cameras;
  readonly #environment: Environment;

  constructor(environment: Environment, simulate?: boolean) {
    this.obs = openObs(environment);
    this.stage = new Stage(this.obs);
    this.#cameras = openCameras(environment, { simulate });
    this.#environment = environment;
  }

  /** Throws what the step would run into. `unchecked` says why OBS could not be asked. */
  async preview(step: Step): Promise<{ requests?: readonly object[] } | { unchecked: string }> {
    if ('say' in step || 'marker' in step || 'wait' in step) return {};
    if (!('preset' in step || 'tracking' in step)) {
      const reached = await this.obs.client.info({ once: true }).catch(messageOf);
      if (typeof reached === 'string') return { unchecked: reached };
    }
    try {
      return { requests: (await this.#actionFor(step).preview()).requests };
    } catch (error) {
      // An earlier step may be what brings the media into view.
      if (errorCode(error) === 'not_showing') return {};
      throw error;
    }
  }

  /** Returns what was read back, where the step itself does not say it. */
  async perform(step: StudioStep, turn: Turn): Promise<string | undefined> {
    if ('scene' in step) await this.stage.switchTo(step.scene, turn);
    else if ('hold' in step) await this.stage.hold(step.hold, step.for, turn);
    else if ('show' in step) await this.stage.show(step.show, step.in, step.for, turn);
    else return remarkOn(await this.#actionFor(step, turn.signal).perform(turn.signal));
    return undefined;
  }

  async close(): Promise<void> {
    await this.stage.putBack();
    this.obs.client.close();
    await this.#cameras.close();
  }

  #actionFor(step: StudioStep, signal?: AbortSignal): Action {
    const { planner, client } = this.obs;
    if ('scene' in step) return planner.action(setProgram({ name: step.scene }));
    if ('hold' in step) return planner.action(setProgram({ name: step.hold }));
    if ('show' in step) return planner.action(itemVisibility(step.show, step.in, true));
    if ('play' in step) return controlMedia(planner, { input: step.play, action: 'restart' });
    if ('replay' in step) return controlOutput(planner, 'replay_buffer', { action: step.replay });
    if ('preset' in step) return this.#cameras.action(recallPreset(step.preset), { signal });
    if ('text' in step) {
      // The planner takes the redactor's mark for a secret that is about to be overwritten by mistake.
      const text = this.#environment.redactor.text(step.to).replaceAll(REDACTED, '…');
      return planner.action(apply(client, { sources: [{ name: step.text, text }] }));
    }
    const { tracking } = step;
    const mode =
      typeof tracking === 'boolean' || tracking === 'on' || tracking === 'off' ? undefined : tracking;
    return this.#cameras.action(setTracking(tracking !== 'off' && tracking !== false, mode), { signal });
  }
}

/** What a saved replay or a camera's move has to tell. */
interface Remarkable {
  path?: string;
  position?: Pose;
  arrived?: boolean;
  note?: string;
  simulated?: true;
}

function remarkOn({ path, position, arrived, note, simulated }: Remarkable): string | undefined {
  const pose =
    position && `${arrived ? 'at' : 'stopped short, at'} yaw ${position.yaw}, pitch ${position.pitch}`;
  return [path, pose, note, simulated && 'simulated'].filter(Boolean).join('; ') || undefined;
}
