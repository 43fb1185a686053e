// Streamlabs speaks Socket.IO 2, which today's client library no longer does. Listening takes these few packets.
import { type Adapter, type Line, repeat, type Sink, tokenSetting } from '@streamcrew/chat-core';
import { clamp, type Environment, Failure, isRecord, parseJson } from '@streamcrew/safety';
import { donationAdapter, toMessage } from './donation.ts';

const PACKET = { open: '0', ping: '2', connected: '40', disconnected: '41', event: '42', error: '44' };
const USUAL_PING_MS = 25_000;
const SHORTEST_PING_MS = 50;

export function adapterFor(environment: Environment): Adapter {
  const url =
    environment.settings.url('STREAMLABS_WS_URL', ['wss', 'ws']) ?? new URL('wss://sockets.streamlabs.com');
  const token = tokenSetting(environment, 'STREAMLABS_SOCKET_TOKEN') ?? '';
  url.pathname = '/socket.io/';
  url.search = new URLSearchParams({ EIO: '3', transport: 'websocket', token }).toString();
  return donationAdapter((sink, signal) => ({
    url: url.href,
    converse: (socket) => ({ received: (bytes) => handle(bytes.toString(), socket, sink, signal) }),
  }));
}

function handle(packet: string, socket: Line, sink: Sink, signal: AbortSignal): void {
  const [type = ''] = /^\d{0,2}/.exec(packet) ?? [];
  const content = parseJson(packet.slice(type.length));
  switch (type) {
    case PACKET.open: {
      const askedMs = isRecord(content) ? content.pingInterval : undefined;
      const pingMs =
        typeof askedMs === 'number' ? clamp(askedMs, SHORTEST_PING_MS, USUAL_PING_MS) : USUAL_PING_MS;
      socket.allowSilence(pingMs + USUAL_PING_MS);
      return void repeat(pingMs, signal, () => socket.send(PACKET.ping));
    }
    case PACKET.connected:
      socket.ready();
      return sink.state('connected');
    case PACKET.event:
      return reportDonations(Array.isArray(content) && content[0] === 'event' ? content[1] : undefined, sink);
    case PACKET.disconnected:
      throw new Failure(
        'disconnected',
        'Streamlabs ended the connection. If that goes on, check STREAMLABS_SOCKET_TOKEN.',
      );
    case PACKET.error:
      throw new Failure(
        'login_needed',
        'Streamlabs refused the token. STREAMLABS_SOCKET_TOKEN must be the Socket API Token.',
      );
  }
}

/** Its other events repeat what the platforms tell us themselves. */
function reportDonations(event: unknown, sink: Sink): void {
  if (!isRecord(event) || event.type !== 'donation') return;
  for (const item of [event.message].flat().filter(isRecord)) {
    // The streamer is playing an earlier tip's alert again.
    if (item.repeat) continue;
    const { name, message, amount, currency } = item;
    // `id` is the tip's number. A test has only the alert's `_id`.
    const id = item.id ?? item._id;
    sink.event(
      toMessage('streamlabs', {
        id,
        name,
        message,
        amount,
        currency,
        isTest: Boolean(item.isTest || item.isPreview || event.isTest),
      }),
    );
  }
}
