import { join } from 'node:path';
import type { CompactMessage } from '@streamcrew/chat-core';
import type { HubLink } from '@streamcrew/chat-hub';
import { type Environment, Failure, messageOf, type Rate, takeTurn } from '@streamcrew/safety';
import { Windows } from '../acting/limits.ts';
import type { Voice } from '../acting/voice.ts';
import type { CueSheet } from '../cues/schema.ts';
import type { Reporter } from '../running/reporter.ts';
import { type Model, openModel } from './model.ts';
import { isAddressed, promptFor, tidyAnswer } from './prompt.ts';

const HOUR_MS = 3_600_000;
const CONTEXT = { count: 20, maxBytes: 8000, kinds: ['message'] } as const;
const MOST_WAITING = 3;
const STALE_MS = 15_000;
/** One viewer must not spend everyone's budget. */
const PER_VIEWER: Rate = { most: 3, windowMs: 60_000 };

export interface ReplierParts {
  environment: Environment;
  hub: HubLink;
  voice: Voice;
  reporter: Reporter;
  isLive: boolean;
  signal: AbortSignal;
}

interface Question {
  message: CompactMessage;
  persona: CueSheet['persona'];
  heardAt: number;
}

/** Answers viewers through the model, one at a time. It can reach chat, and neither OBS nor the camera. */
export class Replier {
  readonly model: Model;
  readonly #parts: ReplierParts;
  readonly #budget: Rate;
  readonly #perViewer = new Windows(() => PER_VIEWER);
  readonly #waiting: Question[] = [];
  #isAnswering = false;
  #budgetReturnsAt = 0;

  constructor(parts: ReplierParts) {
    const { settings } = parts.environment;
    this.#parts = parts;
    this.model = openModel(settings);
    const most = settings.integer('BOT_MODEL_CALLS_PER_HOUR', 120, { min: 1, max: 10_000 });
    this.#budget = { most, windowMs: HOUR_MS };
  }

  consider(message: CompactMessage, sheet: CueSheet): void {
    if (!this.#wantsAnswer(message, sheet)) return;
    const { reporter } = this.#parts;
    const refusal = this.#refusalFor(message);
    if (refusal) return reporter.skipped(`a reply: ${refusal}`);

    if (this.#waiting.push({ message, persona: sheet.persona, heardAt: performance.now() }) > MOST_WAITING) {
      this.#waiting.shift();
      reporter.skipped('a reply: newer questions came');
    }
    if (!this.#isAnswering) void this.#answerWaiting();
  }

  #wantsAnswer(message: CompactMessage, { replies, persona }: CueSheet): boolean {
    const { voice } = this.#parts;
    if (message.kind !== undefined || replies === 'never' || !voice.canAnswer(message)) return false;
    return (
      replies === 'always' || isAddressed(message.text, persona.name) || voice.isOwnPost(message.replyTo?.id)
    );
  }

  #refusalFor({ service, authorId }: CompactMessage): string | undefined {
    if (!this.#parts.voice.hasRoom(service)) return `the limit on posts to ${service} is reached`;
    if (performance.now() < this.#budgetReturnsAt) return 'the budget of model calls is spent';
    return this.#perViewer.hasRoom(authorId) ? undefined : 'that viewer has had several just now';
  }

  async #answerWaiting(): Promise<void> {
    const { reporter, signal } = this.#parts;
    this.#isAnswering = true;
    for (let next = this.#waiting.shift(); next && !signal.aborted; next = this.#waiting.shift()) {
      const isStale = performance.now() - next.heardAt > STALE_MS;
      const refusal = isStale ? 'the question waited too long' : this.#refusalFor(next.message);
      if (refusal) {
        reporter.skipped(`a reply: ${refusal}`);
        continue;
      }
      await this.#answer(next).catch((error: unknown) => {
        if (!signal.aborted) reporter.problem(`Could not reply. ${messageOf(error)}`);
      });
    }
    this.#isAnswering = false;
  }

  async #answer({ message, persona }: Question): Promise<void> {
    const { environment, voice, reporter, isLive, signal } = this.#parts;
    this.#perViewer.take(message.authorId);
    // These two cost nothing and take no time, so a flood would fill the terminal with them.
    if (!isLive)
      return reporter.would(`ask the model for a reply on ${message.service}`, { isRoutine: true });
    if (this.model.isMock) {
      const answer = await this.model.answer([], signal);
      return reporter.would(`reply "${answer}", but the mock provider never posts`, { isRoutine: true });
    }

    // A model call costs money, and is wasted if its answer cannot be posted.
    await voice.assertCanAnswer(message, signal);
    await this.#spendBudget();
    const prompt = environment.redactor.redact(promptFor(persona, await this.#contextOf(message), message));
    const answer = tidyAnswer(await this.model.answer(prompt, signal));
    if (answer === '') throw new Failure('empty_answer', "The model's answer held no text.");
    const outcome = await voice.say(answer, message, signal);
    reporter.did(`reply to ${message.authorName}: ${answer} (${outcome})`);
  }

  /** Kept on disk, so that a restart does not renew it. */
  async #spendBudget(): Promise<void> {
    const path = join(this.#parts.environment.stateFolder, 'rates', 'bot-model.json');
    const { isGranted, waitMs } = await takeTurn(path, this.#budget);
    if (isGranted) return;
    this.#budgetReturnsAt = performance.now() + waitMs;
    throw new Failure(
      'budget_spent',
      `The ${this.#budget.most} model calls of this hour are spent. BOT_MODEL_CALLS_PER_HOUR sets the budget.`,
    );
  }

  /** Read from the hub each time, so that what a moderator has deleted is gone from it. */
  async #contextOf({ id, service, channel }: CompactMessage): Promise<CompactMessage[]> {
    const { hub, signal } = this.#parts;
    const scope = channel ? `${service}:${channel}` : service;
    const { messages } = await hub.call('messages', { ...CONTEXT, service: scope }, signal);
    return messages.filter((other) => other.id !== id && !other.flagged && !other.origin);
  }
}
