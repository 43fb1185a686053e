import { Redactor, Settings } from '@streamcrew/safety';
import { expect, it } from 'vitest';
import { readTarget } from './target.ts';

const targetOf = (variables: Record<string, string>) => readTarget(new Settings([variables], new Redactor()));

it.each([
  ' aB3_-xYz012 ',
  'https://www.youtube.com/watch?feature=share&v=aB3_-xYz012&t=4s',
  '"youtu.be/aB3_-xYz012?si=x"',
  'HTTPS://M.YouTube.com/live/aB3_-xYz012/',
  '<https://studio.youtube.com/video/aB3_-xYz012/livestreaming>',
  'https://www.youtube.com/live_chat?is_popout=1&v=aB3_-xYz012',
])('finds the video in %j', (text) => {
  expect(targetOf({ YOUTUBE_VIDEO: text })).toEqual({ type: 'video', id: 'aB3_-xYz012' });
});

it.each(['café.tv', '@cafe\u0301.tv', 'https://www.youtube.com/@caf%C3%A9.tv/streams?x=1'])(
  'finds the handle in %j',
  (text) => {
    expect(targetOf({ YOUTUBE_CHANNEL: text })).toEqual({ type: 'handle', id: '@café.tv' });
  },
);

it('takes an address for what it is, in any of the settings', () => {
  const id = `UC${'a'.repeat(22)}`;
  expect(targetOf({ YOUTUBE_VIDEO: `youtube.com/channel/${id}` })).toEqual({ type: 'channel', id });
  expect(targetOf({ YOUTUBE_CHANNEL: 'youtu.be/aB3_-xYz012' }).type).toBe('video');
});

it.each(['two words', '@a,@b', 'youtube.com/c/name', 'https://example.com/watch?v=aB3_-xYz012'])(
  'refuses %j',
  (text) => {
    expect(() => targetOf({ YOUTUBE_CHANNEL: text })).toThrow('YOUTUBE_CHANNEL must be');
  },
);
