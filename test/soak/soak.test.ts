import { expect, it } from 'vitest';
import { lacks } from '../support/needs.ts';
import { HUB_FAULTS, STUDIO_FAULTS } from './faults.ts';
import { soak } from './soak.ts';

it.skipIf(lacks('the soak', 'obs', 'Xvfb', 'prlimit'))(
  'keeps every invariant through one fault of each kind',
  { timeout: 300_000 },
  async () => {
    const verdicts = await soak({ minutes: 0, seed: Number(process.env.TEST_SEED ?? 1) });
    expect(Object.values(verdicts).flatMap(({ breaches }) => breaches.slice(0, 5))).toEqual([]);

    const kinds = [...HUB_FAULTS, ...STUDIO_FAULTS].filter(({ isLongOnly }) => !isLongOnly);
    expect(verdicts.faults!.counts).toEqual(Object.fromEntries(kinds.map(({ name }) => [name, 1])));
    expect(verdicts.messages!.counts['webhooks acknowledged']).toBeGreaterThan(0);
    expect(verdicts.actions!.counts['done by the bot']).toBeGreaterThan(0);
  },
);
