import { askConsent, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { KickApi, SCOPES } from './api/client.ts';
import { SERVICE } from './service.ts';
import { readSettings, WEBHOOK_PATH } from './settings.ts';

export async function login(environment: Environment, say: (line: string) => void): Promise<void> {
  const settings = readSettings(environment);
  const { clientId, redirectUri } = settings;
  if (!clientId || !settings.appOf({ clientId }).clientSecret) {
    throw new Failure(
      'bad_setting',
      `Set KICK_CLIENT_ID and KICK_CLIENT_SECRET first. Create an app with the redirect URL ${redirectUri} at https://kick.com/settings/developer to get them.`,
    );
  }
  const tokens = await askConsent(settings.appOf({ clientId }), { redirectUri, scopes: SCOPES }, say);
  const user = await new KickApi(environment, { ...settings, accessToken: tokens.accessToken }).me();
  await new StoredLogin(environment, SERVICE).save({
    clientId,
    account: user.name,
    userId: String(user.user_id),
    ...tokens,
  });
  say(`Logged in to Kick as ${user.name}.`);
  say(
    `Chat arrives only through a tunnel to http://127.0.0.1:${settings.webhookPort}${WEBHOOK_PATH}. See docs/kick.md.`,
  );
  if (settings.accessToken)
    say('KICK_ACCESS_TOKEN is set, and is used instead of this login until you remove it.');
}
