import { type Action, errorCode, sleepOrAbort } from '@streamcrew/safety';
import { request } from '../connection/protocol.ts';
import type { Edit, Planner } from '../planner/planner.ts';
import { undoEntry } from '../planner/undo.ts';
import { ensureScene } from './recipes.ts';

/**
 * Puts a scene on air for a while, creating it if need be, and then undoes that switch. An abort cuts the hold
 * short. The hold is timed here and outside the lock: OBS's own `Sleep` would stall its other clients.
 */
export function holdScene(planner: Planner, name: string, holdMs: number): Action {
  const create: Edit = {
    summary: `Add scene "${name}"`,
    scope: {},
    change: ({ wanted }) => void ensureScene(wanted, name),
  };
  const show: Edit = {
    summary: `Show "${name}" for ${holdMs} ms`,
    scope: {},
    change({ wanted }) {
      wanted.studio.program = ensureScene(wanted, name).name;
    },
  };

  return {
    async preview() {
      const { steps, draft } = await planner.plan(show);
      const { program } = draft.base.studio;
      if (program === name) return { requests: [], notes: [`"${name}" is on air already.`] };
      const back = request('SetCurrentProgramScene', { sceneName: program });
      return { requests: [...steps.map((step) => step.request), back], hold_ms: holdMs, returns_to: program };
    },
    async perform(signal) {
      const { changed: created } = (await planner.commit(create, signal)).result;
      const { entry } = await planner.commit(show, signal);
      if (!entry) return { ok: true, held: false, notes: [`"${name}" is on air already.`] };

      const journal = await planner.journalOf();
      await sleepOrAbort(holdMs, signal);
      try {
        await planner.exclusively(() => undoEntry(planner, journal, entry, false));
        return { ok: true, created, held: true, returned_to: entry.change?.before.studio.program };
      } catch (error) {
        if (errorCode(error) !== 'changed_since') throw error;
        return {
          ok: true,
          created,
          held: true,
          returned_to: null,
          notes: ['The scene was changed meanwhile, so it stays.'],
        };
      }
    },
  };
}
