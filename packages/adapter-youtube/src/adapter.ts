import {
  type Adapter,
  formatMoment,
  type Login,
  type PlatformActions,
  type Sink,
} from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure } from '@streamcrew/safety';
import { YouTubeActions } from './actions.ts';
import { DataApi } from './api/client.ts';
import { LOG_IN } from './api/refusal.ts';
import { type Clock, realClock } from './clock.ts';
import { Ledger } from './quota/ledger.ts';
import { evenPauseMs, lastsMs, unitsFor } from './quota/plan.ts';
import { USUALLY_ASKED_MS } from './reading/chat-reader.ts';
import { Translator } from './reading/events.ts';
import { Finder, SEARCH_GAP_MS } from './reading/finder.ts';
import { Follower } from './reading/follower.ts';
import { Pages } from './reading/pages.ts';
import { readSettings } from './settings.ts';
import { readTarget, type Target } from './target.ts';

/** Only the user can mend these, and each attempt costs units. */
const LASTING_FAILURES = new Set(['bad_setting', 'login_needed', 'forbidden', 'chat_ended']);
const LASTING_PAUSE_MS = 15 * 60_000;
/** After this many failures in a row, attempts are as far apart as checks for a broadcast. */
const FAILURES_TO_SLOWEST = 4;

export class YouTubeAdapter implements Adapter {
  readonly channel: string;
  readonly actions: PlatformActions;
  readonly #clock: Clock;
  readonly #checkMs: number;
  readonly #ledger: Ledger;
  readonly #pages: Pages;
  readonly #finder: Finder;
  readonly #follower: Follower;
  readonly #canWrite: boolean;
  readonly #target: Target;

  constructor(environment: Environment, login: Login | undefined, clock = realClock) {
    const { stateFolder } = environment;
    const settings = readSettings(environment);
    const target = readTarget(environment.settings);
    const canWrite = Boolean(settings.accessToken ?? login);
    if (!canWrite && !settings.apiKey)
      throw new Failure('bad_setting', `YouTube needs YOUTUBE_API_KEY or a login. ${LOG_IN}`);
    if (!canWrite && target.type === 'own')
      throw new Failure(
        'bad_setting',
        "Set YOUTUBE_CHANNEL to the channel's handle, or YOUTUBE_VIDEO to the broadcast's address.",
      );

    const name =
      target.type === 'chat'
        ? `chat-${target.id.slice(-8)}`
        : (target.id ?? (settings.accessToken ? undefined : login?.account) ?? 'own');
    this.channel = name.replace(/^@/, '').toLowerCase();
    const ledger = new Ledger(
      stateFolder,
      { ...settings, reserveUnits: canWrite ? settings.reserveUnits : 0 },
      clock,
    );
    const api = new DataApi(environment, settings, ledger);
    const translator = new Translator(this.channel);
    this.#clock = clock;
    this.#checkMs = settings.checkMs;
    this.#canWrite = canWrite;
    this.#target = target;
    this.#ledger = ledger;
    this.#pages = new Pages(api, settings.streams);
    this.#finder = new Finder(api, target, clock);
    this.#follower = new Follower({
      pages: this.#pages,
      finder: this.#finder,
      checkMs: this.#checkMs,
      ledger,
      translator,
      clock,
    });
    this.actions = new YouTubeActions({
      api,
      ledger,
      follower: this.#follower,
      translator,
      stateFolder,
      canWrite,
    });
  }

  async read(sink: Sink, signal: AbortSignal): Promise<void> {
    try {
      await this.#follower.run(sink, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      // Switching it off and on is how a streamer says "look now".
      this.#finder.allowSearch();
    }
  }

  pauseAfter(error: unknown, failures: number): number {
    if (LASTING_FAILURES.has(errorCode(error) ?? '')) return LASTING_PAUSE_MS;
    return this.#checkMs / 2 ** Math.max(0, FAILURES_TO_SLOWEST - failures);
  }

  notices(): string[] {
    const keyOnly = this.#canWrite
      ? undefined
      : `An API key can only read, so there is no sending or moderation. ${LOG_IN}`;
    const noViewers =
      this.#target.type === 'chat'
        ? "A chat's id does not lead to a viewer count. YOUTUBE_VIDEO does."
        : undefined;
    return [keyOnly, noViewers, this.#pages.notice].filter((notice) => notice !== undefined);
  }

  suspicions(): string[] {
    if (this.#follower.liveChatIds.length > 0) return [];
    const searches = this.#target.type === 'handle' || this.#target.type === 'channel';
    const next = searches
      ? `YouTube rations searches, so the next is up to ${SEARCH_GAP_MS / 60_000} minutes away. Switch the connection off and on to search now.`
      : `It is checked every ${this.#checkMs / 1000} s.`;
    return [this.#follower.survey?.notice ?? `No broadcast is live. ${next}`];
  }

  async report(): Promise<object> {
    const book = await this.#ledger.read();
    const { budget } = this.#ledger;
    const [load, now] = [this.#follower.load(), this.#clock.now()];
    const evenMs = evenPauseMs(book, budget, load, now);
    const pauseMs = this.#follower.pauseMs ?? Math.max(USUALLY_ASKED_MS, evenMs);
    // The pace varies around the even one, so that is what tells how long the units last.
    const steadyMs = Math.max(pauseMs, evenMs);
    const unitsLeft = unitsFor('moderation', book, budget, now);
    return {
      liveChats: load.chats,
      quota: {
        unitsLeft,
        reserved: unitsLeft - unitsFor('reading', book, budget, now),
        paceSec: tenths(pauseMs / 1000),
        hoursLeft: tenths(lastsMs(book, budget, load, now, steadyMs) / 3_600_000),
        resetsAt: formatMoment(book.resetsAt),
        streaming: this.#pages.isStreaming || undefined,
      },
    };
  }
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
