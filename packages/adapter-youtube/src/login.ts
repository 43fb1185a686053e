import { askConsent, StoredLogin } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { DataApi } from './api/client.ts';
import type { Channel } from './api/wire.ts';
import { realClock } from './clock.ts';
import { Ledger } from './quota/ledger.ts';
import { SERVICE } from './service.ts';
import { readSettings } from './settings.ts';

const CONSENT = {
  redirectUri: 'http://127.0.0.1:0/',
  scopes: ['https://www.googleapis.com/auth/youtube.force-ssl'],
  // Without both, Google gives a refresh token only the first time.
  parameters: { access_type: 'offline', prompt: 'consent' },
};

export async function login(environment: Environment, say: (line: string) => void): Promise<void> {
  const settings = readSettings(environment);
  const { clientId } = settings;
  if (!clientId || !settings.appOf({ clientId }).clientSecret) {
    throw new Failure(
      'bad_setting',
      'Set YOUTUBE_CLIENT_ID and YOUTUBE_CLIENT_SECRET first. Create an OAuth client of the type Desktop app at https://console.cloud.google.com/apis/credentials to get them.',
    );
  }
  const tokens = await askConsent(settings.appOf({ clientId }), CONSENT, say);
  const ledger = new Ledger(environment.stateFolder, settings, realClock);
  const api = new DataApi(environment, { ...settings, accessToken: tokens.accessToken }, ledger);
  const [channel] = await api.list<Channel>('/channels', { part: 'snippet', mine: 'true' });
  if (!channel)
    throw new Failure(
      'no_channel',
      'That Google account has no YouTube channel. Log in again, and pick the channel.',
    );

  const account = channel.snippet?.customUrl ?? channel.id;
  await new StoredLogin(environment, SERVICE).save({ clientId, account, userId: channel.id, ...tokens });
  say(`Logged in to YouTube as ${account}.`);
  if (settings.accessToken)
    say('YOUTUBE_ACCESS_TOKEN is set, and is used instead of this login until you remove it.');
}
