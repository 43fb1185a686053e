import { askConsent, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { appOf, DonationAlertsApi, SCOPES, SERVICE } from './api.ts';

export async function login(environment: Environment, say: (line: string) => void): Promise<void> {
  const { settings } = environment;
  const port = settings.integer('DONATIONALERTS_LOGIN_PORT', 8790, { min: 1, max: 65_535 });
  const redirectUri = `http://127.0.0.1:${port}/donationalerts/callback`;
  const app = appOf(environment, settings.text('DONATIONALERTS_CLIENT_ID') ?? '');
  if (!app.clientId || !app.clientSecret) {
    throw new Failure(
      'bad_setting',
      `Set DONATIONALERTS_CLIENT_ID and DONATIONALERTS_CLIENT_SECRET first. Create an app with the redirect URL ${redirectUri} at https://www.donationalerts.com/application/clients to get them.`,
    );
  }
  const tokens = await askConsent(app, { redirectUri, scopes: SCOPES }, say);
  const { name: account } = await new DonationAlertsApi(environment, tokens.accessToken).profile();
  await new StoredLogin(environment, SERVICE).save({ clientId: app.clientId, account, ...tokens });
  say(`Logged in to DonationAlerts as ${account}.`);
  if (settings.text('DONATIONALERTS_ACCESS_TOKEN'))
    say('DONATIONALERTS_ACCESS_TOKEN is set, and is used instead of this login until you remove it.');
}
