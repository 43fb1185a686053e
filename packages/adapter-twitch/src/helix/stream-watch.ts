import { repeat, type Sink, type StreamStatus } from '@streamcrew/chat-core';
import { messageOf } from '@streamcrew/safety';
import type { WireEvent } from '../eventsub/wire.ts';
import type { Helix } from './client.ts';

const POLL_MS = 60_000;

interface Stream {
  viewer_count: number;
  started_at: string;
  title: string;
  game_name: string;
}

/** Reports viewers and live state. Its polling also keeps the token validated and renewed. */
export class StreamWatch {
  readonly #helix: Helix;
  readonly #channelId: string;
  readonly #sink: Sink;
  #status: StreamStatus | undefined;

  constructor(helix: Helix, channelId: string, sink: Sink) {
    this.#helix = helix;
    this.#channelId = channelId;
    this.#sink = sink;
  }

  start(signal: AbortSignal): Promise<void> {
    return repeat(POLL_MS, signal, () => this.#poll());
  }

  notified(type: string, event: WireEvent): void {
    if (type === 'stream.online')
      this.#report({ live: true, startedAt: Date.parse(event.started_at ?? '') || Date.now() });
    if (type === 'stream.offline') this.#report({ live: false, viewers: 0 });
    if (type === 'channel.update' && this.#status) {
      this.#report({
        ...this.#status,
        title: event.title ?? undefined,
        category: event.category_name ?? undefined,
      });
    }
  }

  async #poll(): Promise<void> {
    try {
      const [stream] = await this.#helix.get<Stream>('/streams', { user_id: this.#channelId });
      if (!stream) return this.#report({ live: false, viewers: 0 });
      const { viewer_count: viewers, title, game_name: category } = stream;
      this.#report({ live: true, viewers, startedAt: Date.parse(stream.started_at), title, category });
    } catch (error) {
      if (this.#status) this.#sink.log('warning', `No viewer count. ${messageOf(error)}`);
      this.#report(undefined);
    }
  }

  #report(status: StreamStatus | undefined): void {
    this.#status = status;
    this.#sink.stream(status);
  }
}
