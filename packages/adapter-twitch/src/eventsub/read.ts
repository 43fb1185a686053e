import {
  type Conversation,
  followSocket,
  type Line,
  type Sink,
  skipIfMalformed,
} from '@streamcrew/chat-core';
import { errorCode, Failure, isRecord, messageOf, parseJson } from '@streamcrew/safety';
import { GiftBundles } from '../conventions.ts';
import type { Identity } from '../helix/account.ts';
import type { Helix } from '../helix/client.ts';
import type { StreamWatch } from '../helix/stream-watch.ts';
import type { TwitchSettings } from '../settings.ts';
import { eventOfFrame, REDEMPTIONS } from './events.ts';
import type { Frame } from './wire.ts';

/** Keepalives are due at the very end of their period, so they get some grace. */
const SILENCE_ALLOWANCE = 1.5;

interface Subscription {
  type: string;
  version: string;
  condition: Record<string, string>;
}

export interface EventSubOptions {
  settings: TwitchSettings;
  helix: Helix;
  identity: Identity;
  channelId: string;
  stream: StreamWatch;
  /** Tells of a subscription that chat can do without, and that is not in force. */
  lacking(notice: string): void;
}

/** Reads one channel as the account. Raids and cheers come with chat, so their own types are left alone. */
export function readEventSub(options: EventSubOptions, sink: Sink, signal: AbortSignal): Promise<void> {
  const { settings, helix, stream } = options;
  const { needed, optional } = subscriptionsOf(options);
  const context = { bundles: new GiftBundles(), subscribed: new Set<string>() };

  async function subscribeAll(sessionId: string): Promise<void> {
    const subscribe = async (subscription: Subscription): Promise<void> => {
      const body = { ...subscription, transport: { method: 'websocket', session_id: sessionId } };
      await helix.call({ method: 'POST', path: '/eventsub/subscriptions', body }).catch((error: unknown) => {
        if (errorCode(error) !== 'conflict') throw error;
      });
      context.subscribed.add(subscription.type);
    };
    await Promise.all(needed.map(subscribe));
    await Promise.all(
      optional.map((subscription) =>
        subscribe(subscription).catch((error: unknown) =>
          options.lacking(`No ${subscription.type} events. ${messageOf(error)}`),
        ),
      ),
    );
    sink.state('connected');
  }

  function revoke({ type, status }: { type: string; status: string }): void {
    const reason = `Twitch revoked ${type} (${status}).`;
    if (needed.some((subscription) => subscription.type === type)) throw new Failure('revoked', reason);
    context.subscribed.delete(type);
    options.lacking(reason);
  }

  function handle(socket: Line, frame: Frame): void {
    const { session, subscription, event } = frame.payload;
    const type = frame.metadata.message_type;
    if (type === 'session_welcome' && session) {
      socket.ready();
      socket.allowSilence((session.keepalive_timeout_seconds ?? 10) * 1000 * SILENCE_ALLOWANCE);
      // A handover keeps its subscriptions.
      if (!socket.isHandover) subscribeAll(session.id).catch((error: unknown) => socket.fail(error));
    } else if (type === 'session_reconnect' && session?.reconnect_url) {
      socket.moveTo(session.reconnect_url);
    } else if (type === 'revocation' && subscription) {
      revoke(subscription);
    } else if (type === 'notification' && subscription && event) {
      stream.notified(subscription.type, event);
      const chatEvent = eventOfFrame(frame, context);
      if (chatEvent) sink.event(chatEvent);
    }
  }

  const converse = (socket: Line): Conversation => ({
    received(bytes) {
      const frame = parseJson(bytes.toString());
      if (isRecord(frame) && isRecord(frame.metadata) && isRecord(frame.payload))
        skipIfMalformed(sink, () => handle(socket, frame as unknown as Frame));
      else sink.log('warning', 'Skipped a frame that is not EventSub.');
    },
  });
  return followSocket({ url: settings.eventSubUrl, signal, timeoutMs: settings.timeoutMs, converse });
}

function subscriptionsOf({
  identity,
  channelId,
}: EventSubOptions): Record<'needed' | 'optional', Subscription[]> {
  const channel = { broadcaster_user_id: channelId };
  const chat = ['message', 'notification', 'message_delete', 'clear_user_messages', 'clear'];
  return {
    needed: chat.map((name) => ({
      type: `channel.chat.${name}`,
      version: '1',
      condition: { ...channel, user_id: identity.userId },
    })),
    optional: [
      { type: 'stream.online', version: '1', condition: channel },
      { type: 'stream.offline', version: '1', condition: channel },
      { type: 'channel.update', version: '2', condition: channel },
      { type: 'channel.follow', version: '2', condition: { ...channel, moderator_user_id: identity.userId } },
      { type: REDEMPTIONS, version: '1', condition: channel },
    ],
  };
}
