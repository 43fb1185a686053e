import { Bearer, type Login, type OAuthApp, type Reply, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure, messageOf, withLock } from '@streamcrew/safety';
import { SERVICE } from '../ids.ts';
import type { XSettings } from '../settings.ts';

/** One token, by the part that it plays. */
export interface Credential {
  /** The setting to name when X refuses it. */
  variable: string;
  /** Known after a login. */
  userId?: string;
  /** Differs between accounts, and outlasts a refresh. It may be a secret. */
  identity: string;
  send(call: (token: string) => Promise<Reply>): Promise<Reply>;
}

export interface Credentials {
  user?: Credential;
  app?: Credential;
  chatBot?: Credential;
  botAccount?: Credential;
  /** The user's, or else the app's. */
  reading?: Credential;
}

export function oauthApp(settings: XSettings, clientId: string): OAuthApp {
  const { authorizeUrl, apiUrl, clientSecret } = settings;
  const tokenUrl = `${apiUrl}/2/oauth2/token`;
  return { service: SERVICE, authorizeUrl, tokenUrl, clientId, clientSecret, usesBasicAuth: true };
}

/** One file for each account. */
export function loginPath({ tokenFile }: XSettings, account: 'user' | 'botAccount'): string {
  return account === 'user' ? tokenFile : tokenFile.replace(/(\.json)?$/, '-bot.json');
}

export async function readCredentials(environment: Environment, settings: XSettings): Promise<Credentials> {
  const { tokens } = settings;
  const ofAccount = async (
    account: 'user' | 'botAccount',
    variable: string,
  ): Promise<Credential | undefined> => {
    const path = loginPath(settings, account);
    const stored = new StoredLogin(environment, SERVICE, path);
    if (account === 'user' && tokens.refresh) await withLock(`${path}.first`, () => adopt(stored, settings));
    const login = await stored.read();
    return login ? renewable(variable, stored, login, settings) : fixed(variable, tokens[account]);
  };
  const user = await ofAccount('user', 'X_USER_ACCESS_TOKEN');
  const app = fixed('X_BEARER_TOKEN', tokens.app);
  return {
    user,
    app,
    chatBot: fixed('X_BOT_TOKEN', tokens.chatBot),
    botAccount: await ofAccount('botAccount', 'X_BOT_USER_ACCESS_TOKEN'),
    reading: user ?? app,
  };
}

/** A refresh token may work only once, so the settings' pair becomes the saved one, which then outranks it. */
async function adopt(stored: StoredLogin, { clientId, tokens }: XSettings): Promise<void> {
  if (await stored.read()) return;
  if (!clientId) throw new Failure('bad_setting', 'X_REFRESH_TOKEN needs X_CLIENT_ID.');
  await stored.save({
    clientId,
    account: '',
    accessToken: tokens.user ?? '',
    refreshToken: tokens.refresh ?? '',
    expiresAt: tokens.user ? undefined : 0,
  });
}

function fixed(variable: string, token: string | undefined): Credential | undefined {
  return token === undefined ? undefined : { variable, identity: token, send: (call) => call(token) };
}

function renewable(variable: string, stored: StoredLogin, login: Login, settings: XSettings): Credential {
  const bearer = new Bearer(stored, ({ clientId }) => oauthApp(settings, clientId));
  return {
    variable,
    userId: login.userId,
    identity: login.userId ?? variable,
    async send(call) {
      try {
        const token = await bearer.token();
        if (!token) throw new Failure('login_needed', 'It was removed. Run `streamcrew login x`.');
        return await bearer.send(token, call);
      } catch (error) {
        if (errorCode(error) !== 'login_needed') throw error;
        throw new Failure(
          'login_needed',
          `The saved X login, which outranks ${variable}, no longer works. ${messageOf(error)}`,
        );
      }
    },
  };
}
