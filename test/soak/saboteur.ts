import { setTimeout as sleep } from 'node:timers/promises';
import { type Dice, dice } from './dice.ts';
import { type Fault, HUB_FAULTS, type Scene, STUDIO_FAULTS } from './faults.ts';

const HOLD_MS = { short: [700, 1200], long: [2000, 7000] } as const;
const CALM_MS = { short: [100, 400], long: [500, 2500] } as const;

export interface SoakOptions {
  /** With 0, each kind of fault strikes once, briefly. */
  minutes: number;
  seed: number;
  /** Leaves out the faults whose name does not match. */
  only?: RegExp;
  onFault?(name: string): void;
}

interface Lane {
  faults: Fault[];
  dice: Dice;
  /** Resolves when what the lane's faults break works again. */
  recovery(): Promise<unknown>;
}

/** Strikes in two lanes at once, the hub's and the studio's. In each, a fault waits for the recovery from the last. */
export class Saboteur {
  readonly #scene: Omit<Scene, 'holdMs'>;
  readonly #options: SoakOptions;
  readonly #lanes: Lane[];
  #calmSince = Infinity;
  #hasFailed = false;

  constructor(scene: Omit<Scene, 'holdMs' | 'isLong'>, options: SoakOptions) {
    const { health } = scene;
    const isLong = options.minutes > 0;
    const isWanted = ({ name, isLongOnly }: Fault) => options.only?.test(name) ?? (isLong || !isLongOnly);
    this.#scene = { ...scene, isLong };
    this.#options = options;
    this.#lanes = [
      {
        faults: HUB_FAULTS.filter(isWanted),
        dice: dice(options.seed, 'hub faults'),
        recovery: () => health.chat().then(() => (this.#calmSince = performance.now())),
      },
      {
        faults: STUDIO_FAULTS.filter(isWanted),
        dice: dice(options.seed, 'studio faults'),
        recovery: () => Promise.all([health.obs(), health.camera()]),
      },
    ];
  }

  /** With `every kind`, it goes on past the deadline until each has struck. Rejects if a recovery does not come. */
  async strikeUntil(deadline: number, choice: 'every kind' | 'without restarts') {
    const lanes = this.#lanes.map(async (lane) => {
      const faults = lane.faults.filter(({ restarts }) => choice === 'every kind' || !restarts);
      const firstRound = choice === 'every kind' ? faults.length : 0;
      const round: Fault[] = [];
      for (let struck = 0; struck < firstRound || performance.now() < deadline; struck += 1) {
        if (this.#hasFailed || faults.length === 0) return;
        if (round.length === 0) round.push(...lane.dice.shuffle(faults));
        await this.#strike(round.pop()!, lane, struck < firstRound);
      }
    });
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  async #strike(fault: Fault, lane: Lane, isFirstRound: boolean) {
    const { notebook, isLong, rig } = this.#scene;
    const drawMs = ({ short, long }: typeof HOLD_MS | typeof CALM_MS) => {
      const [least, most] = isLong ? long : short;
      return lane.dice.between(least, most);
    };
    const holdMs = (isLong && isFirstRound && fault.longestMs) || drawMs(HOLD_MS);
    await sleep(drawMs(CALM_MS));
    // Later lines may still be on their way, and the fault may cost them.
    if (HUB_FAULTS.includes(fault))
      notebook.calms.push({
        from: this.#calmSince,
        to: notebook.lastSaw(`${rig.crew.http.name} hears twitch`),
      });

    notebook.faults.push(fault.name);
    this.#options.onFault?.(fault.name);
    try {
      await fault.strike({ ...this.#scene, holdMs });
      await lane.recovery();
    } catch (error) {
      this.#hasFailed = true;
      throw new Error(`After "${fault.name}": ${(error as Error).message}`, { cause: error });
    }
  }
}
