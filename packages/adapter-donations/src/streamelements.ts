import { randomUUID } from 'node:crypto';
import { type Adapter, type Line, type Sink, skipIfMalformed, tokenSetting } from '@streamcrew/chat-core';
import { type Environment, Failure, parseJson } from '@streamcrew/safety';
import { donationAdapter, toMessage } from './donation.ts';

const TOPIC = 'channel.tips';
/** The server pings every 30 s. */
const SILENCE_MS = 70_000;

interface Frame {
  type?: string;
  topic?: string;
  error?: string;
  data?: Tip & { reconnect_token?: string };
}

interface Tip {
  _id?: string;
  status?: string;
  approved?: string;
  createdAt?: string;
  donation?: { user?: { username?: string }; amount?: number; currency?: string; message?: string };
}

export function adapterFor(environment: Environment): Adapter {
  const token = tokenSetting(environment, 'STREAMELEMENTS_JWT_TOKEN');
  const url =
    environment.settings.url('STREAMELEMENTS_WS_URL', ['wss', 'ws'])?.href ??
    'wss://astro.streamelements.com/';

  function handle({ type, topic, error, data = {} }: Frame, socket: Line, sink: Sink): void {
    if (type === 'welcome') {
      socket.allowSilence(SILENCE_MS);
      // A handover keeps its subscription.
      if (socket.isHandover) return socket.ready();
      socket.send(
        JSON.stringify({
          type: 'subscribe',
          nonce: randomUUID(),
          data: { topic: TOPIC, token, token_type: 'jwt' },
        }),
      );
    } else if (type === 'response') {
      if (error) throw refusal(error);
      socket.ready();
      sink.state('connected');
    } else if (type === 'reconnect' && data.reconnect_token) {
      const next = new URL(url);
      next.searchParams.set('reconnect_token', data.reconnect_token);
      socket.moveTo(next.href);
    } else if (type === 'message' && topic === TOPIC) {
      reportTip(data, sink);
    }
  }

  return {
    ...donationAdapter((sink) => ({
      url,
      converse: (socket) => ({
        received: (bytes) =>
          skipIfMalformed(sink, () => handle(parseJson(bytes.toString()) ?? {}, socket, sink)),
      }),
    })),
    notices: () => [
      'Each platform that is linked to StreamElements has its own token. With the wrong one, it connects and no tips arrive.',
    ],
  };
}

function reportTip(
  { _id: id, status = 'success', approved, createdAt = '', donation }: Tip,
  sink: Sink,
): void {
  if (!donation || status !== 'success') return;
  const { user, amount, currency } = donation;
  // The money has arrived, but the streamer's tip moderation has not let the words through.
  const message = approved === 'pending' || approved === 'rejected' ? undefined : donation.message;
  sink.event(
    toMessage('streamelements', {
      id,
      name: user?.username,
      message,
      amount,
      currency,
      time: Date.parse(createdAt),
    }),
  );
}

function refusal(error: string): Failure {
  return error === 'err_unauthorized'
    ? new Failure(
        'login_needed',
        'StreamElements refused the token. Copy STREAMELEMENTS_JWT_TOKEN from the dashboard again.',
      )
    : new Failure('platform_refused', `StreamElements refused the subscription (${error.slice(0, 100)}).`);
}
