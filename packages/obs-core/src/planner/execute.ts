import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, isRecord, pollUntil } from '@streamcrew/safety';
import { pick, same } from '../collection/compare.ts';
import type { ObsClient } from '../connection/client.ts';
import { watchingEvents } from '../connection/event-watch.ts';
import { refused } from '../connection/failures.ts';
import { type Reply, type Request, request, Status } from '../connection/protocol.ts';
import { sendRemoval } from './redraw.ts';
import type { Step } from './step.ts';

/** Keeps each batch well inside the request timeout, also when its inputs are slow to create. */
const MOST_PER_BATCH = 100;
const LANDING_WAIT_MS = 3000;
const NAME_RETRY_MS = 25;
const LONGEST_TRANSITION_MS = 21_000;
const SWAP_WAIT_MS = 500;
const MEDIA_KEYS = ['local_file', 'input', 'playlist'];

/** Sends a plan in as few batches as it can, and throws at the first step that OBS refuses. */
export async function execute(client: ObsClient, steps: readonly Step[], generation: number): Promise<void> {
  const variables = new Map<string, unknown>();
  let next = 0;
  let nameWaitMs = 0;

  while (next < steps.length) {
    const batch = nextBatch(steps.slice(next, next + MOST_PER_BATCH));
    const requests = batch.map((step) => withKnownVariables(step.request, variables));
    const [first] = batch;
    const send = (): Promise<Reply[]> =>
      first?.heldIn
        ? sendRemoval(client, first.request, first.heldIn, generation)
        : client.batch(requests, { haltOnFailure: !first?.mayBeGone, generation });
    const replies = first?.isStudioTake ? await betweenTransitions(client, send) : await send();

    for (const [index, step] of batch.entries()) {
      const reply = replies[index];
      if (!reply) throw new Failure('obs_refused', `OBS did not run ${step.request.requestType}.`);
      const { result: succeeded, code } = reply.requestStatus;
      // The name of something just removed stays taken for a moment. The refused step did nothing.
      if (code === Status.alreadyExists && nameWaitMs < LANDING_WAIT_MS) {
        nameWaitMs += await sleep(NAME_RETRY_MS, NAME_RETRY_MS);
        break;
      }
      if (!succeeded && !(step.mayBeGone && code === Status.notFound)) throw refused(reply);
      for (const [name, field] of Object.entries(step.request.outputVariables ?? {})) {
        variables.set(name, reply.responseData?.[field]);
      }
      if (step.landsAs) await landed(client, step);
      next += 1;
    }
  }
  if (steps.some(changesMedia)) await wholeFrame(client);
}

function changesMedia({ request: { requestType, requestData } }: Step): boolean {
  const settings = requestData?.inputSettings;
  return (
    requestType === 'SetInputSettings' && isRecord(settings) && MEDIA_KEYS.some((key) => key in settings)
  );
}

/** OBS shows new settings at once, but plays the old file until it has drawn a frame. */
async function wholeFrame(client: ObsClient): Promise<void> {
  const startOfFrame = (): Promise<unknown> =>
    client.batch([request('GetStudioModeEnabled')], { inOneFrame: true });
  await startOfFrame();
  await startOfFrame();
}

/** The leading steps that can travel together. */
function nextBatch(steps: readonly Step[]): readonly Step[] {
  const end = steps.findIndex((step, index) => {
    const previous = steps[index - 1];
    return (
      previous &&
      (previous.landsAs || goesAlone(previous) || goesAlone(step) || previous.mayBeGone !== step.mayBeGone)
    );
  });
  return end === -1 ? steps : steps.slice(0, end);
}

function goesAlone({ isStudioTake, heldIn }: Step): boolean {
  return isStudioTake === true || heldIn !== undefined;
}

/** OBS forgets variables at the end of a batch. */
function withKnownVariables(original: Request, variables: ReadonlyMap<string, unknown>): Request {
  const { inputVariables, ...rest } = original;
  const uses = Object.entries(inputVariables ?? {});
  if (uses.length === 0 || !uses.every(([, name]) => variables.has(name))) return original;
  const values = Object.fromEntries(uses.map(([field, name]) => [field, variables.get(name)]));
  return { ...rest, requestData: { ...rest.requestData, ...values } };
}

async function landed(client: ObsClient, { request: sent, landsAs }: Step): Promise<void> {
  if (!landsAs) return;
  const isShown = (reply: Reply): boolean => contains(reply.responseData, landsAs.shows);
  if (!isShown(await pollUntil(() => client.send(landsAs.read), isShown, LANDING_WAIT_MS))) {
    throw new Failure(
      'not_applied',
      `OBS accepted ${sent.requestType} but did not apply it${landsAs.hint ? `: ${landsAs.hint}` : ''}.`,
    );
  }
}

function contains(whole: unknown, part: unknown): boolean {
  if (!isRecord(whole) || !isRecord(part)) return same(whole, part);
  return Object.entries(pick(whole, Object.keys(part))).every(([key, value]) => contains(value, part[key]));
}

async function betweenTransitions(client: ObsClient, send: () => Promise<Reply[]>): Promise<Reply[]> {
  const untilIdle = (): Promise<Reply> =>
    pollUntil(
      () => client.send(request('GetCurrentSceneTransitionCursor')),
      (reply) => Number(reply.responseData?.transitionCursor ?? 1) >= 1,
      LONGEST_TRANSITION_MS,
    );
  await untilIdle();
  return watchingEvents(client, async (waitFor) => {
    const replies = await send();
    await waitFor(({ eventType }) => eventType === 'SceneTransitionStarted', SWAP_WAIT_MS);
    await untilIdle();
    await waitFor(({ eventType }) => eventType === 'CurrentProgramSceneChanged', SWAP_WAIT_MS);
    return replies;
  });
}
