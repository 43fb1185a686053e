import type { Platform } from '@streamcrew/chat-core';
import { TwitchAdapter } from './adapter.ts';
import { Account } from './helix/account.ts';
import { Helix } from './helix/client.ts';
import { login } from './login.ts';
import { readSettings, SERVICE } from './settings.ts';

export { parseChannels } from './settings.ts';

export const twitch: Platform = {
  service: SERVICE,
  setUp: "For Twitch, set TWITCH_CHANNEL to the channel's name.",
  login,

  async adapters(environment) {
    const settings = readSettings(environment.settings);
    const { channels, broadcasterId: id, accessToken } = settings;
    const account = new Account(environment, settings);
    const helix = new Helix(settings.apiUrl, account);

    const [first, ...others] = channels;
    const name = first ?? (id || accessToken ? undefined : await account.storedName());
    if (!name && !id && !accessToken) return [];
    return [
      { name, id, usesEventSub: true },
      ...others.map((other) => ({ name: other, usesEventSub: false })),
    ].map((options) => new TwitchAdapter(settings, helix, environment.stateFolder, options));
  },
};
