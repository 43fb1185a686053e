import type { FeedUpdate } from '@streamcrew/chat-hub/feed';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

export interface FeedListener {
  /** The first of each connection has `reset`. */
  update(update: FeedUpdate): void;
  /** The connection ended, or an attempt failed. Another follows. */
  lost(): void;
}

/** From `#token=`, which a browser sends to no server, or else from `?token=`. */
export function tokenInAddress(): string | undefined {
  const from = (part: string): string | null => new URLSearchParams(part.slice(1)).get('token');
  return from(location.hash) ?? from(location.search) ?? undefined;
}

/** Follows the hub, through any number of restarts. */
export function followFeed(token: string, listener: FeedListener): void {
  const address = `${location.origin.replace(/^http/, 'ws')}/feed?token=${encodeURIComponent(token)}`;
  let pauseMs = FIRST_PAUSE_MS;

  function connect(): void {
    const socket = new WebSocket(address);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      pauseMs = FIRST_PAUSE_MS;
      listener.update(JSON.parse(data) as FeedUpdate);
    };
    socket.onclose = () => {
      setTimeout(connect, pauseMs);
      pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
      listener.lost();
    };
  }

  connect();
}
