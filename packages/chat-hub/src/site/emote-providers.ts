import * as z from 'zod';
import type { EmoteSet } from './feed-types.ts';

/** `isSmall` where the service has only the smallest picture. */
type Listed = { id: string; code: string; isSmall?: boolean }[];

export interface Source {
  path: string;
  answer: z.ZodType<Listed>;
}

export interface Provider {
  set: Exclude<EmoteSet, 'platform'>;
  setting: string;
  api: string;
  global: Source;
  channel(twitchId: string): Source;
  /** Built from the id, so that an answer cannot point a page anywhere else. */
  image(id: string, isSmall?: boolean): string;
}

const named = z
  .array(z.object({ id: z.string(), name: z.string() }))
  .transform((emotes) => emotes.map(({ id, name }) => ({ id, code: name })));
const bttvList = z.array(z.object({ id: z.string(), code: z.string() }));
const ffzList = z
  .array(z.object({ id: z.number(), name: z.string(), urls: z.record(z.string(), z.unknown()) }))
  .transform((emotes) =>
    emotes.map(({ id, name, urls }) => ({ id: String(id), code: name, isSmall: !urls[2] })),
  );
const ffzSets = z.record(z.string(), z.object({ emoticons: ffzList }));
const sevenTvSet = z.object({ emotes: named.nullish() }).transform(({ emotes }) => emotes ?? []);

/** Where two have the same code, the later one wins. */
export const PROVIDERS: readonly Provider[] = [
  {
    set: 'ffz',
    setting: 'FFZ_API_BASE_URL',
    api: 'https://api.frankerfacez.com/v1',
    global: {
      path: '/set/global',
      answer: z
        .object({ default_sets: z.array(z.number()), sets: ffzSets })
        .transform(({ default_sets: ids, sets }) => ids.flatMap((id) => sets[id]?.emoticons ?? [])),
    },
    channel: (twitchId) => ({
      path: `/room/id/${twitchId}`,
      answer: z
        .object({ sets: ffzSets })
        .transform(({ sets }) => Object.values(sets).flatMap(({ emoticons }) => emoticons)),
    }),
    image: (id, isSmall) => `https://cdn.frankerfacez.com/emote/${id}/${isSmall ? 1 : 2}`,
  },
  {
    set: 'bttv',
    setting: 'BTTV_API_BASE_URL',
    api: 'https://api.betterttv.net/3',
    global: { path: '/cached/emotes/global', answer: bttvList },
    channel: (twitchId) => ({
      path: `/cached/users/twitch/${twitchId}`,
      answer: z
        .object({ channelEmotes: bttvList, sharedEmotes: bttvList })
        .transform(({ channelEmotes, sharedEmotes }) => [...sharedEmotes, ...channelEmotes]),
    }),
    image: (id) => `https://cdn.betterttv.net/emote/${id}/2x`,
  },
  {
    set: '7tv',
    setting: 'SEVENTV_API_BASE_URL',
    api: 'https://7tv.io/v3',
    global: { path: '/emote-sets/global', answer: sevenTvSet },
    channel: (twitchId) => ({
      path: `/users/twitch/${twitchId}`,
      answer: z.object({ emote_set: sevenTvSet.nullish() }).transform(({ emote_set: set }) => set ?? []),
    }),
    image: (id) => `https://cdn.7tv.app/emote/${id}/2x.webp`,
  },
];
