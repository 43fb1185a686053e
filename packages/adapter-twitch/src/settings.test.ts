import { expect, it } from 'vitest';
import { parseChannels } from './settings.ts';

it.each([
  'Some_One',
  '#some_one',
  '@some_one',
  '"some_one"',
  'twitch.tv/some_one/',
  'https://m.twitch.tv/Some_One?sr=a',
  'some_one, SOME_ONE,',
  'https://www.twitch.tv/popout/some_one/chat',
  'https://www.twitch.tv/moderator/some_one',
  'https://dashboard.twitch.tv/u/some_one/home',
])('reads %s as a channel', (text) => {
  expect(parseChannels(text)).toEqual(['some_one']);
});

it.each([
  'some one',
  'a\r\nJOIN #b',
  'https://www.twitch.tv/videos/123',
  'https://clips.twitch.tv/Slug',
  'https://example.test/a',
  '#',
])('refuses %j', (text) => {
  expect(() => parseChannels(text)).toThrow('TWITCH_CHANNEL');
});
