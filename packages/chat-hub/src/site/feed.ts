import type { MessageRef } from '@streamcrew/chat-core';
import { messageOf } from '@streamcrew/safety';
import type { WebSocket } from 'ws';
import type { Hub } from '../hub.ts';
import type { FeedUpdate } from './feed-types.ts';
import type { View } from './view.ts';

/** A quiet chat is passed on at once, and a busy one this often. */
const TICK_MS = 50;
const MOST_AMENDED = 2000;
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

/** Sends one role's updates to all its sockets. With no socket it does not listen, and with no news it has no timer. */
export class Feed {
  readonly sockets = new Set<WebSocket>();
  readonly #hub: Hub;
  readonly #view: View;
  #after = 0;
  #amended: MessageRef[] | 'all' = [];
  #isSelectionChanged = false;
  #timer: NodeJS.Timeout | undefined;
  #tickedAt = -Infinity;

  constructor(hub: Hub, view: View) {
    this.#hub = hub;
    this.#view = view;
  }

  join(socket: WebSocket): void {
    // The others catch up first, so that from here on one update fits all.
    if (this.sockets.size > 0) {
      this.#tick();
    } else {
      this.#startAfresh();
      this.#listen('on');
    }
    this.sockets.add(socket.on('close', () => this.#leave(socket)));
    this.#send([socket], () => this.#view.snapshot());
  }

  /** Has every page draw its messages again. */
  redraw(): void {
    if (this.sockets.size > 0) this.#onAmended('all');
  }

  close(): void {
    for (const socket of this.sockets) this.#leave(socket);
  }

  #leave(socket: WebSocket): void {
    socket.terminate();
    if (!this.sockets.delete(socket) || this.sockets.size > 0) return;
    this.#listen('off');
    clearTimeout(this.#timer);
  }

  #listen(how: 'on' | 'off'): void {
    const { news } = this.#hub;
    for (const name of ['stored', 'state', 'viewers'] as const) news[how](name, this.#wake);
    news[how]('amended', this.#onAmended);
    news[how]('selected', this.#onSelected);
  }

  readonly #wake = (): void => {
    this.#timer ??= setTimeout(() => this.#tick(), Math.max(0, this.#tickedAt + TICK_MS - performance.now()));
  };

  readonly #onAmended = (messages: readonly MessageRef[] | 'all'): void => {
    if (
      messages === 'all' ||
      this.#amended === 'all' ||
      this.#amended.length + messages.length > MOST_AMENDED
    )
      this.#amended = 'all';
    else this.#amended.push(...messages);
    this.#wake();
  };

  readonly #onSelected = (): void => {
    this.#isSelectionChanged = true;
    this.#wake();
  };

  #tick(): void {
    this.#tickedAt = performance.now();
    this.#send(this.sockets, () => {
      const changes = {
        after: this.#after,
        amended: this.#amended,
        isSelectionChanged: this.#isSelectionChanged,
      };
      this.#startAfresh();
      return this.#view.update(changes);
    });
  }

  #startAfresh(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#after = this.#hub.history.head().seq;
    this.#amended = [];
    this.#isSelectionChanged = false;
  }

  /** A page that would miss an update is cut off, and gets a snapshot when it comes back. */
  #send(sockets: Iterable<WebSocket>, compute: () => FeedUpdate | undefined): void {
    try {
      const update = compute();
      if (!update) return;
      const frame = Buffer.from(JSON.stringify(update));
      for (const socket of sockets) {
        if (socket.bufferedAmount > MOST_UNREAD_BYTES) this.#leave(socket);
        else socket.send(frame, { binary: false });
      }
    } catch (error) {
      this.#hub.log.write('critical', `The pages' feed failed: ${messageOf(error)}`);
      this.close();
    }
  }
}
