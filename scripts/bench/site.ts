import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { StandInTwitch } from '../../test/support/stand-in-twitch.ts';
import { HOST, StandInX, TOKENS } from '../../test/support/stand-in-x.ts';
import { eventually, freePort } from '../../test/support/system.ts';
import type { Caller } from './stdio-probe.ts';

export type Env = Record<string, string>;

/** What the processes of one user share: a state folder, a port and logins to Twitch and X. */
export interface Site {
  home: string;
  env: Env;
  twitch: StandInTwitch;
  x: StandInX;
  close(): void;
}

/** The camera is simulated, and OBS is closed unless `settings` name one. */
export async function openSite(parent: string, settings: Env = {}): Promise<Site> {
  const home = mkdtempSync(join(parent, 'site-'));
  const [twitch, x] = [await StandInTwitch.start(), await StandInX.start()];
  twitch.api.stream = { viewer_count: 120, started_at: new Date(Date.now() - 43_200_000).toISOString() };
  const env = {
    PATH: process.env.PATH ?? '',
    HOME: home,
    STREAMCREW_HOME: home,
    CHAT_PORT: String(await freePort()),
    CHAT_TOKEN: 'benchmark-token',
    CHAT_READ_ONLY: 'false',
    OBS_WS_URL: `ws://127.0.0.1:${await freePort()}`,
    OBSBOT_SIMULATE: 'true',
    ...twitch.endpoints,
    ...twitch.credentials(),
    X_API_BASE_URL: x.url,
    X_AUTHORIZE_URL: `${x.url}/i/oauth2/authorize`,
    X_WEBHOOK_PORT: String(await freePort()),
    X_DRAFT_DIR: join(home, 'drafts'),
    X_USER_ID: HOST,
    X_USER_ACCESS_TOKEN: TOKENS.user,
    X_STREAM_CREDIT_CAP_USD: '5',
    ...settings,
  };
  return {
    home,
    env,
    twitch,
    x,
    close() {
      twitch.close();
      x.close();
    },
  };
}

export async function untilConnected(caller: Caller): Promise<void> {
  await eventually('chat to connect', async () => {
    const state = await caller.call('get_state');
    const { services } = JSON.parse(state) as { services: { connectionState: string }[] };
    if (services.some(({ connectionState }) => connectionState !== 'connected')) throw new Error(state);
    return services.length;
  });
}
