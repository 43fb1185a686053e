import { unescape } from 'node:querystring';
import { Failure, type Settings } from '@streamcrew/safety';

const VIDEO_ID = /^[\w-]{11}$/;
const CHANNEL_ID = /^UC[\w-]{22}$/;
const HANDLE = /^@?([\p{L}\p{M}\p{N}_.·-]{1,30})$/u;
const ADDRESS = /^(?:https?:\/\/)?((?:[a-z]+\.)?(?:youtube\.com|youtu\.be)\/.*)$/i;
const VIDEO_PATH = /^\/(?:live|embed|shorts|video)\/([^/]+)/;

/** What to follow. */
export type Target =
  | { type: 'chat' | 'video' | 'channel'; id: string }
  | { type: 'handle'; id: `@${string}` }
  | { type: 'own'; id?: undefined };

/** The most exact setting wins. */
export function readTarget(settings: Settings): Target {
  const [chat, video, channel] = ['YOUTUBE_LIVE_CHAT_ID', 'YOUTUBE_VIDEO', 'YOUTUBE_CHANNEL'].map((name) =>
    settings.text(name)?.replace(/^["'<]|["'>]$/g, ''),
  );
  if (chat) return fromAddress(chat) ?? { type: 'chat', id: chat };
  if (video)
    return fromAddress(video) ?? asVideo(video) ?? refuse('YOUTUBE_VIDEO', "a video's address or id");
  if (channel)
    return (
      fromAddress(channel) ??
      asChannel(channel) ??
      refuse('YOUTUBE_CHANNEL', 'one handle, as in @NAME, or an address that holds it')
    );
  return { type: 'own' };
}

/** An address says what it is, so it is taken in whichever setting it was pasted. */
function fromAddress(text: string): Target | undefined {
  const rest = ADDRESS.exec(text)?.[1];
  const url = rest && URL.parse(`https://${rest}`);
  if (!url) return undefined;
  const [, first = '', second = ''] = url.pathname.split('/');
  if (first.startsWith('@')) return asChannel(unescape(first));
  if (first === 'channel') return CHANNEL_ID.test(second) ? asChannel(second) : undefined;
  return asVideo(
    url.hostname === 'youtu.be'
      ? first
      : (url.searchParams.get('v') ?? VIDEO_PATH.exec(url.pathname)?.[1] ?? ''),
  );
}

function asVideo(id: string): Target | undefined {
  return VIDEO_ID.test(id) ? { type: 'video', id } : undefined;
}

function asChannel(text: string): Target | undefined {
  if (CHANNEL_ID.test(text)) return { type: 'channel', id: text };
  const handle = HANDLE.exec(text.normalize())?.[1];
  return handle ? { type: 'handle', id: `@${handle}` } : undefined;
}

function refuse(name: string, expected: string): never {
  throw new Failure('bad_setting', `The setting ${name} must be ${expected}.`);
}
