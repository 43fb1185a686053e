import { type Platform, StoredLogin } from '@streamcrew/chat-core';
import { SERVICE } from './service.ts';

const SIGNS_OF_USE = [
  'YOUTUBE_ACCESS_TOKEN',
  'YOUTUBE_API_KEY',
  'YOUTUBE_LIVE_CHAT_ID',
  'YOUTUBE_VIDEO',
  'YOUTUBE_CHANNEL',
];

/** The rest of the package loads only for those who use YouTube. */
export const youtube: Platform = {
  service: SERVICE,
  setUp: 'For YouTube, set YOUTUBE_API_KEY and YOUTUBE_CHANNEL, or run `streamcrew login youtube`.',
  login: async (environment, say) => (await import('./login.ts')).login(environment, say),

  async adapters(environment) {
    const login = await new StoredLogin(environment, SERVICE).read();
    if (!login && !SIGNS_OF_USE.some((name) => environment.settings.text(name))) return [];
    const { YouTubeAdapter } = await import('./adapter.ts');
    return [new YouTubeAdapter(environment, login)];
  },
};
