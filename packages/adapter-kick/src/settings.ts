import { type OAuthApp, tokenSetting } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { SERVICE } from './service.ts';

export const WEBHOOK_PATH = '/kick/webhook';
const PORTS = { min: 1, max: 65_535 };

export interface KickSettings {
  broadcasterId?: number;
  accessToken?: string;
  clientId?: string;
  webhookPort: number;
  redirectUri: string;
  apiUrl: string;
  appOf: (client: { clientId: string }) => OAuthApp;
}

export function readSettings(environment: Environment): KickSettings {
  const { settings } = environment;
  const broadcaster = settings.text('KICK_BROADCASTER_ID');
  if (broadcaster !== undefined && !isUserId(broadcaster)) {
    throw new Failure(
      'bad_setting',
      "The setting KICK_BROADCASTER_ID must be a numeric user id, not the channel's name. After `streamcrew login kick` it can be left out.",
    );
  }
  const authUrl = settings.baseUrl('KICK_AUTH_BASE_URL', 'https://id.kick.com');
  const app = {
    service: SERVICE,
    authorizeUrl: `${authUrl}/oauth/authorize`,
    tokenUrl: `${authUrl}/oauth/token`,
    clientSecret: tokenSetting(environment, 'KICK_CLIENT_SECRET'),
  };
  return {
    broadcasterId: broadcaster === undefined ? undefined : Number(broadcaster),
    accessToken: tokenSetting(environment, 'KICK_ACCESS_TOKEN'),
    clientId: settings.text('KICK_CLIENT_ID'),
    webhookPort: settings.integer('KICK_WEBHOOK_PORT', 8788, PORTS),
    // Kick's site rewrites 127.0.0.1, and the address then fails to match the registered one.
    redirectUri: `http://localhost:${settings.integer('KICK_LOGIN_PORT', 8790, PORTS)}/kick/callback`,
    apiUrl: settings.baseUrl('KICK_API_BASE_URL', 'https://api.kick.com/public/v1'),
    appOf: ({ clientId }) => ({ ...app, clientId }),
  };
}

export function isUserId(text: string): boolean {
  return /^[1-9]\d{0,14}$/.test(text);
}
