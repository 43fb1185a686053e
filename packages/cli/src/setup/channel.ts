import { parseChannels } from '@streamcrew/adapter-twitch';
import { readTarget } from '@streamcrew/adapter-youtube/target';
import { Failure, Settings } from '@streamcrew/safety';

const SITE = /^(?:https?:\/\/)?(?:[a-z]+\.)?(youtube|youtu|kick|x|twitter)\.(?:com|be)\b/i;

/** The setting for a channel as it was typed. A bare name is Twitch's, where reading needs no account. */
export function channelSetting(typed: string): Record<string, string> {
  const text = typed.trim().replace(/^["'<]|["'>]$/g, '');
  const site = SITE.exec(text)?.[1]?.toLowerCase();
  if (site === 'kick') throw badChannel('Kick is set up by `streamcrew login kick`: see docs/kick.md.');
  if (site === 'x' || site === 'twitter')
    throw badChannel('X is set up by `streamcrew login x`: see docs/x.md.');
  return site ? { YOUTUBE_CHANNEL: youTubeChannel(text) } : { TWITCH_CHANNEL: twitchChannels(text) };
}

function twitchChannels(text: string): string {
  const names = unlessRefused(() => parseChannels(text));
  if (names?.length) return names.join(',');
  throw badChannel(
    'That is not a channel. Give a Twitch name, or an address such as twitch.tv/NAME or youtube.com/@NAME.',
  );
}

function youTubeChannel(text: string): string {
  const target = unlessRefused(() => readTarget(new Settings([{ YOUTUBE_CHANNEL: text }])));
  if (target?.type === 'handle' || target?.type === 'channel') return target.id;
  throw badChannel("That is not a YouTube channel's address. It looks like youtube.com/@NAME.");
}

/** The adapters' refusals speak of settings, which the person at this question has not met. */
function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function badChannel(message: string): Failure {
  return new Failure('bad_channel', message);
}
