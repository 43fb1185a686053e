// A loopback Twitch: IRC and EventSub over WebSocket, beside the API in stand-in-twitch-api.ts.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';
import { CLIENT_ID, TwitchApi, USERS } from './stand-in-twitch-api.ts';

type Tags = Record<string, string | number>;

export function ircLine(command: string, words: string | undefined, tags: Tags = {}, channel = 'streamer') {
  const all = {
    'badge-info': '',
    badges: '',
    color: '#1E90FF',
    'display-name': 'Viewer',
    emotes: '',
    'first-msg': 0,
    flags: '',
    id: randomUUID(),
    mod: 0,
    'returning-chatter': 0,
    'room-id': USERS.streamer,
    subscriber: 0,
    'tmi-sent-ts': Date.now(),
    turbo: 0,
    'user-id': USERS.viewer,
    'user-type': '',
    ...tags,
  };
  const login = all['display-name'].toLowerCase();
  const source = command === 'PRIVMSG' ? `${login}!${login}@${login}.tmi.twitch.tv` : 'tmi.twitch.tv';
  const tagText = Object.entries(all)
    .map(([name, value]) => `${name}=${String(value).replaceAll(' ', '\\s')}`)
    .join(';');
  return `@${tagText} :${source} ${command} #${channel}${words === undefined ? '' : ` :${words}`}`;
}

export const chatLine = (words: string, tags?: Tags, channel?: string) =>
  ircLine('PRIVMSG', words, tags, channel);

export function chatEvent(words: string, fields: object = {}) {
  return {
    broadcaster_user_id: USERS.streamer,
    broadcaster_user_login: 'streamer',
    chatter_user_id: USERS.viewer,
    chatter_user_login: 'viewer',
    chatter_user_name: 'Viewer',
    message_id: randomUUID(),
    message: { text: words, fragments: [{ type: 'text', text: words, emote: null }] },
    badges: [],
    cheer: null,
    reply: null,
    source_broadcaster_user_id: null,
    ...fields,
  };
}

function frame(type: string, payload: object) {
  return JSON.stringify({
    metadata: { message_id: randomUUID(), message_type: type, message_timestamp: new Date() },
    payload,
  });
}

export class StandInTwitch {
  readonly api = new TwitchApi();
  /** The channel of each IRC socket that has joined one. */
  readonly joined = new Map<WebSocket, string>();
  /** The session id of each EventSub socket. */
  readonly sessions = new Map<WebSocket, string>();
  socketsOpened = 0;
  keepaliveSeconds = 10;
  port = 0;
  readonly #muted = new WeakSet<WebSocket>();
  readonly #server = createServer();
  readonly #sockets = new WebSocketServer({ server: this.#server });

  static async start() {
    const twitch = new StandInTwitch();
    await once(twitch.#server.listen(0, '127.0.0.1'), 'listening');
    twitch.port = (twitch.#server.address() as AddressInfo).port;
    return twitch;
  }

  private constructor() {
    this.#server.on('request', (request, response) => {
      void text(request).then(
        (raw) => {
          const url = new URL(request.url!, 'http://127.0.0.1');
          const body =
            request.headers['content-type'] === 'application/json'
              ? JSON.parse(raw)
              : Object.fromEntries(new URLSearchParams(raw));
          const received = {
            route: `${request.method} ${url.pathname}`,
            query: Object.fromEntries(url.searchParams),
            body,
          };
          const [status, reply] = this.api.answer(received, request.headers);
          response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
        },
        () => response.destroy(),
      );
    });
    this.#sockets.on('connection', (socket, request) => {
      this.socketsOpened += 1;
      socket.on('error', () => {});
      const url = new URL(request.url!, 'http://127.0.0.1');
      if (url.pathname.startsWith('/irc')) this.#serveIrc(socket);
      else this.#serveEventSub(socket, url.searchParams.get('from'));
    });
  }

  get endpoints() {
    const host = `127.0.0.1:${this.port}`;
    return {
      TWITCH_IRC_URL: `ws://${host}/irc`,
      TWITCH_EVENTSUB_URL: `ws://${host}/ws`,
      TWITCH_API_BASE_URL: `http://${host}/helix`,
      TWITCH_AUTH_BASE_URL: `http://${host}/oauth2`,
    };
  }

  /** The four settings of a user who brings a token. */
  credentials(login: keyof typeof USERS = 'streamer', scopes?: string[]) {
    return {
      TWITCH_CLIENT_ID: CLIENT_ID,
      TWITCH_ACCESS_TOKEN: this.api.grant(login, scopes).access_token,
      TWITCH_BOT_USER_ID: USERS[login],
      TWITCH_BROADCASTER_ID: USERS.streamer,
    };
  }

  /** Sends IRC lines in one frame. */
  say(lines: string | string[], channel = 'streamer') {
    const data = `${[lines].flat().join('\r\n')}\r\n`;
    for (const [socket, name] of this.joined) if (name === channel) this.#send(socket, data);
  }

  /** Reaches only the sockets that are subscribed to it. */
  notify(type: string, event: object) {
    for (const [socket, id] of this.sessions) {
      if (this.api.subscriptions.get(id)?.has(type))
        this.#send(socket, frame('notification', { subscription: { type }, event }));
    }
  }

  tellSessions(type: string, payload: object) {
    for (const socket of this.sessions.keys()) this.#send(socket, frame(type, payload));
  }

  askToReconnect() {
    for (const socket of this.joined.keys()) this.#send(socket, ':tmi.twitch.tv RECONNECT\r\n');
    for (const [socket, id] of this.sessions) {
      this.#send(
        socket,
        frame('session_reconnect', {
          session: { id, reconnect_url: `${this.endpoints.TWITCH_EVENTSUB_URL}?from=${id}` },
        }),
      );
    }
  }

  /** The open sockets stay open, and say nothing ever again. */
  goSilent() {
    for (const socket of this.#sockets.clients) this.#muted.add(socket);
  }

  dropSockets() {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  close() {
    this.dropSockets();
    this.#server.close().closeAllConnections();
  }

  #send(socket: WebSocket, data: string) {
    if (!this.#muted.has(socket)) socket.send(data);
  }

  #serveIrc(socket: WebSocket) {
    let nick = '';
    let hasTags = false;
    const send = (...lines: string[]) => this.#send(socket, `${lines.join('\r\n')}\r\n`);
    socket.on('close', () => this.joined.delete(socket));
    socket.on('message', (data: Buffer) => {
      for (const line of data.toString().split('\r\n')) {
        const [command, first = ''] = line.split(' ');
        const last = line.split(' :')[1] ?? line.split(' ').at(-1);
        if (command === 'CAP' && first === 'LS')
          send(':tmi.twitch.tv CAP * LS :twitch.tv/tags twitch.tv/commands');
        if (command === 'CAP' && first === 'REQ') {
          hasTags ||= line.includes('twitch.tv/tags');
          send(`:tmi.twitch.tv CAP * ACK :${last}`);
        }
        if (command === 'PING') send(`:tmi.twitch.tv PONG tmi.twitch.tv :${last}`);
        if (command === 'NICK' && !/^justinfan\d+$/.test(first))
          send(':tmi.twitch.tv NOTICE * :Login authentication failed');
        else if (command === 'NICK') {
          nick = first;
          send(
            ...['001', '002', '003', '004', '375', '372', '376'].map(
              (code) => `:tmi.twitch.tv ${code} ${nick} :-`,
            ),
          );
        }
        if (command === 'JOIN' && first === '#suspended')
          send(`@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE ${first} :Suspended.`);
        // An unknown channel, or a name in capitals, gets silence.
        const roomId = USERS[first.slice(1) as keyof typeof USERS];
        if (command === 'JOIN' && nick && hasTags && roomId) {
          this.joined.set(socket, first.slice(1));
          send(
            `:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN ${first}`,
            `@room-id=${roomId};slow=0 :tmi.twitch.tv ROOMSTATE ${first}`,
          );
        }
      }
    });
  }

  #serveEventSub(socket: WebSocket, previous: string | null) {
    const { subscriptions } = this.api;
    const id = randomUUID();
    subscriptions.set(id, subscriptions.get(previous ?? '') ?? new Set());
    subscriptions.delete(previous ?? '');
    this.sessions.set(socket, id);
    socket.send(
      frame('session_welcome', {
        session: { id, keepalive_timeout_seconds: this.keepaliveSeconds, reconnect_url: null },
      }),
    );
    const keepalive = setInterval(() => {
      if (subscriptions.get(id)?.size === 0) socket.close(4003);
      else this.#send(socket, frame('session_keepalive', {}));
    }, this.keepaliveSeconds * 1000);
    socket.on('message', () => socket.close(4001));
    socket.on('close', () => {
      clearInterval(keepalive);
      this.sessions.delete(socket);
      subscriptions.delete(id);
    });
  }
}
