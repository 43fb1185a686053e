import { type Conversation, followSocket, type Line, type Sink } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import { GiftBundles } from '../conventions.ts';
import type { TwitchSettings } from '../settings.ts';
import { eventOfLine } from './events.ts';
import { type IrcLine, linesOf, parseLine, tag } from './line.ts';

/** Reads one channel with no account. */
export function readIrc(
  { ircUrl, timeoutMs }: TwitchSettings,
  channel: string,
  sink: Sink,
  signal: AbortSignal,
  onJoined?: (roomId: string | undefined) => void,
): Promise<void> {
  const bundles = new GiftBundles();

  function converse(socket: Line): Conversation {
    let isGreeted = false;
    const send = (text: string): void => socket.send(`${text}\r\n`);

    function handle(line: IrcLine): void {
      switch (line.command) {
        case '001':
          isGreeted = true;
          return send(`JOIN #${channel}`);
        case 'ROOMSTATE':
          onJoined?.(tag(line, 'room-id'));
          socket.ready();
          return sink.state('connected');
        case 'PING':
          return send(`PONG :${line.params[0] ?? ''}`);
        case 'RECONNECT':
          return socket.moveTo(ircUrl);
        case 'NOTICE':
          if (tag(line, 'msg-id') !== 'msg_channel_suspended') return;
          throw new Failure(
            'no_channel',
            `The channel "${channel}" is suspended or does not exist. Check TWITCH_CHANNEL.`,
          );
        default: {
          const event = eventOfLine(line, bundles);
          if (event) sink.event(event);
        }
      }
    }

    return {
      opened() {
        send('CAP REQ :twitch.tv/tags twitch.tv/commands');
        send(`NICK justinfan${10_000 + Math.floor(Math.random() * 80_000)}`);
      },
      received(frame) {
        for (const text of linesOf(frame)) handle(parseLine(text));
      },
      ping: () => send('PING :streamcrew'),
      notReady: () =>
        isGreeted
          ? new Failure(
              'no_channel',
              `Twitch did not let us join "${channel}", so there is probably no such channel. Check the spelling of TWITCH_CHANNEL.`,
            )
          : new Failure('disconnected', 'Twitch chat did not answer the login.'),
    };
  }

  return followSocket({ url: ircUrl, signal, timeoutMs, converse });
}
