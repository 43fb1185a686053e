import { donationAlerts, streamElements, streamlabs } from '@streamcrew/adapter-donations';
import { kick } from '@streamcrew/adapter-kick';
import { twitch } from '@streamcrew/adapter-twitch';
import { x } from '@streamcrew/adapter-x';
import { youtube } from '@streamcrew/adapter-youtube';
import type { Adapter, Platform } from '@streamcrew/chat-core';
import type { Environment } from '@streamcrew/safety';

/** A new platform needs one entry here. */
export const platforms: readonly Platform[] = [
  twitch,
  youtube,
  kick,
  x,
  streamElements,
  streamlabs,
  donationAlerts,
];

export interface Configured {
  /** The platform's id for its first channel, and `platform:channel` for the others. */
  instanceId: string;
  service: string;
  adapter: Adapter;
}

/** A platform with bad settings gets an adapter that only reports them, so that the rest still run. */
export async function configure(environment: Environment, among = platforms): Promise<Configured[]> {
  const lists = among.map(async (platform) => {
    const { service } = platform;
    const adapters = await platform.adapters(environment).catch((error: unknown): Adapter[] => [
      {
        channel: '',
        notices: () => [],
        read: () => Promise.reject(error),
        probe: () => Promise.reject(error),
      },
    ]);
    return adapters.map((adapter, place) => ({
      instanceId: place === 0 ? service : `${service}:${adapter.channel}`,
      service,
      adapter,
    }));
  });
  return (await Promise.all(lists)).flat();
}

/** Such as `twitch/somechannel`. A channel whose name is not known yet is left out. */
export function channelNames(configured: readonly Configured[]): string[] {
  return configured
    .filter(({ adapter }) => adapter.channel)
    .map(({ service, adapter }) => `${service}/${adapter.channel}`);
}
