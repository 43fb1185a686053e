import { type Environment, Failure } from '@streamcrew/safety';
import { Api } from './api/client.ts';
import { type Credentials, readCredentials } from './api/credentials.ts';
import { Broadcasts } from './reading/broadcasts.ts';
import type { Stream } from './reading/item.ts';
import { readSettings, type XSettings } from './settings.ts';
import { Ledger } from './spend/ledger.ts';
import { StateFile } from './state.ts';
import { Voice } from './voice.ts';

/** What reading and writing share in one process. Opening it does not touch the network. */
export interface Session {
  environment: Environment;
  settings: XSettings;
  /** The streamer's. Empty if neither a setting nor a login gives it. */
  userId: string;
  credentials: Credentials;
  api: Api;
  ledger: Ledger;
  state: StateFile;
  voice: Voice;
  broadcasts: Broadcasts;
}

export async function openSession(
  environment: Environment,
  overrides: Partial<XSettings> = {},
): Promise<Session> {
  const settings = { ...readSettings(environment), ...overrides };
  const credentials = await readCredentials(environment, settings);
  const loggedInAs = credentials.user?.userId;
  if (settings.userId && loggedInAs && settings.userId !== loggedInAs) {
    throw new Failure(
      'bad_setting',
      `X_USER_ID is not the id of the saved login (${loggedInAs}). Correct it, or run \`streamcrew login x\`.`,
    );
  }
  const voice = new Voice(environment.redactor);
  const api = new Api(settings.apiUrl);
  return {
    environment,
    settings,
    userId: settings.userId ?? loggedInAs ?? '',
    credentials,
    api,
    ledger: new Ledger(settings),
    state: new StateFile(settings.stateFile, voice),
    voice,
    broadcasts: new Broadcasts(settings, api, credentials.user, voice),
  };
}

export function streamOf({ userId, settings: { livePostId, hashtag } }: Session): Stream {
  return { userId, livePostId, hashtag };
}

/** Names all that a reader lacks, together. */
export function requireReaderSettings({ settings, userId, credentials }: Session): void {
  const { followers, subscribers } = settings.audience;
  const needsToken = settings.readMode === 'api' || followers || subscribers;
  const missing = [
    !userId && 'X_USER_ID',
    !settings.cap && 'X_STREAM_CREDIT_CAP_USD',
    needsToken &&
      !credentials.reading &&
      'X_USER_ACCESS_TOKEN or X_BEARER_TOKEN (or run `streamcrew login x`)',
    settings.usesActivityStream && !credentials.app && 'X_BEARER_TOKEN (for X_ACTIVITY_STREAM)',
  ].filter(Boolean);
  if (missing.length > 0) throw new Failure('bad_setting', `To read X, set ${missing.join('; ')}.`);
}
