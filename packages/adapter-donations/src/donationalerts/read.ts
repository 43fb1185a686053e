// DonationAlerts speaks an old Centrifugo protocol, which today's client library no longer does.
import {
  type Adapter,
  type Conversation,
  type Line,
  type Sink,
  skipIfMalformed,
} from '@streamcrew/chat-core';
import { type Environment, Failure, type JsonObject, parseJson } from '@streamcrew/safety';
import { donationAdapter, toMessage } from '../donation.ts';
import { DonationAlertsApi, type Profile, SERVICE } from './api.ts';

const CONNECT = { id: 1 };
const SUBSCRIBE = { id: 2, method: 1 };
const PING = { id: 3, method: 7 };
/** The push that DonationAlerts documents as the sign of a subscription. */
const JOINED = 1;

interface Answer {
  id?: number;
  error?: { code?: number };
  /** A push with a `type` tells of a join or a leave, not of a donation. */
  result?: { client?: string; type?: number; channel?: string; data?: { data?: JsonObject } };
}

export function adapterFor(environment: Environment): Adapter {
  const api = new DonationAlertsApi(environment);
  const url =
    environment.settings.url('DONATIONALERTS_WS_URL', ['wss', 'ws'])?.href ??
    'wss://centrifugo.donationalerts.com/connection/websocket';
  return donationAdapter(async (sink) => {
    const profile = await api.profile();
    environment.redactor.remember(profile.socketToken);
    return { url, converse: (socket) => converse(api, profile, socket, sink) };
  });
}

function converse(api: DonationAlertsApi, profile: Profile, socket: Line, sink: Sink): Conversation {
  const channel = `$alerts:donation_${profile.id}`;
  const send = (command: object): void => socket.send(JSON.stringify(command));

  function handle({ id, error, result = {} }: Answer): void {
    if (error)
      throw new Failure('platform_refused', `DonationAlerts refused the connection (code ${error.code}).`);
    if (id === CONNECT.id) {
      api.channelToken(result.client ?? '', channel).then(
        (token) => send({ ...SUBSCRIBE, params: { channel, token } }),
        (failure: unknown) => socket.fail(failure),
      );
    } else if (id === SUBSCRIBE.id || result.type === JOINED) {
      socket.ready();
      sink.state('connected');
    } else if (!result.type && result.data?.data) {
      // Its `created_at` names no zone, so the time of arrival is used.
      const {
        id: donationId,
        username: name,
        message,
        message_type: type = 'text',
        amount,
        currency,
      } = result.data.data;
      sink.event(
        toMessage(SERVICE, {
          id: donationId,
          name,
          message: type === 'text' ? message : undefined,
          amount,
          currency,
        }),
      );
    }
  }

  return {
    opened: () => send({ ...CONNECT, params: { token: profile.socketToken } }),
    ping: () => send(PING),
    received(bytes) {
      for (const line of bytes.toString().split('\n'))
        skipIfMalformed(sink, () => handle(parseJson(line) ?? {}));
    },
  };
}
