import { Failure, type Settings } from '@streamcrew/safety';

export const SERVICE = 'twitch';
export const LOGIN_NAME = /^[a-z0-9_]{1,25}$/;
/** Twitch allows 20 joins in ten seconds. */
const MOST_CHANNELS = 20;
const CHANNEL_URL =
  /^(?:https?:\/\/)?(?:[a-z]+\.)?twitch\.tv\/(?:(?:popout\/)?(?:moderator|u)\/|popout\/|embed\/)?([^/?#]*)/;
const NOT_CHANNELS = new Set(['videos', 'directory', 'settings']);

export interface TwitchSettings {
  channels: string[];
  clientId?: string;
  accessToken?: string;
  botUserId?: string;
  broadcasterId?: string;
  ircUrl: string;
  eventSubUrl: string;
  apiUrl: string;
  authUrl: string;
  timeoutMs: number;
}

export function readSettings(settings: Settings): TwitchSettings {
  const socket = (name: string): string | undefined => settings.url(name, ['wss', 'ws'])?.href;

  const userId = (name: string): string | undefined => {
    const id = settings.text(name);
    if (id === undefined || /^\d+$/.test(id)) return id;
    throw new Failure(
      'bad_setting',
      `The setting ${name} must be a numeric user id. It can also be left out.`,
    );
  };
  return {
    channels: parseChannels(settings.text('TWITCH_CHANNEL') ?? ''),
    clientId: settings.text('TWITCH_CLIENT_ID'),
    accessToken: settings.text('TWITCH_ACCESS_TOKEN')?.replace(/^(oauth:|bearer )/i, ''),
    botUserId: userId('TWITCH_BOT_USER_ID'),
    broadcasterId: userId('TWITCH_BROADCASTER_ID'),
    ircUrl: socket('TWITCH_IRC_URL') ?? 'wss://irc-ws.chat.twitch.tv:443',
    eventSubUrl: socket('TWITCH_EVENTSUB_URL') ?? 'wss://eventsub.wss.twitch.tv/ws',
    apiUrl: settings.baseUrl('TWITCH_API_BASE_URL', 'https://api.twitch.tv/helix'),
    authUrl: settings.baseUrl('TWITCH_AUTH_BASE_URL', 'https://id.twitch.tv/oauth2'),
    timeoutMs: settings.integer('TWITCH_TIMEOUT_SECONDS', 10, { min: 1, max: 300 }) * 1000,
  };
}

/** Names, `#names` or pasted addresses, with commas between. A space alone could be a typing slip in one name. */
export function parseChannels(text: string): string[] {
  const entries = text
    .toLowerCase()
    .split(/[,;]/)
    .map((entry) => entry.trim().replace(/^["']|["']$/g, ''))
    .filter(Boolean);
  const names = entries.map((entry) => {
    const fromUrl = CHANNEL_URL.exec(entry)?.[1];
    const name = fromUrl ?? entry.replace(/^[#@]/, '');
    if (LOGIN_NAME.test(name) && !NOT_CHANNELS.has(fromUrl ?? '') && !entry.includes('clips.twitch.tv'))
      return name;
    throw new Failure(
      'bad_setting',
      "The setting TWITCH_CHANNEL must be a channel's name or address, as in twitch.tv/NAME. Put commas between several.",
    );
  });
  if (names.length > MOST_CHANNELS)
    throw new Failure(
      'bad_setting',
      `The setting TWITCH_CHANNEL can name ${MOST_CHANNELS} channels at most.`,
    );
  return [...new Set(names)];
}
