import { type Environment, Failure, type JsonObject, pollUntil } from '@streamcrew/safety';
import type { OBSRequestTypes, OBSResponseTypes } from 'obs-websocket-js';
import { learnSecrets, SECRET_READS } from '../secrets.ts';
import type { Address } from './address.ts';
import { connect, readRetry, type Retry } from './connect.ts';
import { refused } from './failures.ts';
import {
  CONNECTION_CLOSED,
  isRead,
  type ObsEvent,
  Op,
  type Reply,
  type Request,
  request,
  Status,
  Subscription,
} from './protocol.ts';
import { Session } from './session.ts';
import { SwitchGuard } from './switch-guard.ts';

const NOT_READY_WAIT_MS = 10_000;

export interface ObsInfo {
  address: Address;
  obsVersion: string;
  websocketVersion: string;
  /** `windows`, `macos`, or the name of a Linux distribution. */
  platform: string;
  availableRequests: ReadonlySet<string>;
}

export interface BatchOptions {
  haltOnFailure?: boolean;
  /** Runs the requests within one rendered frame. */
  inOneFrame?: boolean;
  /** Refuses to send if the connection or the collection has changed since `guard.generation` was this. */
  generation?: number;
}

/** Connects when it is first needed, and again after a loss. It never reconnects by itself or resends a write. */
export class ObsClient {
  readonly guard = new SwitchGuard();
  /** The last state that each output announced on this connection, by event. No request shows "starting". */
  readonly outputStates = new Map<string, unknown>();
  readonly #environment: Environment;
  readonly #retry: Retry;
  readonly #timeoutMs: number;
  readonly #listeners = new Set<(event: ObsEvent) => void>();
  #link: { session: Session; info: ObsInfo } | undefined;
  #connecting: Promise<{ session: Session; info: ObsInfo }> | undefined;
  #meterUsers = 0;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#retry = readRetry(environment.settings);
    this.#timeoutMs = environment.settings.integer('OBS_WS_TIMEOUT_MS', 10_000, { min: 100, max: 45_000 });
    this.onEvent((event) => {
      this.guard.observe(event);
      if (event.eventType === CONNECTION_CLOSED) this.outputStates.clear();
      else if (event.eventData?.outputState)
        this.outputStates.set(event.eventType, event.eventData.outputState);
    });
  }

  /** Connects if need be. With `once`, a closed OBS is reported at once. */
  async info({ once = false } = {}): Promise<ObsInfo> {
    return (await this.#connected(once)).info;
  }

  /** Throws if OBS refuses. */
  async call<Type extends keyof OBSRequestTypes>(
    type: Type,
    data?: OBSRequestTypes[Type],
  ): Promise<OBSResponseTypes[Type]> {
    return dataOf<OBSResponseTypes[Type]>(await this.send(request(type, data as JsonObject | undefined)));
  }

  async send(one: Request): Promise<Reply> {
    const [reply] = await this.#exchange([one], async (session) => [
      (await session.ask(Op.request, one, !isRead(one))) as unknown as Reply,
    ]);
    return reply as Reply;
  }

  /** Switches collection or profile with no other request of ours running, which could crash OBS. */
  async sendSwitch(one: Request): Promise<Reply> {
    const [reply] = await this.#exchange([one], (session) =>
      this.guard.holdingFor(async () => {
        await pollUntil(
          async () => session.isAsking,
          (isAsking) => !isAsking,
          this.#timeoutMs,
        );
        return [(await session.ask(Op.request, one, true)) as unknown as Reply];
      }),
    );
    await this.guard.released();
    return reply as Reply;
  }

  /** Always serial: parallel batches can hang OBS's server, and their results get mixed up. */
  async batch(requests: readonly Request[], options: BatchOptions = {}): Promise<Reply[]> {
    if (requests.length === 0) return [];
    return this.#exchange(requests, (session) => {
      if (options.generation !== undefined) this.guard.assertUnchangedSince(options.generation);

      return askBatch(session, requests, options);
    });
  }

  /** Returns the function that stops listening. */
  onEvent(listener: (event: ObsEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** OBS sends `InputVolumeMeters` twenty times a second, so we ask for it only while `work` runs. */
  async withVolumeMeters<T>(work: () => Promise<T>): Promise<T> {
    const { session } = await this.#connected(false);
    const subscribe = (change: number): void => {
      this.#meterUsers += change;
      const meters = this.#meterUsers > 0 ? Subscription.volumeMeters : 0;
      if (session.isOpen) session.tell(Op.reidentify, { eventSubscriptions: Subscription.everyday | meters });
    };
    subscribe(+1);
    try {
      return await work();
    } finally {
      subscribe(-1);
    }
  }

  close(): void {
    this.#link?.session.close();
  }

  async #exchange(
    requests: readonly Request[],
    ask: (session: Session) => Promise<Reply[]>,
  ): Promise<Reply[]> {
    const replies = await whenReady(async () => {
      for (;;) {
        if (this.guard.isHolding) await this.guard.released();
        const { session, info } = await this.#connected(false);
        // Checked again in the turn that sends, because a switch may have begun meanwhile.
        if (this.guard.isHolding) continue;
        for (const { requestType } of requests) assertOffered(info, requestType);
        const { generation } = this.guard;
        const answered = await ask(session);
        // A read that crossed the news of a switch may show a collection half loaded.
        if (generation === this.guard.generation || !requests.every(isRead)) return answered;
      }
    });
    learnSecrets(requests, replies, this.#environment.redactor);
    return replies;
  }

  async #connected(once: boolean): Promise<{ session: Session; info: ObsInfo }> {
    if (this.#link?.session.isOpen) return this.#link;
    this.#connecting ??= this.#connect(once).finally(() => {
      this.#connecting = undefined;
    });
    return this.#connecting;
  }

  async #connect(once: boolean): Promise<{ session: Session; info: ObsInfo }> {
    const { socket, address } = await connect(
      this.#environment,
      once ? { ...this.#retry, attempts: 1 } : this.#retry,
    );
    const session = new Session(socket, this.#timeoutMs, (event) => {
      for (const listener of this.#listeners) listener(event);
    });
    try {
      const [versionReply] = await whenReady(() => askBatch(session, [request('GetVersion')], {}));
      const version = dataOf<OBSResponseTypes['GetVersion']>(versionReply);
      if (this.guard.isHolding) await this.guard.released();
      learnSecrets(SECRET_READS, await askBatch(session, SECRET_READS, {}), this.#environment.redactor);
      const info = {
        address,
        obsVersion: version.obsVersion,
        websocketVersion: version.obsWebSocketVersion,
        platform: version.platform,
        availableRequests: new Set(version.availableRequests),
      };
      this.#link = { session, info };
      return this.#link;
    } catch (error) {
      session.close();
      throw error;
    }
  }
}

/** The data of a reply that has to have succeeded. */
export function dataOf<Data = JsonObject>(reply: Reply | undefined): Data {
  if (!reply) throw new Failure('obs_no_answer', 'OBS left a request of a batch unanswered. Try again.');
  if (!reply.requestStatus.result) throw refused(reply);
  return (reply.responseData ?? {}) as Data;
}

export function assertOffered(info: ObsInfo, requestType: string): void {
  if (info.availableRequests.has(requestType)) return;
  throw new Failure(
    'not_offered',
    `OBS ${info.obsVersion} has no ${requestType} request. A newer OBS may; obs_describe_request lists them all.`,
  );
}

async function askBatch(
  session: Session,
  requests: readonly Request[],
  options: BatchOptions,
): Promise<Reply[]> {
  const question = {
    requests,
    haltOnFailure: options.haltOnFailure ?? false,
    executionType: options.inOneFrame ? 1 : 0,
  };
  const { results } = await session.ask(Op.batch, question, !requests.every(isRead));
  return results as Reply[];
}

/** "Not ready" means that nothing was run, so asking again is safe, for a write too. */
function whenReady(ask: () => Promise<Reply[]>): Promise<Reply[]> {
  const wasRun = (replies: Reply[]): boolean =>
    replies.some((reply) => reply.requestStatus.code !== Status.notReady);
  return pollUntil(ask, wasRun, NOT_READY_WAIT_MS);
}

/** Whether a path means the same to OBS as to us. Not so for another computer, or for Windows seen from WSL. */
export function sharesOurFiles({ address, platform }: ObsInfo): boolean {
  const systemOfObs = { windows: 'win32', macos: 'darwin' }[platform] ?? 'linux';
  return address.isLocal && systemOfObs === process.platform;
}
