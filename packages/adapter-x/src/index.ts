// Every hub loads this file, so the rest of the package is reached only by import().
import type { Platform } from '@streamcrew/chat-core';

/** Any one of these shows that the user wants X. */
export const X_SETTINGS = ['X_USER_ID', 'X_STREAM_CREDIT_CAP_USD'] as const;

export const x: Platform = {
  service: 'x',
  setUp: 'For X, set X_STREAM_CREDIT_CAP_USD and run `streamcrew login x`.',
  login: async (environment, say) => (await import('./login.ts')).login(environment, say),

  async adapters(environment) {
    if (!X_SETTINGS.some((name) => environment.settings.text(name))) return [];
    return [await (await import('./adapter.ts')).openAdapter(environment)];
  },
};
