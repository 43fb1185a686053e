import type { Sink, StreamStatus } from '@streamcrew/chat-core';
import { messageOf } from '@streamcrew/safety';
import type { KickApi } from './api/client.ts';
import type { Delivery } from './webhooks/events.ts';

/** Live state and title come by webhook. Viewers have to be asked for. */
export class StreamWatch {
  readonly #sink: Sink;
  #status: StreamStatus | undefined;
  /** The latest start or end that a webhook has told of. */
  #changedAt = 0;

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  notified({ type, body, sentAt }: Delivery): void {
    if (type === 'livestream.status.updated') {
      const changedAt = Date.parse((body.is_live ? body.started_at : body.ended_at) ?? '') || sentAt;
      // Webhooks overtake each other, as when an encoder drops and comes straight back.
      if (changedAt < this.#changedAt) return;
      this.#changedAt = changedAt;
      const startedAt = Date.parse(body.started_at ?? '') || undefined;
      this.#report(body.is_live ? { live: true, startedAt, title: body.title } : { live: false, viewers: 0 });
    }
    if (type === 'livestream.metadata.updated' && this.#status)
      this.#report({ ...this.#status, title: body.metadata?.title, category: body.metadata?.category?.name });
  }

  async poll(api: KickApi, broadcasterId: number): Promise<void> {
    try {
      const channel = await api.channel({ broadcaster_user_id: String(broadcasterId) });
      if (!channel) throw new Error('Kick has no such channel. Check KICK_BROADCASTER_ID.');
      const { is_live: live = false, viewer_count: viewers, start_time: start = '' } = channel.stream ?? {};
      const about = { title: channel.stream_title, category: channel.category?.name };
      this.#report(
        live
          ? { live, viewers, startedAt: Date.parse(start) || undefined, ...about }
          : { live, viewers: 0, ...about },
      );
    } catch (error) {
      this.#sink.log('warning', `No viewer count. ${messageOf(error)}`);
      this.#report(this.#status && { ...this.#status, viewers: undefined });
    }
  }

  #report(status: StreamStatus | undefined): void {
    this.#status = status;
    this.#sink.stream(status);
  }
}
