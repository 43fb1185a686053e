import { type Edit, type Obs, setItemVisible, setProgram } from '@streamcrew/obs-core';
import { Failure, sleepOrAbort } from '@streamcrew/safety';

/** OBS announces a scene when its transition is over, which can take 20 s. */
const ANNOUNCEMENT_MS = 25_000;

type Causes = readonly string[];

/** On whose behalf a step runs. */
export interface Turn {
  causes: Causes;
  /** After it aborts, nothing new is begun. */
  signal: AbortSignal;
  /** Hears of trouble in the part of a step that outlasts it. */
  onLateFailure(error: unknown): void;
}

interface Hold {
  scene: string;
  /** OBS has announced the held scene, so any later announcement is someone's choice. */
  hasLanded: boolean;
  end: AbortController;
  isOvertaken: boolean;
}

/** The changes to OBS that have an afterwards: a switch that sets off cues, and what has to be put back. */
export class Stage {
  readonly #obs: Obs;
  /** Our switches that OBS has yet to announce, by scene. */
  readonly #unannounced = new Map<string, { causes: Causes; until: number }>();
  /** Ends the time of each item that is showing. */
  readonly #showing = new Map<string, AbortController>();
  readonly #outstanding = new Set<Promise<void>>();
  #hold: Hold | undefined;
  #isClosing = false;

  constructor(obs: Obs) {
    this.#obs = obs;
  }

  /** Call it when OBS announces a scene. Returns the cues that led there: none if someone else switched. */
  noteScene(scene: string): Causes {
    const ours = this.#unannounced.get(scene);
    this.#unannounced.delete(scene);
    if (this.#hold?.scene === scene) this.#hold.hasLanded = true;
    else if (this.#hold?.hasLanded) this.#overtakeHold();
    return ours && performance.now() < ours.until ? ours.causes : [];
  }

  async switchTo(scene: string, { causes, signal }: Turn): Promise<void> {
    const hold = this.#hold;
    await this.#switch(scene, causes, signal);
    if (hold === this.#hold) this.#overtakeHold();
  }

  /** Resolves once the scene is on air. The return follows by itself. */
  async hold(scene: string, holdMs: number, turn: Turn): Promise<void> {
    if (this.#hold)
      throw new Failure('holding', `"${this.#hold.scene}" is being held, and holds do not overlap.`);
    const hold: Hold = { scene, hasLanded: false, end: new AbortController(), isOvertaken: false };
    this.#hold = hold;
    const switching = this.#switch(scene, turn.causes, turn.signal);

    this.#afterwards(turn, async () => {
      try {
        const previous = await switching.catch(() => undefined);
        if (previous === undefined) return;
        await this.#pause(holdMs, hold.end);
        if (hold.isOvertaken) return;
        const isStillHeld = (program: string): boolean => !hold.isOvertaken && program === scene;
        await this.#switch(previous, turn.causes, undefined, isStillHeld);
      } finally {
        if (this.#hold === hold) this.#hold = undefined;
      }
    });
    await switching;
  }

  /** Resolves once the item is visible. Showing it again starts its time afresh. */
  async show(source: string, scene: string | undefined, showMs: number, turn: Turn): Promise<void> {
    const key = JSON.stringify([source, scene]);
    const setVisible = (isVisible: boolean, signal?: AbortSignal): Promise<unknown> =>
      this.#obs.planner.commit(itemVisibility(source, scene, isVisible), signal);
    const showing = setVisible(true, turn.signal);

    this.#afterwards(turn, async () => {
      if (!(await showing.catch(() => false))) return;
      const [earlier, end] = [this.#showing.get(key), new AbortController()];
      this.#showing.set(key, end);
      earlier?.abort();
      await this.#pause(showMs, end);
      if (this.#showing.get(key) !== end) return;
      this.#showing.delete(key);
      await setVisible(false);
    });
    await showing;
  }

  /** Returns from a hold and hides what is showing, at once: nothing may stay on air because the bot has gone. */
  async putBack(): Promise<void> {
    this.#isClosing = true;
    this.#hold?.end.abort();
    for (const end of this.#showing.values()) end.abort();
    await Promise.all(this.#outstanding);
  }

  /**
   * Returns the scene that was on air, if that has changed. Unlike the planner's `commit`, it journals after sending,
   * so that the audience does not wait for the disk, and never rolls back over a scene that someone chose meanwhile.
   */
  #switch(
    scene: string,
    causes: Causes,
    signal: AbortSignal | undefined,
    isWanted = (_program: string): boolean => true,
  ): Promise<string | undefined> {
    const { planner } = this.#obs;
    const edit = setProgram({ name: scene });
    return planner.exclusively(async () => {
      const plan = await planner.plan(edit);
      const { studio } = plan.draft.base;
      if (studio.program === null || studio.program === scene || !isWanted(studio.program)) return undefined;

      this.#unannounced.set(scene, { causes, until: performance.now() + ANNOUNCEMENT_MS });
      const { change } = await planner.carryOut(plan, edit.scope);
      // The scene is on air, so a full disk must not turn this into a failure, or keep a hold from returning.
      await planner
        .journalOf()
        .then(async (journal) => {
          const entry = await journal.begin({ summary: edit.summary, change, irreversible: [] });
          await journal.save({ ...entry, state: 'done' });
        })
        .catch(() => {});
      return studio.program;
    }, signal);
  }

  #overtakeHold(): void {
    if (!this.#hold) return;
    this.#hold.isOvertaken = true;
    this.#hold.end.abort();
    this.#hold = undefined;
  }

  async #pause(ms: number, { signal }: AbortController): Promise<void> {
    if (!this.#isClosing) await sleepOrAbort(ms, signal);
  }

  #afterwards(turn: Turn, work: () => Promise<void>): void {
    const outstanding = work()
      .catch((error: unknown) => turn.onLateFailure(error))
      .finally(() => this.#outstanding.delete(outstanding));
    this.#outstanding.add(outstanding);
  }
}

export function itemVisibility(source: string, scene: string | undefined, isVisible: boolean): Edit {
  return setItemVisible(scene === undefined ? undefined : { name: scene }, { source }, isVisible);
}
