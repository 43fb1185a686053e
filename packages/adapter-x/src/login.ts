import { rm } from 'node:fs/promises';
import { askConsent, request, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { Api } from './api/client.ts';
import { type Credential, loginPath, oauthApp } from './api/credentials.ts';
import { user, validOf } from './api/wire.ts';
import { SERVICE } from './ids.ts';
import { readOwnProfile } from './reading/own-accounts.ts';
import { readSettings, type XSettings } from './settings.ts';

type Say = (line: string) => void;

/** Logs in the streamer or, with X_REPLY_AS=bot_account, any other account as the one that replies. */
export async function login(environment: Environment, say: Say): Promise<void> {
  const settings = readSettings(environment);
  const storeOf = (account: 'user' | 'botAccount'): StoredLogin =>
    new StoredLogin(environment, SERVICE, loginPath(settings, account));
  const saved = await storeOf('user').read();
  const clientId = settings.clientId ?? saved?.clientId;
  if (!clientId) {
    throw new Failure(
      'bad_setting',
      `Set X_CLIENT_ID first. It is the OAuth 2.0 client id of your app in X's console, whose callback must be ${settings.redirectUri}.`,
    );
  }

  const consent = { redirectUri: settings.redirectUri, scopes: scopesFor(settings) };
  const tokens = await askConsent(oauthApp(settings, clientId), consent, say);
  environment.redactor.remember(tokens.accessToken);
  const fresh: Credential = {
    variable: 'X_CLIENT_ID',
    identity: '',
    send: (call) => call(tokens.accessToken),
  };
  const [me] = validOf(user, (await readOwnProfile(new Api(settings.apiUrl), fresh)).data);
  if (!me) throw new Failure('platform_refused', 'X did not say whose login it is. Try again.');

  const account = me.username ?? me.id;
  const isBot = settings.replyAs === 'bot_account' && me.id !== (settings.userId ?? saved?.userId ?? me.id);
  if (!isBot && settings.userId && settings.userId !== me.id) {
    throw new Failure(
      'bad_setting',
      `That is @${account} (${me.id}), but X_USER_ID is ${settings.userId}. Nothing was saved. Switch accounts on X, or correct the setting.`,
    );
  }
  await storeOf(isBot ? 'botAccount' : 'user').save({ clientId, account, userId: me.id, ...tokens });
  say(`Logged in to X as @${account} (${me.id})${isBot ? ', the account that replies' : ''}.`);
  if (!settings.cap) say('Nothing is read until you set X_STREAM_CREDIT_CAP_USD.');
}

/** Has X revoke the saved logins, and then deletes them. */
export async function logout(environment: Environment, say: Say): Promise<void> {
  const settings = readSettings(environment);
  for (const path of [loginPath(settings, 'user'), loginPath(settings, 'botAccount')]) {
    const saved = await new StoredLogin(environment, SERVICE, path).read();
    if (!saved) continue;
    const { clientId } = saved;
    const basic =
      settings.clientSecret && Buffer.from(`${clientId}:${settings.clientSecret}`).toString('base64');
    const { ok, status } = await request(`${settings.apiUrl}/2/oauth2/revoke`, {
      method: 'POST',
      headers: basic ? { Authorization: `Basic ${basic}` } : {},
      body: new URLSearchParams({
        token: saved.refreshToken || saved.accessToken,
        ...(!basic && { client_id: clientId }),
      }),
    });
    await rm(path);
    if (!ok) say(`X answered ${status}, so also revoke the app under "Apps and sessions" in X's settings.`);
  }
  say('No X login is saved now.');
}

/** Only what the settings call for. */
function scopesFor({ audience, canReply, hasLiveChat, canWriteChat }: XSettings): string[] {
  return [
    'tweet.read',
    'users.read',
    'offline.access',
    audience.followers && 'follows.read',
    canReply && 'tweet.write',
    (hasLiveChat || canWriteChat) && 'broadcast.read',
    canWriteChat && 'broadcast.write',
  ].filter((scope) => scope !== false);
}
