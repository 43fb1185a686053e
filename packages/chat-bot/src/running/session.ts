import type { CompactMessage } from '@streamcrew/chat-core';
import { HubLink } from '@streamcrew/chat-hub';
import { VERSION } from '@streamcrew/mcp-kit/installation';
import { type Environment, messageOf, sleepOrAbort } from '@streamcrew/safety';
import { Crew } from '../acting/crew.ts';
import { actionLimits } from '../acting/limits.ts';
import { Runner } from '../acting/runner.ts';
import { Voice } from '../acting/voice.ts';
import { loadCues, watchCues, writeSchema } from '../cues/file.ts';
import { isFromBot, matches, type Trigger, triggerOf } from '../cues/matching.ts';
import type { CueSheet } from '../cues/schema.ts';
import { Replier } from '../replies/replier.ts';
import { ObsWatch } from './obs-watch.ts';
import { Pace } from './pace.ts';
import { type Report, Reporter } from './reporter.ts';

const POLL_MS = 20_000;
const RETRY_MS = 1000;
const TICK_MS = 250;
/** While no cue goes by the clock. */
const IDLE_TICK_MS = 2000;

export interface SessionOptions {
  environment: Environment;
  isLive: boolean;
  simulate: boolean | undefined;
  onReport(report: Report): void;
  /** The kill switch. */
  signal: AbortSignal;
  /** Throws the kill switch if the bot has been stopped or replaced since the last look. */
  checkSwitches(): Promise<void>;
}

/** One run of the bot: it turns what happens in chat and in OBS into cues and replies. */
export class Session {
  readonly #options: SessionOptions;
  readonly #hub: HubLink;
  readonly #reporter: Reporter;
  readonly #crew: Crew;
  readonly #voice: Voice;
  readonly #runner: Runner;
  readonly #replier: Replier;
  readonly #obsWatch: ObsWatch;
  readonly #pace = new Pace();
  #sheet: CueSheet;
  #listeningSince = 0;

  /** Throws on a bad setting or cue file, and has no effect. */
  constructor(options: SessionOptions) {
    const { environment, isLive, signal } = options;
    const hub = new HubLink(environment, VERSION);
    const reporter = new Reporter(environment.redactor, (report) => this.#pass(report));
    const crew = new Crew(environment, options.simulate);
    const voice = new Voice(hub, environment.redactor);
    this.#options = options;
    this.#hub = hub;
    this.#reporter = reporter;
    this.#crew = crew;
    this.#voice = voice;

    this.#sheet = loadCues(environment);
    this.#runner = new Runner({
      crew,
      voice,
      reporter,
      isLive,
      actionLimits: actionLimits(environment.settings),
    });
    this.#replier = new Replier({ environment, hub, voice, reporter, isLive, signal });
    this.#obsWatch = new ObsWatch(crew.obs.client, reporter, {
      cues: () => this.#sheet.cues,
      scene: (scene) => this.#onScene(scene),
      stream: (when) => this.#fire({ when }),
    });
  }

  /** Ends after the kill switch, when all that the bot had put on air is put back. */
  async run(onListening: () => void): Promise<void> {
    const { environment, signal } = this.#options;
    signal.addEventListener('abort', () => void this.#runner.stop());
    try {
      await writeSchema(environment);
      watchCues(environment, () => this.#reload(), signal);
      // It may have been saved while this bot waited for its turn to run.
      this.#sheet = loadCues(environment);
      await this.#describeChats();
      // Without a cursor and a wait, this says where "now" is: nothing from before the start is acted on.
      const lastId = await this.#hear(undefined, 0);
      this.#listeningSince = performance.now();
      onListening();
      await Promise.all([this.#listen(lastId), this.#keepTime(), this.#obsWatch.keepConnected(signal)]);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await Promise.all([this.#runner.stop(), this.#crew.stage.putBack()]);
      await Promise.all([this.#crew.close(), this.#hub.close()]);
    }
  }

  async #describeChats(): Promise<void> {
    const { signal, isLive } = this.#options;
    const { services, demo, notices = [], warnings = [] } = await this.#hub.call('state', {}, signal);
    for (const { instanceId, service, channel, connectionState, problem } of services) {
      if (instanceId === service) this.#reporter.note(`${service} ${channel}: ${problem ?? connectionState}`);
    }
    for (const notice of [...notices, ...warnings]) this.#reporter.note(notice);
    if (demo && isLive) this.#reporter.note("A live bot ignores the demo's chat. A dry run hears it.");
    if (this.#replier.model.isMock && this.#sheet.replies !== 'never')
      this.#reporter.note('No replies are posted until OBS_LLM_PROVIDER is openai-compatible.');
  }

  async #listen(from: string): Promise<void> {
    const { signal } = this.#options;
    for (let lastId = from; !signal.aborted;) {
      try {
        lastId = await this.#hear(lastId, POLL_MS);
      } catch (error) {
        if (!signal.aborted) this.#reporter.problem(`Cannot read chat. ${messageOf(error)}`);
        await sleepOrAbort(RETRY_MS, signal);
      }
    }
  }

  async #hear(afterId: string | undefined, waitMs: number): Promise<string> {
    const { signal } = this.#options;
    const { messages, lastId, channels, demo } = await this.#hub.call(
      'hear',
      { afterId, deadline: Date.now() + waitMs },
      signal,
    );
    if (messages.length > 0) await this.#options.checkSwitches();
    signal.throwIfAborted();
    this.#voice.channels = channels;
    // The demo's raids and surges are made up, but the OBS that a cue would change is real.
    if (demo && this.#options.isLive) return lastId;
    for (const message of messages) if (!isFromBot(message)) this.#onMessage(message);
    return lastId;
  }

  #onMessage(message: CompactMessage): void {
    if (message.flagged) this.#reporter.skipped('cues for a message that tries to instruct the bot');
    else if (!message.kind) this.#pace.count(message.authorId, performance.now() - this.#listeningSince);
    const trigger = triggerOf(message);
    if (trigger) this.#fire(trigger);
    else this.#replier.consider(message, this.#sheet);
  }

  #onScene(scene: string): void {
    const causes = this.#crew.stage.noteScene(scene);
    this.#runner.leaveScene(causes);
    this.#fire({ when: 'scene', scene, causes });
  }

  async #keepTime(): Promise<void> {
    const { signal } = this.#options;
    while (!signal.aborted) {
      const now = performance.now() - this.#listeningSince;
      if (this.#pace.hasSurgeBegun(now)) this.#fire({ when: 'surge' });
      const due = this.#sheet.cues.filter((cue) => cue.when === 'timer' && this.#pace.isDue(cue, now));
      this.#fire({ when: 'timer' }, due);
      const isTimed = this.#sheet.cues.some(({ when }) => when === 'timer' || when === 'surge');
      await sleepOrAbort(isTimed ? TICK_MS : IDLE_TICK_MS, signal);
    }
  }

  #fire(trigger: Trigger, cues = this.#sheet.cues): void {
    if (this.#options.signal.aborted) return;
    for (const cue of cues) if (matches(cue, trigger)) this.#runner.start(cue, trigger);
  }

  #reload(): void {
    try {
      this.#sheet = loadCues(this.#options.environment);
      this.#reporter.note('The cue file was read again.');
      void this.#obsWatch.checkScenes();
    } catch (error) {
      this.#reporter.problem(`${messageOf(error)} The last good cues stay in force.`);
    }
  }

  #pass(report: Report): void {
    this.#options.onReport(report);
    // The streamer has been told, so a hub that is away costs nothing.
    if (report.type === 'problem')
      this.#hub.call('logForBot', { level: 'warning', message: report.text }).catch(() => {});
  }
}
