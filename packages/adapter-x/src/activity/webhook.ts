import { createHmac, timingSafeEqual } from 'node:crypto';
import { listenForWebhooks, type WebhookRequest } from '@streamcrew/chat-core';
import { Failure, messageOf, parseJson } from '@streamcrew/safety';
import { fieldOf } from '../api/wire.ts';
import type { Session } from '../session.ts';
import type { WebhookSettings } from '../settings.ts';
import type { Inbox } from './inbox.ts';

const MAX_BODY_BYTES = 1024 * 1024;
/** A challenge is signed just as an event is. No event can be spelt in these characters, so none can be had signed. */
const CHALLENGE = /^[A-Za-z0-9+/=_-]{1,512}$/;

type Answer = { status: number; body?: object };

export function webhookKey({ clientSecret, consumerSecret }: WebhookSettings): string | undefined {
  return clientSecret ?? consumerSecret;
}

/** Listens until `signal` aborts. */
export async function receiveWebhooks(session: Session, inbox: Inbox, signal: AbortSignal): Promise<void> {
  const { webhook } = session.settings;
  const { host, port, path } = webhook;
  const key = webhookKey(webhook);
  if (!key)
    throw new Failure('bad_setting', 'To receive webhooks, set X_CLIENT_SECRET or X_CONSUMER_SECRET.');

  await listenForWebhooks({
    host,
    port,
    path,
    signal,
    maxBytes: MAX_BODY_BYTES,
    listening() {
      session.voice.log(`Listening for X's webhooks on http://${host}:${port}${path}`);
      void warnOfInvalid(session).catch((error: unknown) => session.voice.log(messageOf(error)));
    },
    async answer(request) {
      if (request.method === 'GET') return answerChallenge(request, key);
      return request.method === 'POST' ? accept(request, webhook, inbox) : { status: 405 };
    },
  });
}

function answerChallenge({ query }: WebhookRequest, key: string): Answer {
  const token = query.get('crc_token') ?? '';
  return CHALLENGE.test(token)
    ? { status: 200, body: { response_token: sign(key, token) } }
    : { status: 400 };
}

async function accept(request: WebhookRequest, settings: WebhookSettings, inbox: Inbox): Promise<Answer> {
  if (!isSigned(request, settings)) return { status: 401 };
  const delivery = parseJson(request.body.toString());
  // A number, `true` and `null` are JSON that a challenge could spell.
  if (typeof delivery !== 'object' || delivery === null) return { status: 400 };
  return { status: (await inbox.keep(delivery)) ? 200 : 503 };
}

/** Each header has its own key, and the newer pair alone decides when both halves of it are there. */
function isSigned(
  { headers, body }: WebhookRequest,
  { clientSecret, consumerSecret }: WebhookSettings,
): boolean {
  const newer = headers['x-twitter-webhooks-signature-oauth2'];
  const [signature, key] =
    newer !== undefined && clientSecret
      ? [newer, clientSecret]
      : [headers['x-twitter-webhooks-signature'], consumerSecret];
  if (typeof signature !== 'string' || !key) return false;
  const [given, expected] = [Buffer.from(signature), Buffer.from(sign(key, body))];
  return given.length === expected.length && timingSafeEqual(given, expected);
}

function sign(key: string, content: string | Buffer): string {
  return `sha256=${createHmac('sha256', key).update(content).digest('base64')}`;
}

/** X gives up on a webhook whose computer was off for a day, and says nothing. */
async function warnOfInvalid({ api, credentials, voice }: Session): Promise<void> {
  if (!credentials.app) return;
  const { data } = await api.page(credentials.app, { topic: 'webhooks', path: '/2/webhooks' });
  for (const webhook of data.filter((entry) => fieldOf(entry, 'valid') === false)) {
    const id = String(fieldOf(webhook, 'id'));
    voice.warn(
      `X's webhook ${id} has valid: false, so it gets no events. Run \`streamcrew x subscriptions recheck --id ${id} --live --confirm\`.`,
    );
  }
}
