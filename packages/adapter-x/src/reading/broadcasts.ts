import type { Api } from '../api/client.ts';
import type { Credential } from '../api/credentials.ts';
import { statusOf } from '../api/failures.ts';
import { type Broadcast, broadcast, validOf } from '../api/wire.ts';
import type { XSettings } from '../settings.ts';
import type { Voice } from '../voice.ts';

const FIELDS = 'id,state,start_ms,title,total_watching,tweet_id';

/** Which broadcast is running, from a setting, from X's list or from its events. */
export class Broadcasts {
  readonly #settings: XSettings;
  readonly #api: Api;
  readonly #user: Credential | undefined;
  readonly #voice: Voice;
  #running: Broadcast | undefined;
  #dueAt = 0;

  constructor(settings: XSettings, api: Api, user: Credential | undefined, voice: Voice) {
    this.#settings = settings;
    this.#api = api;
    this.#user = user;
    this.#voice = voice;
  }

  get currentId(): string | undefined {
    return this.#settings.broadcastId ?? this.#running?.id;
  }

  async checkIfDue(): Promise<void> {
    if (this.#settings.broadcastId || Date.now() < this.#dueAt) return;
    if (!this.#user)
      return this.#giveUp('An app-only token cannot see broadcasts: run `streamcrew login x`.');
    try {
      const query = { max_results: 10, 'broadcast.fields': FIELDS };
      const { data } = await this.#api.page(this.#user, {
        topic: 'broadcasts',
        path: '/2/broadcasts',
        query,
      });
      const [latest] = validOf(broadcast, data)
        .filter(({ state }) => state?.toLowerCase() === 'running')
        .sort((a, b) => (b.start_ms ?? 0) - (a.start_ms ?? 0));
      this.#become(latest);
      this.#dueAt = Date.now() + this.#settings.broadcastIntervalMs;
    } catch (error) {
      if (statusOf(error) !== 403 && statusOf(error) !== 404) throw error;
      this.#giveUp(
        "X refused to list broadcasts. That needs the scope broadcast.read, and an app on X's Livestream allow-list.",
      );
    }
  }

  started(started: Broadcast): void {
    if (started.id !== this.#running?.id) this.#become(started);
  }

  /** Chat can be delivered after its broadcast has ended, so it counts only where there is no list. */
  heardIn(id: string): void {
    if (this.#dueAt === Infinity && id !== this.#running?.id) this.#running = { id };
  }

  ended(id: string): void {
    if (id === this.#running?.id) this.#become(undefined);
  }

  #giveUp(reason: string): void {
    this.#dueAt = Infinity;
    this.#voice.warn(`${reason} Mentions and search go on.`);
  }

  #become(running: Broadcast | undefined): void {
    const before = this.#running;
    this.#running = running;
    if (before && before.id !== running?.id) this.#voice.tell(`The broadcast ${before.id} has ended.`);
    if (running && running.id !== before?.id) this.#voice.tell(`The broadcast ${running.id} has started.`);
    this.#voice.outlet?.stream({
      live: running !== undefined,
      viewers: running?.total_watching,
      startedAt: running?.start_ms,
      title: running?.title,
    });
  }
}
