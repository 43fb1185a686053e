// The arithmetic of one stream's spend.
import * as z from 'zod';
import { type Mills, PRICES, type Ware } from './prices.ts';

const READS: readonly Ware[] = ['post', 'chat'];

const balance = z.object({
  at: z.number(),
  total: z.number(),
  grants: z.array(z.object({ amount: z.number(), expiresAt: z.number() })),
});

export const tallySchema = z.object({
  startedAt: z.number(),
  activeAt: z.number(),
  /** By our own prices, with reservations that were never settled. */
  counted: z.number(),
  reads: z.number(),
  /** The sum of the balance's drops. */
  drops: z.number(),
  balance: balance.extend({ countedThen: z.number() }).optional(),
  /** What was paid for on that UTC day. */
  billed: z.object({ day: z.string(), keys: z.array(z.string()) }),
  /** The file was damaged, so the spend is unknown. */
  isLost: z.boolean().optional(),
});

export type Tally = z.output<typeof tallySchema>;
export type Balance = z.output<typeof balance>;

export interface Purchase {
  ware: Ware;
  id: string;
}

export function newTally(now: number): Tally {
  return {
    startedAt: now,
    activeAt: now,
    counted: 0,
    reads: 0,
    drops: 0,
    billed: { day: utcDay(now), keys: [] },
  };
}

/** The larger of our count and the balance's, which has not yet seen what we bought since it was read. */
export function spendOf({ counted, drops, balance: last }: Tally): Mills {
  return Math.max(counted, drops + counted - (last?.countedThen ?? counted));
}

/** X bills a thing once in a UTC day. For a call that spans midnight we cannot tell which day that was. */
export function addPurchases(
  tally: Tally,
  purchases: readonly Purchase[],
  askedAt: number,
  now: number,
): void {
  const day = utcDay(now);
  const isOneDay = utcDay(askedAt) === day;
  if (tally.billed.day !== day) tally.billed = { day, keys: [] };
  const billed = new Set(isOneDay ? tally.billed.keys : []);
  for (const { ware, id } of purchases) {
    const key = `${ware}:${id}`;
    if (billed.has(key)) continue;
    billed.add(key);
    tally.counted += PRICES[ware];
    if (READS.includes(ware)) tally.reads += 1;
  }
  if (isOneDay) tally.billed.keys = [...billed];
}

/** A rise is a top-up, and a grant that expired was not spent. */
export function addBalance(tally: Tally, reading: Balance): void {
  const last = tally.balance;
  if (last) {
    const expired = last.grants
      .filter(({ expiresAt }) => expiresAt > last.at && expiresAt <= reading.at)
      .reduce((sum, { amount }) => sum + amount, 0);
    tally.drops += Math.max(0, last.total - reading.total - expired);
  }
  tally.balance = { ...reading, countedThen: tally.counted };
}

function utcDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
