import { EventEmitter, once } from 'node:events';
import { Failure } from '@streamcrew/safety';
import { isChat, type Item } from '../reading/item.ts';
import { persist } from '../reading/persist.ts';
import type { Pipeline } from '../reading/pipeline.ts';
import { type Session, streamOf } from '../session.ts';
import { type Activity, toActivity } from './events.ts';

const MOST_WAITING = 20_000;
/** X waits ten seconds for a webhook's answer. */
const ANSWER_WITHIN_MS = 8000;

/** Events that X has delivered. They are worked off here, in arrival order. */
export class Inbox {
  readonly #session: Session;
  readonly #pipeline: Pipeline;
  readonly #bell = new EventEmitter<{ arrived: []; handled: [] }>().setMaxListeners(0);
  readonly #waiting: Activity[] = [];
  #handledCount = 0;

  constructor(session: Session, pipeline: Pipeline) {
    this.#session = session;
    this.#pipeline = pipeline;
  }

  /** Takes one envelope or a list of them. False if there is no room. */
  add(delivery: unknown): boolean {
    if (this.#waiting.length >= MOST_WAITING) return false;
    const stream = streamOf(this.#session);
    for (const value of [delivery].flat()) {
      const activity = toActivity(value, stream);
      if (activity) this.#waiting.push(activity);
    }
    this.#bell.emit('arrived');
    return true;
  }

  /** Like `add`, but true only once the delivery is stored. One that takes too long goes on waiting all the same. */
  async keep(delivery: unknown): Promise<boolean> {
    if (!this.add(delivery)) return false;
    const place = this.#handledCount + this.#waiting.length;
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    while (this.#handledCount < place && !signal.aborted)
      await once(this.#bell, 'handled', { signal }).catch(() => {});
    return this.#handledCount >= place;
  }

  /** Rejects at a limit, for a dead login and when `signal` aborts. */
  async work(signal: AbortSignal): Promise<void> {
    // Handling an event twice does no harm.
    const workOff = async (): Promise<void> => {
      const batch = this.#waiting.slice();
      const end = this.#handledCount + batch.length;
      await this.#handle(batch, signal);
      // A read that was stopped may have finished its batch beside this one.
      this.#handledCount += this.#waiting.splice(0, end - this.#handledCount).length;
      this.#bell.emit('handled');
      await this.#session.ledger.room();
      if (batch.some(({ type }) => type === 'revoked'))
        throw new Failure('login_needed', 'The X login was revoked. Run `streamcrew login x`.');
    };
    for (;;) {
      if (this.#waiting.length === 0) await once(this.#bell, 'arrived', { signal });
      await persist(this.#session, 'Delivered events', workOff, signal);
    }
  }

  async #handle(batch: readonly Activity[], signal: AbortSignal): Promise<void> {
    const { broadcasts, voice } = this.#session;
    const items: Item[] = [];
    for (const activity of batch) {
      if (activity.type === 'item') {
        items.push(activity.item);
        if (activity.broadcastId) broadcasts.heardIn(activity.broadcastId);
        continue;
      }
      await this.#pass(items.splice(0), signal);
      if (activity.type === 'removed') voice.outlet?.removed(activity.messageId);
      else if (activity.type === 'started') broadcasts.started(activity.broadcast);
      else if (activity.type === 'ended') broadcasts.ended(activity.broadcast.id);
    }
    await this.#pass(items, signal);
    await voice.outlet?.stored();
  }

  /** No cursor moves: a poll may still have older posts to fetch. */
  async #pass(items: readonly Item[], signal: AbortSignal): Promise<void> {
    if (items.length === 0) return;
    await this.#session.ledger.count(
      items.map((item) => ({ ware: isChat(item) ? 'chat' : 'post', id: item.id })),
    );
    await this.#pipeline.take(items, signal);
  }
}
