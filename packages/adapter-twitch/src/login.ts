import { setTimeout as sleep } from 'node:timers/promises';
import { StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { postForm, reasonOf, refusal, tokensOf, validate } from './helix/oauth.ts';
import { readSettings, SERVICE } from './settings.ts';

const SCOPES = [
  'user:read:chat',
  'user:write:chat',
  'moderator:manage:banned_users',
  'moderator:manage:chat_messages',
  'moderator:read:followers',
  'channel:read:redemptions',
  'channel:manage:broadcast',
  'clips:edit',
].join(' ');

interface DeviceCode {
  device_code: string;
  user_code: string;
  verification_uri: string;
  interval: number;
  expires_in: number;
}

/** The device-code flow, which Twitch words in its own way. */
export async function login(environment: Environment, say: (line: string) => void): Promise<void> {
  const settings = readSettings(environment.settings);
  const stored = new StoredLogin(environment, SERVICE);
  const clientId = settings.clientId ?? (await stored.read())?.clientId;
  if (!clientId) {
    throw new Failure(
      'bad_setting',
      'Set TWITCH_CLIENT_ID first. Register an application with the client type Public at https://dev.twitch.tv/console/apps to get one.',
    );
  }

  const client = { client_id: clientId, scopes: SCOPES };
  const started = await postForm(`${settings.authUrl}/device`, client);
  if (!started.ok)
    throw new Failure('platform_refused', `${refusal(started).message} Check TWITCH_CLIENT_ID.`);
  const device = started.body as DeviceCode;
  say(`Open ${device.verification_uri} and confirm the code ${device.user_code}.`);

  let pauseMs = device.interval * 1000;
  for (const deadline = Date.now() + device.expires_in * 1000; Date.now() < deadline;) {
    await sleep(pauseMs);
    const reply = await postForm(`${settings.authUrl}/token`, {
      ...client,
      device_code: device.device_code,
      grant_type: 'urn:ietf:params:oauth:grant-type:device_code',
    });
    if (reasonOf(reply) === 'slow_down') pauseMs += 5000;
    if (['authorization_pending', 'slow_down'].includes(reasonOf(reply))) continue;

    const tokens = tokensOf(reply);
    const account = (await validate(settings.authUrl, tokens.accessToken))?.login;
    if (!account)
      throw new Failure('platform_refused', 'Twitch refused the token that it had just given. Try again.');
    await stored.save({ clientId, account, ...tokens });
    say(`Logged in to Twitch as ${account}.`);
    if (settings.accessToken)
      say('TWITCH_ACCESS_TOKEN is set, and is used instead of this login until you remove it.');
    return;
  }
  throw new Failure('timeout', 'The code expired before it was confirmed. Run the command again.');
}
