import { join } from 'node:path';
import { type Action, errorCode, Failure, messageOf, type Preview, withLock } from '@streamcrew/safety';
import { readCollection, readCollectionName, type Scope } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import { ConnectFailure } from '../connection/failures.ts';
import type { Request } from '../connection/protocol.ts';
import { inverseOf } from './change.ts';
import { Draft } from './draft.ts';
import { execute } from './execute.ts';
import { type Entry, fileNameFor, Journal } from './journal.ts';
import { foreseeAir, type OnAir } from './on-air.ts';
import { type Explanation, explain, type SendablePlan, toPlan } from './plan.ts';
import { replay } from './replay.ts';
import { type ReadBack, readBack } from './verify.ts';

/** An intention: what to read, and how to turn that into the wanted state. */
export interface Edit {
  /** Its line in the history. */
  summary: string;
  scope: Scope;
  /** Throws if the intention does not fit the collection. Nothing has been sent by then. */
  change(draft: Draft): void | Promise<void>;
  /** For a dry run with OBS closed: the requests, with no name checked. */
  unchecked?: Request[];
}

export interface EditResult extends Explanation, OnAir {
  ok: true;
  changed: boolean;
}

/** The one way to change a collection: read, diff, journal, send, read back, and roll back on failure. */
export class Planner {
  readonly client: ObsClient;
  readonly #stateFolder: string;

  constructor(client: ObsClient, stateFolder: string) {
    this.client = client;
    this.#stateFolder = stateFolder;
  }

  action(edit: Edit): Action<EditResult> {
    return {
      preview: () =>
        previewOrUnchecked(this.client, edit.unchecked, async () => {
          const plan = await this.plan(edit);
          const { steps, change, irreversible, draft } = plan;
          return {
            requests: steps.map(({ request }) => request),
            ...explain(change, irreversible, draft.notes),
            ...(await foreseeAir(this.client, plan)),
          };
        }),
      perform: async (signal) => (await this.commit(edit, signal)).result,
    };
  }

  async plan(edit: Pick<Edit, 'scope' | 'change'>): Promise<SendablePlan> {
    const draft = new Draft(await readCollection(this.client, edit.scope));
    const { generation } = this.client.guard;
    await edit.change(draft);
    return { ...toPlan(draft), generation };
  }

  commit(edit: Edit, signal?: AbortSignal): Promise<{ result: EditResult; entry?: Entry }> {
    return this.exclusively(async () => {
      const [plan, journal] = await Promise.all([this.plan(edit), this.journalOf()]);
      const { draft, irreversible } = plan;
      if (plan.steps.length === 0)
        return { result: { ok: true, changed: false, ...explain(plan.change, [], draft.notes) } };

      const onAir = await foreseeAir(this.client, plan);
      const begun = await journal.begin({ summary: edit.summary, change: plan.change, irreversible });
      const { change } = await this.carryOut(plan, edit.scope).catch(async (error: unknown) => {
        throw await this.#rollBack(error, plan, edit.scope, () =>
          journal.save({ ...begun, state: 'failed' }),
        );
      });
      // The change has happened. If its record stays at `sending`, undo still finds its way back.
      const entry = await journal.save({ ...begun, state: 'done', change }).catch(() => begun);

      return {
        result: { ok: true, changed: true, ...explain(change, irreversible, draft.notes), ...onAir },
        entry,
      };
    }, signal);
  }

  /** Sends a plan and reads it back. Call it inside `exclusively`. */
  async carryOut(plan: SendablePlan, scope: Scope): Promise<ReadBack> {
    await execute(this.client, plan.steps, plan.generation);
    const outcome = await readBack(this.client, plan, scope).catch((error: unknown) => {
      throw notReadBack(error);
    });
    if (outcome.missing.length === 0) return outcome;
    const missing = outcome.missing.slice(0, 10).join('; ');

    throw new Failure('not_applied', `OBS accepted the requests but does not show: ${missing}.`);
  }

  /** Keeps other writers to this OBS, in any process, waiting. A call cancelled while it waited does nothing. */
  async exclusively<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return withLock(join(await this.#obsFolder(), 'writing'), () => {
      assertNotCancelled(signal);
      return work();
    });
  }

  async journalOf(collectionName?: string): Promise<Journal> {
    const name = collectionName ?? (await readCollectionName(this.client));
    return new Journal(await this.#obsFolder(), name);
  }

  /** Returns the error to report, which says what state OBS was left in. */
  async #rollBack(
    error: unknown,
    plan: SendablePlan,
    scope: Scope,
    onDone: () => Promise<unknown>,
  ): Promise<Failure> {
    const failure = (code: string, state: string): Failure =>
      new Failure(code, `${messageOf(error)} ${state}`);
    const partly = 'Some of it may have been applied: obs_undo takes that back.';
    if (errorCode(error) === 'outcome_unknown' || this.client.guard.generation !== plan.generation) {
      return failure('outcome_unknown', partly);
    }
    try {
      const change = (draft: Draft): void => void replay(inverseOf(plan.change), draft, 'overwriting');
      const way = await this.plan({ scope, change });
      await this.carryOut(way, scope);
      await onDone();
      const losses = way.draft.notes.join(' ');
      return losses
        ? failure('partly_applied', `${losses} The rest was rolled back.`)
        : failure(errorCode(error) ?? 'internal', 'Everything was rolled back.');
    } catch (rollBackError) {
      return failure('partly_applied', `Rolling back failed too: ${messageOf(rollBackError)} ${partly}`);
    }
  }

  async #obsFolder(): Promise<string> {
    const { url, isLocal } = (await this.client.info()).address;
    return join(this.#stateFolder, 'obs', fileNameFor(isLocal ? `localhost:${url.port}` : url.host));
  }
}

/** A dry run that still shows its requests when OBS cannot be reached, if they can be known without it. */
export async function previewOrUnchecked(
  client: ObsClient,
  unchecked: Request[] | undefined,
  checked: () => Promise<Preview>,
): Promise<Preview> {
  try {
    if (unchecked) await client.info({ once: true });
  } catch (error) {
    if (!unchecked || !(error instanceof ConnectFailure)) throw error;
    const preview = { requests: unchecked, checked: false, notes: [`Nothing was checked. ${error.message}`] };
    return preview;
  }
  return checked();
}

export function notReadBack(cause: unknown): Failure {
  return new Failure(
    'outcome_unknown',
    `The change was sent, but could not be read back. ${messageOf(cause)}`,
  );
}

export function assertNotCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Failure('cancelled', 'The call was cancelled before anything was sent.');
}
