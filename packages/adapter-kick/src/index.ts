import { type Platform, StoredLogin } from '@streamcrew/chat-core';
import { SERVICE } from './service.ts';

const SIGNS_OF_USE = ['KICK_BROADCASTER_ID', 'KICK_ACCESS_TOKEN'];

/** The rest of the package loads only for those who use Kick. */
export const kick: Platform = {
  service: SERVICE,
  setUp: 'For Kick, run `streamcrew login kick`.',
  login: async (environment, say) => (await import('./login.ts')).login(environment, say),

  async adapters(environment) {
    const login = await new StoredLogin(environment, SERVICE).read();
    if (!login && !SIGNS_OF_USE.some((name) => environment.settings.text(name))) return [];
    const { KickAdapter } = await import('./adapter.ts');
    return [new KickAdapter(environment, login)];
  },
};
