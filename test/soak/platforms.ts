import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AtEnd, LoopbackOAuth } from '../support/loopback-service.ts';
import { BROADCASTER, KICK_SCOPES, StandInKick } from '../support/stand-in-kick.ts';
import { CLIENT_ID } from '../support/stand-in-twitch-api.ts';
import { chatEvent, chatLine, StandInTwitch } from '../support/stand-in-twitch.ts';
import { HOST, StandInX } from '../support/stand-in-x.ts';
import { StandInYouTube, WRITE_SCOPE } from '../support/stand-in-youtube.ts';
import { freePort } from '../support/system.ts';
import { chatEvent as xChatEvent, sign } from '../support/x-rig.ts';
import { layWire } from '../support/wire.ts';

export const SERVICES = ['twitch', 'youtube', 'kick', 'x'] as const;
export type Service = (typeof SERVICES)[number];
export const X_CLIENT_SECRET = 'clientsecret';

const NEVER_ISSUED = 'never issued';
const MODERATOR = { chatter_user_id: '2001', badges: [{ set_id: 'moderator', id: '1', info: '' }] };

/** The four stand-ins, each behind a wire, and with a login in `home` that can be renewed. */
export async function startPlatforms(home: string, seed: number, atEnd: AtEnd) {
  const [twitch, youtube, kick, x] = await Promise.all([
    StandInTwitch.start(),
    StandInYouTube.start(atEnd),
    StandInKick.start(atEnd),
    StandInX.start(),
  ]);
  const ports = [twitch.port, ...[youtube, kick, x].map(({ url }) => Number(new URL(url).port))];
  const wires = await Promise.all(ports.map(layWire));
  for (const part of [twitch, x, ...wires]) atEnd(() => part.close());
  youtube.askedMs = 250;
  x.balance = 1e9;

  const { access_token: accessToken, refresh_token: refreshToken } = twitch.api.grant();
  saveLogins(home, {
    twitch: { clientId: CLIENT_ID, accessToken, refreshToken },
    youtube: loginAt(youtube.oauth, [WRITE_SCOPE]),
    kick: { ...loginAt(kick.oauth, KICK_SCOPES), userId: String(BROADCASTER) },
    x: { clientId: 'client', accessToken: x.userToken, refreshToken: x.refreshToken, userId: HOST },
  });

  const xWebhookPort = await freePort();
  const direct = {
    ...twitch.endpoints,
    TWITCH_CHANNEL: 'streamer',
    ...youtube.withClient(),
    YOUTUBE_STREAMING: String(seed % 2 === 0),
    ...kick.withClient(),
    X_API_BASE_URL: x.url,
    X_CLIENT_ID: 'client',
    X_CLIENT_SECRET,
    X_WEBHOOK_PORT: String(xWebhookPort),
    X_BROADCAST_ID: 'live1',
    X_CHAT_WRITE: '1',
    X_STREAM_CREDIT_CAP_USD: '100000',
    X_POLL_INTERVAL_MS: '1000',
  };

  async function deliverToX(serial: number, text: string) {
    const body = JSON.stringify(xChatEvent(String(serial), text));
    const headers = { 'x-twitter-webhooks-signature-oauth2': sign(X_CLIENT_SECRET, body) };
    const address = `http://127.0.0.1:${xWebhookPort}/x/webhook`;
    return fetch(address, { method: 'POST', headers, body }).then(
      ({ status }) => status,
      () => 0,
    );
  }

  const accessTokens = [twitch.api.tokens, youtube.oauth.accessTokens, kick.oauth.accessTokens];
  return {
    wires,
    webhookPorts: [kick.webhookPort, xWebhookPort],
    settings: wires.reduce<Record<string, string>>((settings, wire) => wire.reroute(settings), direct),
    /** A viewer's line, of which `serial` makes the id. A webhook gives its status, or 0 if there was no answer. */
    say: {
      twitch(serial: number, text: string) {
        twitch.notify('channel.chat.message', chatEvent(text, { message_id: `line-${serial}` }));
        twitch.say(chatLine(text, { id: `line-${serial}` }));
      },
      youtube: (_serial: number, text: string) => void youtube.say(text),
      kick: (serial: number, text: string) =>
        kick.say(text, { message_id: `line-${serial}` }, { id: `delivery-${serial}` }),
      x: deliverToX,
    },
    sayAsModerator: (text: string) => twitch.notify('channel.chat.message', chatEvent(text, MODERATOR)),
    /** All that the platforms have accepted from the product. */
    posted: (): string[] => [
      ...twitch.api.posted,
      ...youtube.posted.map(({ text }) => text),
      ...kick.posted.map(({ content }) => content),
      ...x.posted,
    ],
    expireTokens() {
      for (const tokens of accessTokens) tokens.clear();
      x.userToken = NEVER_ISSUED;
    },
    hasFreshTokens: () => accessTokens.every(({ size }) => size > 0) && x.userToken !== NEVER_ISSUED,
  };
}

function loginAt(oauth: LoopbackOAuth, scopes: string[]) {
  const refreshToken = `refresh-${randomUUID()}`;
  oauth.refreshTokens.set(refreshToken, { user: oauth.user, scopes });
  return { clientId: oauth.clientId, accessToken: oauth.issue(scopes), refreshToken };
}

function saveLogins(home: string, logins: Record<Service, object>) {
  mkdirSync(join(home, 'logins'), { recursive: true });
  for (const [service, login] of Object.entries(logins)) {
    const content = JSON.stringify({ version: 1, account: 'streamer', ...login });
    writeFileSync(join(home, 'logins', `${service}.json`), content);
  }
}
