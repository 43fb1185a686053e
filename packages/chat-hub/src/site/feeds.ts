import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Hub } from '../hub.ts';
import { ExtraEmotes } from './extra-emotes.ts';
import { Feed } from './feed.ts';
import type { Role } from './feed-types.ts';
import { View } from './view.ts';

/** For each role, so that overlays cannot lock the operator out. */
const MOST_SOCKETS = 64;

/** The hub's live feed to its pages. It goes one way: a page that sends anything is cut off. */
export class Feeds {
  readonly #server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 128 });
  readonly #feeds: Record<Role, Feed>;

  constructor(hub: Hub) {
    const emotes = new ExtraEmotes(hub, () => Object.values(this.#feeds).forEach((feed) => feed.redraw()));
    const feedFor = (role: Role): Feed => new Feed(hub, new View(hub, role, emotes));
    this.#feeds = { overlay: feedFor('overlay'), operator: feedFor('operator') };
  }

  /** The caller has checked the request's origin and token. */
  accept(request: IncomingMessage, socket: Duplex, head: Buffer, role: Role): void {
    const feed = this.#feeds[role];
    this.#server.handleUpgrade(request, socket, head, (page) => {
      page.on('error', () => page.terminate()).on('message', () => page.terminate());
      if (feed.sockets.size < MOST_SOCKETS) feed.join(page);
      else page.close(1013, `At most ${MOST_SOCKETS} pages can be open.`);
    });
  }

  close(): void {
    this.#server.close();
    for (const feed of Object.values(this.#feeds)) feed.close();
  }
}
