import { errorCode, type JsonObject, messageOf } from '@streamcrew/safety';
import type { Entry } from './journal.ts';
import { assertNotCancelled, type Planner } from './planner.ts';

/**
 * Journals a write that leaves the collection as it is, such as going live. There is nothing to undo, so it waits
 * for no other writer and goes ahead without the journal: a full disk must not keep a stream from being stopped.
 */
export async function record(
  planner: Planner,
  about: Pick<Entry, 'summary' | 'irreversible'>,
  work: () => Promise<JsonObject>,
  signal?: AbortSignal,
): Promise<JsonObject> {
  const journal = await planner.journalOf();
  assertNotCancelled(signal);
  const entry = await journal.begin(about).catch(messageOf);
  if (typeof entry === 'string') return { ...(await work()), not_journalled: entry };

  const end = (state: Entry['state']): Promise<unknown> => journal.save({ ...entry, state }).catch(() => {});
  try {
    const result = await work();
    await end('done');
    return result;
  } catch (error) {
    if (errorCode(error) !== 'outcome_unknown') await end('failed');
    throw error;
  }
}

/** Whether any of our processes began such a write in the last `withinMs`, and has not seen its outcome. */
export async function isUnderWay(planner: Planner, summary: string, withinMs: number): Promise<boolean> {
  try {
    for await (const entry of (await planner.journalOf()).newestFirst()) {
      if (Date.now() - Date.parse(entry.time) > withinMs) break;
      if (entry.summary === summary) return entry.state === 'sending';
    }
  } catch {
    // A journal that cannot be read is undo's to report.
  }
  return false;
}
