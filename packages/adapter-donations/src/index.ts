// Each service's code loads only for those who use it.
import { type Platform, StoredLogin } from '@streamcrew/chat-core';

export const streamElements: Platform = {
  service: 'streamelements',
  setUp: 'For StreamElements, set STREAMELEMENTS_JWT_TOKEN.',
  async adapters(environment) {
    if (!environment.settings.text('STREAMELEMENTS_JWT_TOKEN')) return [];
    return [(await import('./streamelements.ts')).adapterFor(environment)];
  },
};

export const streamlabs: Platform = {
  service: 'streamlabs',
  setUp: 'For Streamlabs, set STREAMLABS_SOCKET_TOKEN.',
  async adapters(environment) {
    if (!environment.settings.text('STREAMLABS_SOCKET_TOKEN')) return [];
    return [(await import('./streamlabs.ts')).adapterFor(environment)];
  },
};

export const donationAlerts: Platform = {
  service: 'donationalerts',
  setUp: 'For DonationAlerts, run `streamcrew login donationalerts`.',
  login: async (environment, say) => (await import('./donationalerts/login.ts')).login(environment, say),
  async adapters(environment) {
    const isUsed =
      environment.settings.text('DONATIONALERTS_ACCESS_TOKEN') ??
      (await new StoredLogin(environment, 'donationalerts').read());
    return isUsed ? [(await import('./donationalerts/read.ts')).adapterFor(environment)] : [];
  },
};
