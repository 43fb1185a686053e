import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, messageOf } from '@streamcrew/safety';
import { isFinal } from '../api/failures.ts';
import type { Session } from '../session.ts';
import { BalanceWatch } from '../spend/balance.ts';
import { AgentInput } from './agent-input.ts';
import { ChatHistory } from './chat-history.ts';
import { refreshFollowers } from './followers.ts';
import { findBotAccount } from './own-accounts.ts';
import { Pipeline } from './pipeline.ts';
import { PostPoller } from './posts.ts';

/** The rounds of reading. It outlasts a connection, so that starting again brings no poll forward. */
export class Reader {
  readonly pipeline: Pipeline;
  readonly agentInput: AgentInput;
  /** What went wrong in the last round. */
  problem: string | undefined;
  readonly #session: Session;
  readonly #balance: BalanceWatch;
  readonly #history: ChatHistory;
  readonly #pollers: PostPoller[];
  #rounds = 0;
  #nextRoundAt = 0;
  #hasSoughtBot = false;
  #fileVersion = '';

  constructor(session: Session) {
    this.#session = session;
    this.pipeline = new Pipeline(session);
    this.agentInput = new AgentInput(session, this.pipeline);
    this.#balance = new BalanceWatch(session);
    this.#history = new ChatHistory(session, this.pipeline);
    this.#pollers = PostPoller.all(session, this.pipeline);
  }

  /** Resolves after X_MAX_TICKS rounds. Rejects at a limit, for a dead login and when `signal` aborts. */
  async repeat(round: () => Promise<unknown>, signal: AbortSignal): Promise<void> {
    const { mostTicks, pollIntervalMs } = this.#session.settings;
    while (this.#rounds < mostTicks) {
      await sleep(Math.max(0, this.#nextRoundAt - performance.now()), undefined, { signal });
      this.#rounds += 1;
      this.problem = undefined;
      try {
        await round();
      } finally {
        this.#nextRoundAt = performance.now() + pollIntervalMs;
      }
    }
  }

  /** One round of all that is bought from X. */
  async poll(signal: AbortSignal): Promise<void> {
    const { settings, ledger, broadcasts } = this.#session;
    if (!(await this.prepare(signal))) return;
    const streamStart = await ledger.begin();
    await this.#learnBotAccount();
    if (settings.hasLiveChat) {
      await this.#attempt(() => broadcasts.checkIfDue(), signal);
      await this.#attempt(() => this.#history.poll(streamStart, signal), signal);
    }
    for (const poller of this.#pollers) await this.#attempt(() => poller.poll(streamStart, signal), signal);
    await this.#attempt(() => ledger.room(), signal);
  }

  /** Checks the cap and the balance, and gets what the filter needs. Says whether posts may be bought. */
  prepare(signal: AbortSignal): Promise<boolean> {
    const { ledger, voice } = this.#session;
    const work = async (): Promise<void> => {
      await ledger.room();
      await ledger.begin();
      await this.#balance.checkIfDue();
      await ledger.room();
      if (await refreshFollowers(this.#session, signal)) this.#balance.makeDue();
      voice.outlet?.connected();
    };
    return this.#attempt(work, signal, 'No posts are bought until this works: ');
  }

  /** One round in agent mode: the file is read again whenever it has changed. */
  async followFile(signal: AbortSignal): Promise<void> {
    const path = this.#session.settings.agentFile;
    const work = async (): Promise<void> => {
      await refreshFollowers(this.#session, signal);
      if (!path) return;
      const { mtimeMs, size } = statSync(path, { throwIfNoEntry: false }) ?? {};
      const version = `${mtimeMs} ${size}`;
      if (version !== this.#fileVersion) await this.agentInput.readFile(path, signal);
      this.#fileVersion = version;
    };
    await this.#attempt(work, signal);
  }

  async #learnBotAccount(): Promise<void> {
    if (this.#hasSoughtBot) return;
    this.#hasSoughtBot = true;
    try {
      const id = await findBotAccount(this.#session);
      if (id) this.pipeline.ownIds.add(id);
    } catch (error) {
      this.#session.voice.log(`The bot account's own posts may be shown. ${messageOf(error)}`);
    }
  }

  /** A passing failure of one step is a warning, and the next round tries again. */
  async #attempt(step: () => Promise<unknown>, signal: AbortSignal, consequence = ''): Promise<boolean> {
    try {
      signal.throwIfAborted();
      await step();
      return true;
    } catch (error) {
      if (signal.aborted || isFinal(error)) throw error;
      // A call with no answer keeps its reservation, so an outage is waited out on the free call.
      if (errorCode(error) === 'unreachable') this.#balance.makeDue();
      this.problem = consequence + messageOf(error);
      this.#session.voice.warn(this.problem);
      return false;
    }
  }
}
