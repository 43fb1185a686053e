import { formatMoment } from '@streamcrew/chat-core';
import {
  errorCode,
  Failure,
  readStored,
  replaceStored,
  type StoredFormat,
  withLock,
  writeStored,
} from '@streamcrew/safety';
import type { XSettings } from '../settings.ts';
import { formatDollars, type Mills, toDollars } from './prices.ts';
import {
  addBalance,
  addPurchases,
  type Balance,
  newTally,
  type Purchase,
  spendOf,
  type Tally,
  tallySchema,
} from './tally.ts';

const IDLE_MS = 6 * 3_600_000;
/** After these, nobody knows whether X billed the call. */
const IN_DOUBT = ['unreachable', 'outcome_unknown'];

const FORMAT: StoredFormat<Tally> = {
  version: 1,
  maxBytes: 64 * 1024 * 1024,
  parse: (content) => tallySchema.safeParse(content).data,
};

/** A paid call that can ask for `least` to `most` things. */
export interface Order<Result> {
  /** The most that one of them can cost. */
  each: Mills;
  least: number;
  most: number;
  /** They count towards X_MAX_READS_PER_STREAM. */
  areReads?: boolean;
  call(count: number): Promise<Result>;
  bought(result: Result): Purchase[];
  /** All that a call with no answer can have bought, if that is known. Otherwise its reservation stands. */
  boughtAtWorst?(): Purchase[];
}

export interface Spend {
  spentUsd: number;
  capUsd: number;
  reads: number;
  maxReads?: number;
  since?: string;
  balanceUsd?: number;
  warning?: string;
}

/**
 * One stream's spend, shared by all our processes. It lies beside the state file and not in it, because another
 * agent may rewrite that one, and a lost ledger would be a fresh budget.
 */
export class Ledger {
  readonly #path: string;
  readonly #cap: Mills;
  readonly #mostReads: number;

  constructor({ stateFile, cap = 0, mostReads }: XSettings) {
    this.#path = stateFile.replace(/(\.json)?$/, '.ledger.json');
    this.#cap = cap;
    this.#mostReads = mostReads;
  }

  /** The worst case is on disk before the call is made, so a process that dies in it has paid for it. */
  buy<Result>(order: Order<Result>): Promise<Result> {
    return this.#alone(async () => {
      const askedAt = Date.now();
      const count = await this.#update((tally) => {
        const fitting = this.#fit(tally, order);
        tally.counted += fitting * order.each;
        return fitting;
      });
      const settle = (purchases: Purchase[]): Promise<void> =>
        this.#update((tally) => {
          tally.counted = Math.max(0, tally.counted - count * order.each);
          addPurchases(tally, purchases, askedAt, Date.now());
        });

      const result = await order.call(count).catch(async (error: unknown) => {
        const purchases = IN_DOUBT.includes(errorCode(error) ?? '') ? order.boughtAtWorst?.() : [];
        if (purchases) await settle(purchases);
        throw error;
      });
      // If this cannot be saved, the reservation stands. What was bought must still reach the caller.
      await settle(order.bought(result)).catch(() => {});
      return result;
    });
  }

  /** For what arrives without being asked for. */
  count(purchases: readonly Purchase[]): Promise<void> {
    return this.#update((tally) => addPurchases(tally, purchases, Date.now(), Date.now()));
  }

  /** Posts that an agent hands in cost nothing. */
  countFreeReads(count: number): Promise<void> {
    return this.#update((tally) => void (tally.reads += count));
  }

  noteBalance(read: () => Promise<Balance>): Promise<void> {
    return this.#alone(async () => {
      const reading = await read();
      await this.#update((tally) => addBalance(tally, reading));
    });
  }

  /** What is left. Fails with `cap_reached` if nothing is. */
  room(): Promise<{ money: Mills; reads: number }> {
    return this.#alone(async () => {
      const tally = await withLock(this.#path, () => this.#current());
      this.#fit(tally, { each: 1, least: 1, most: 1, areReads: true });
      return { money: this.#cap - spendOf(tally), reads: this.#mostReads - tally.reads };
    });
  }

  /** When the stream began. It begins now if there is none. */
  begin(): Promise<number> {
    return withLock(this.#path, async () => {
      const tally = await this.#current();
      await writeStored(this.#path, FORMAT, tally);
      return tally.startedAt;
    });
  }

  /** The start of the last stream that any process began, however long ago. */
  async lastStart(): Promise<number | undefined> {
    return (await withLock(this.#path, () => this.#stored()))?.startedAt;
  }

  reset(): Promise<void> {
    return this.#alone(() =>
      withLock(this.#path, () => replaceStored(this.#path, FORMAT, newTally(Date.now()))),
    );
  }

  async report(): Promise<Spend> {
    const tally = await withLock(this.#path, () => this.#current());
    return {
      spentUsd: toDollars(tally.isLost ? this.#cap : spendOf(tally)),
      capUsd: toDollars(this.#cap),
      reads: tally.reads,
      maxReads: Number.isFinite(this.#mostReads) ? this.#mostReads : undefined,
      since: formatMoment(tally.startedAt),
      balanceUsd: tally.balance && toDollars(tally.balance.total),
      warning: tally.isLost ? this.#whyUnknown() : undefined,
    };
  }

  #fit(tally: Tally, { each, least, most, areReads }: Omit<Order<unknown>, 'call' | 'bought'>): number {
    if (tally.isLost) throw capReached(this.#whyUnknown());
    const spend = spendOf(tally);
    const affordable = Math.floor((this.#cap - spend) / each);
    if (affordable < least) {
      throw capReached(
        `The X spend cap leaves no room: ${formatDollars(spend)} of ${formatDollars(this.#cap)} (X_STREAM_CREDIT_CAP_USD) is spent.`,
      );
    }
    const readable = areReads ? this.#mostReads - tally.reads : Infinity;
    if (readable < least)
      throw capReached(
        `The X read cap leaves no room: ${tally.reads} of ${this.#mostReads} (X_MAX_READS_PER_STREAM) are read.`,
      );
    return Math.min(most, affordable, readable);
  }

  #whyUnknown(): string {
    return `The X spend is unknown, because ${this.#path} was damaged. A copy was set aside.`;
  }

  /** One paid call at a time, so that another process's passing reservation is never taken for the cap. */
  #alone<Result>(work: () => Promise<Result>): Promise<Result> {
    return withLock(`${this.#path}.call`, work);
  }

  #update<Result>(change: (tally: Tally) => Result): Promise<Result> {
    return withLock(this.#path, async () => {
      const tally = await this.#current();
      const result = change(tally);
      await writeStored(this.#path, FORMAT, { ...tally, activeAt: Date.now() });
      return result;
    });
  }

  async #current(): Promise<Tally> {
    const stored = await this.#stored();
    return stored && Date.now() - stored.activeAt < IDLE_MS ? stored : newTally(Date.now());
  }

  async #stored(): Promise<Tally | undefined> {
    try {
      return await readStored(this.#path, FORMAT);
    } catch (error) {
      if (errorCode(error) !== 'damaged_file') throw error;
      const lost = { ...newTally(Date.now()), isLost: true };
      await writeStored(this.#path, FORMAT, lost);
      return lost;
    }
  }
}

export function capReached(reason: string): Failure {
  return new Failure(
    'cap_reached',
    `${reason} \`streamcrew x reset\` begins a new stream. X may go on billing for subscribed events until you delete the subscription (\`streamcrew x subscriptions\`), so also set a spending limit in X's console.`,
  );
}
