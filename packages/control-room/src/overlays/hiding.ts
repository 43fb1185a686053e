import type { FeedMessage } from '@streamcrew/chat-hub/feed';
import { textOf } from '../shared/message.ts';
import type { Options } from './options.ts';

const BOT_BADGES = ['bot', 'bot-badge'];
const BOT_NAMES = [
  'botrix',
  'botrixoficial',
  'fossabot',
  'kickbot',
  'kofistreambot',
  'moobot',
  'nightbot',
  'pokemoncommunitygame',
  'restreambot',
  'sery_bot',
  'soundalerts',
  'streamelements',
  'streamlabs',
  'wizebot',
];
const COMMAND = /^\s*![\p{L}\p{N}]/u;

export function hider(options: Options): (message: FeedMessage) => boolean {
  const names = new Set([...options.hide_users, ...(options.hide_bots ? BOT_NAMES : [])].map(plainName));
  return (message) =>
    names.has(plainName(message.authorName)) ||
    (options.hide_bots && BOT_BADGES.some((badge) => message.badges?.includes(badge))) ||
    (options.hide_commands && message.kind === 'message' && COMMAND.test(textOf(message)));
}

function plainName(name: string): string {
  return name.normalize('NFKC').trim().replace(/^@/, '').toLowerCase();
}
