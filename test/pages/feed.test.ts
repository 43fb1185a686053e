import { once } from 'node:events';
import { expect, it } from 'vitest';
import { untilSeen } from '../support/chat-rig.ts';
import { serve } from '../support/loopback-service.ts';
import { ban, by, overlayRig } from '../support/overlay-rig.ts';
import { chatLine } from '../support/stand-in-twitch.ts';
import { httpClient } from '../support/started.ts';

const words = (messages: any[]) => messages.map(({ parts }) => parts[0]);
const lines = (count: number, tags = {}) =>
  Array.from({ length: count }, (_, n) => chatLine(`line ${n}`, { id: `m${n}`, ...tags }));

it('gives the overlay token what is on screen, and no tool, history or id', async () => {
  const { twitch, connect, openFeed, access, port } = await overlayRig();
  const server = await connect();
  twitch.say(lines(400));
  await untilSeen(server, 'line 399');

  const overlay = await openFeed();
  const operator = await openFeed(access.token);
  expect(words(overlay.all('messages'))).toEqual(Array.from({ length: 50 }, (_, n) => `line ${350 + n}`));
  expect(JSON.stringify(overlay.updates)).not.toMatch(/twitch_|connections/);
  expect(operator.all('messages')).toHaveLength(300);
  expect(operator.all('messages').at(-1)).toMatchObject({ id: 'twitch_m399', authorId: 'twitch_1003' });
  expect(operator.all('connections')).toMatchObject([{ connectionState: 'connected', viewers: null }]);

  await server.call('edit_message', { id: 'twitch_m0', text: 'an old line, edited' });
  await server.call('delete_messages', { ids: ['twitch_m1', 'twitch_m399'] });
  await expect.poll(() => operator.all('amendedIds')).toEqual(['twitch_m0', 'twitch_m1', 'twitch_m399']);
  await expect.poll(() => overlay.all('removed')).toContain(400);
  expect(words((await openFeed()).all('messages'))[0], 'no older line moves up').toBe('line 350');

  const origin = `http://127.0.0.1:${port}`;
  const asked = { name: 'get_messages', arguments: {} };
  expect((await httpClient(origin, access.token).post('tools/call', asked)).status).toBe(200);
  expect((await httpClient(origin, access.overlayToken).post('tools/call', asked)).status).toBe(401);
  expect((await fetch(`${origin}/enter?key=${access.overlayToken}`)).status).toBe(401);
  await expect(openFeed('wrong')).rejects.toThrow('401');
  overlay.socket.send('{"history":true}');
  await once(overlay.socket, 'close');

  const policy = async (path: string) => (await fetch(origin + path)).headers.get('content-security-policy');
  expect(await policy('/overlay/chat')).toMatch(/^default-src 'none'.*frame-ancestors file:$/);
  expect(await policy('/overlay/chat')).not.toContain('unsafe');
  for (const path of ['/overlay/chats', '/assets/..%2f..%2f..%2fpackage.json', '/assets/none.js'])
    expect((await fetch(origin + path)).status).toBe(404);
});

it('hides secrets, raises alerts only for what happens here and now, and resets after a large ban', async () => {
  const { twitch, connect, openFeed, access } = await overlayRig();
  await connect({ TWITCH_CHANNEL: 'streamer', OBS_STREAM_KEY: 'live_123_abcdef' });
  const overlay = await openFeed();
  twitch.say([
    chatLine(`live_123_abcdef ${access.token}`, by('live_123_abcdef', 7)),
    chatLine('from yesterday', { historical: 1, 'tmi-sent-ts': Date.now() - 86_400_000 }),
    chatLine('replayed', { bits: 1, historical: 1 }),
    chatLine('for a partner', { bits: 2, 'source-room-id': 9 }),
    chatLine('for us', { bits: 3 }),
  ]);
  await expect.poll(() => words(overlay.all('alerts'))).toEqual(['for us']);
  expect(words(overlay.all('messages'))).toEqual([
    '[redacted] [redacted]',
    'replayed',
    'for a partner',
    'for us',
  ]);
  expect(overlay.all('messages')[0].authorName).toBe('[redacted]');
  expect((await openFeed()).all('alerts')).toEqual([]);

  twitch.say([...lines(2500, by('Spammer', 8)), ban(8), chatLine('after')]);
  await expect.poll(() => words(overlay.all('messages'))).toContain('after');
  expect(
    JSON.stringify(overlay.updates.slice(overlay.updates.findLastIndex(({ reset }) => reset))),
  ).not.toContain('Spammer');
});

it('caps its sockets for each role, and drops a reader that has stopped', async () => {
  const { connect, openFeed, access } = await overlayRig();
  const server = await connect();
  const overlays = await Promise.all(Array.from({ length: 64 }, () => openFeed()));
  expect(overlays.every(({ updates }) => updates.length === 1)).toBe(true);
  expect((await openFeed()).updates).toEqual([]);
  const [stalled, reading] = [await openFeed(access.token), await openFeed(access.token)];
  for (const { socket } of overlays) socket.terminate();

  // Each change of the selection sends all 50 featured messages: 600 kB.
  const contents = [{ type: 'text', data: { text: '語'.repeat(4000) } }];
  const events = Array.from({ length: 50 }, () => ({ contents }));
  const { addedMessages: select } = await server.call('send_message', { events });
  stalled.socket.pause();
  for (let round = 0; round < 24; round++) {
    const told = once(reading.socket, 'message');
    await server.call('select_messages', { select });
    await told;
  }
  stalled.socket.resume();
  await once(stalled.socket, 'close');
  expect(reading.socket.readyState).toBe(reading.socket.OPEN);
});

it('draws BTTV, FFZ and 7TV emotes once they are asked for, and survives one that is down', async () => {
  const ffz = (id: number, name: string, urls: object) => ({ emoticons: [{ id, name, urls }] });
  const answers: Record<string, unknown> = {
    '/bttv/cached/emotes/global': [
      { id: 'b1', code: 'Shared' },
      { id: '../x', code: 'Odd' },
    ],
    '/bttv/cached/users/twitch/1001': { channelEmotes: [{ id: 'b2', code: 'Mine' }], sharedEmotes: [] },
    '/ffz/set/global': { default_sets: [3], sets: { 3: ffz(1, 'Small', { 1: '' }), 4: ffz(2, 'Paid', {}) } },
    '/ffz/room/id/1001': { sets: { 9: ffz(5, 'Shared', { 1: 'https://a.test', 2: 'https://a.test' }) } },
    '/7tv/users/twitch/1001': { emote_set: { emotes: [{ id: 's1', name: 'Seven' }] } },
  };
  const asked: string[] = [];
  const { url } = await serve(({ route }) => {
    asked.push(route);
    const answer = answers[route.replace('GET ', '')];
    return answer ? [200, answer] : [503, {}];
  });
  const env = {
    TWITCH_CHANNEL: 'streamer',
    BTTV_API_BASE_URL: `${url}/bttv`,
    FFZ_API_BASE_URL: `${url}/ffz`,
    SEVENTV_API_BASE_URL: `${url}/7tv`,
  };
  const { twitch, connect, openFeed } = await overlayRig();
  const plain = await connect(env);
  const before = await openFeed();
  twitch.say(chatLine('Shared Mine Small Seven Paid Odd constructor'));
  await expect.poll(() => before.all('messages')).toHaveLength(1);
  await plain.close();
  expect(asked).toEqual([]);

  const server = await connect({ ...env, CHAT_EMOTES: 'BTTV, ffz 7TV' });
  const feed = await openFeed();
  const drawn = () =>
    feed
      .all('messages')
      .at(-1)
      .parts.filter((part: unknown) => part !== ' ');
  await expect
    .poll(drawn)
    .toEqual([
      { code: 'Shared', set: 'ffz', url: 'https://cdn.frankerfacez.com/emote/5/2' },
      { code: 'Mine', set: 'bttv', url: 'https://cdn.betterttv.net/emote/b2/2x' },
      { code: 'Small', set: 'ffz', url: 'https://cdn.frankerfacez.com/emote/1/1' },
      { code: 'Seven', set: '7tv', url: 'https://cdn.7tv.app/emote/s1/2x.webp' },
      ' Paid Odd constructor',
    ]);
  expect(asked).toHaveLength(6);
  expect(JSON.stringify(await server.call('read_logs'))).toContain('7tv sent no list of emotes (status 503)');
});
