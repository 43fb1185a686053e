import { Failure, pollUntil } from '@streamcrew/safety';
import { CONNECTION_CLOSED, type ObsEvent } from './protocol.ts';

/** OBS 32 can crash on a request right after it has announced the new collection. */
const SETTLE_MS = 400;
/** A switch that never announces its end must not block us for good. */
const LONGEST_SWITCH_MS = 60_000;
const LONGEST_WAIT_MS = 20_000;

/** Holds requests while OBS switches scene collection or profile: one sent meanwhile can crash it. */
export class SwitchGuard {
  /** Goes up whenever what was read earlier may be of another collection, or of another OBS. */
  generation = 0;
  #heldUntil = 0;
  #isSwitchingOurselves = false;

  get isHolding(): boolean {
    return this.#isSwitchingOurselves || performance.now() < this.#heldUntil;
  }

  observe({ eventType }: ObsEvent): void {
    switch (eventType) {
      case 'CurrentSceneCollectionChanging':
      case 'CurrentProfileChanging':
        return this.#holdFor(LONGEST_SWITCH_MS);
      case 'CurrentSceneCollectionChanged':
      case 'CurrentProfileChanged':
        return this.#holdFor(SETTLE_MS);
      case CONNECTION_CLOSED:
        return this.#holdFor(0);
    }
  }

  /** Holds from before a switch of ours is sent, since OBS announces it only once it has begun. */
  async holdingFor<T>(switching: () => Promise<T>): Promise<T> {
    this.#isSwitchingOurselves = true;
    try {
      return await switching();
    } finally {
      this.#isSwitchingOurselves = false;
      // Its events may still be on their way.
      if (!this.isHolding) this.#holdFor(SETTLE_MS);
    }
  }

  assertUnchangedSince(generation: number): void {
    if (generation === this.generation) return;
    throw new Failure('obs_changed', 'OBS restarted or switched collection or profile meanwhile. Try again.');
  }

  async released(): Promise<void> {
    const isHolding = await pollUntil(
      async () => this.isHolding,
      (holding) => !holding,
      LONGEST_WAIT_MS,
    );
    if (isHolding)
      throw new Failure('obs_busy', 'OBS is still switching scene collection or profile. Try again.');
  }

  #holdFor(durationMs: number): void {
    this.generation += 1;
    this.#heldUntil = performance.now() + durationMs;
  }
}
