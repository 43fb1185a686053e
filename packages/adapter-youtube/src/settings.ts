import { type OAuthApp, tokenSetting } from '@streamcrew/chat-core';
import type { Environment } from '@streamcrew/safety';
import { SERVICE } from './service.ts';

export interface YouTubeSettings {
  accessToken?: string;
  apiKey?: string;
  clientId?: string;
  apiUrl: string;
  dailyUnits: number;
  reserveUnits: number;
  wantedMs: number;
  /** Between two looks for broadcasts and viewers. */
  checkMs: number;
  streams: boolean;
  appOf: (client: { clientId: string }) => OAuthApp;
}

export function readSettings(environment: Environment): YouTubeSettings {
  const { settings } = environment;
  const dailyUnits = settings.integer('YOUTUBE_DAILY_QUOTA', 10_000, { min: 10, max: 1_000_000_000 });
  const app = {
    service: SERVICE,
    authorizeUrl: settings.baseUrl('YOUTUBE_AUTHORIZE_URL', 'https://accounts.google.com/o/oauth2/v2/auth'),
    tokenUrl: settings.baseUrl('YOUTUBE_TOKEN_URL', 'https://oauth2.googleapis.com/token'),
    clientSecret: tokenSetting(environment, 'YOUTUBE_CLIENT_SECRET'),
  };
  return {
    accessToken: tokenSetting(environment, 'YOUTUBE_ACCESS_TOKEN'),
    apiKey: tokenSetting(environment, 'YOUTUBE_API_KEY'),
    clientId: settings.text('YOUTUBE_CLIENT_ID'),
    apiUrl: settings.baseUrl('YOUTUBE_API_BASE_URL', 'https://youtube.googleapis.com/youtube/v3'),
    dailyUnits,
    reserveUnits: settings.integer('YOUTUBE_RESERVE_UNITS', Math.floor(dailyUnits / 10), {
      min: 0,
      max: dailyUnits,
    }),
    wantedMs: settings.integer('YOUTUBE_STREAM_HOURS', 8, { min: 1, max: 24 }) * 3_600_000,
    checkMs: settings.integer('YOUTUBE_CHECK_SECONDS', 90, { min: 1, max: 3600 }) * 1000,
    streams: settings.flag('YOUTUBE_STREAMING', false),
    appOf: ({ clientId }) => ({ ...app, clientId }),
  };
}
