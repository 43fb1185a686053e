import { expect, it, vi } from 'vitest';
import { chatRig, texts, untilConnected, untilSeen } from '../support/chat-rig.ts';
import { chatEvent, chatLine } from '../support/stand-in-twitch.ts';

async function loggedIn(env: Record<string, string> = {}) {
  const rig = await chatRig();
  const settings = { ...rig.twitch.credentials(), ...env };
  return { ...rig, settings, api: rig.twitch.api, server: await rig.connect(settings) };
}

it('previews exactly what it sends, fits the length, and reports a drop', async () => {
  const { server, api } = await loggedIn({ TWITCH_CHANNEL: 'streamer,neighbour' });
  const args = { text: `/ban x\n${'😀'.repeat(600)}` };
  const { requests } = await server.call('platform_send', args);
  expect(await server.act('platform_send', args)).toMatchObject({
    ok: true,
    results: [{ channel: 'streamer', shortened: true }],
  });
  expect(requests.map(({ body }: any) => body)).toEqual([
    api.received.findLast(({ route }) => route.endsWith('/chat/messages'))!.body,
  ]);
  expect(api.posted).toEqual([expect.stringMatching(/^\[bot\] \/ban x 😀+… I'm a bot\.$/u)]);

  api.dropReason = { code: 'msg_rejected', message: 'Held by AutoMod.' };
  expect(await server.fail('platform_send', { text: 'x', dry_run: false })).toMatchObject({
    error: expect.stringContaining('Held by AutoMod.'),
    results: [{ ok: false, dropReason: 'msg_rejected' }],
  });
});

it('keeps the 21st send in 30 s off the network, across processes and a takeover', async () => {
  const { server, api, connect, settings } = await loggedIn();
  const other = await connect(settings);
  const results = await Promise.all(
    Array.from({ length: 21 }, (_, n) =>
      [server, other][n % 2]!.raw('platform_send', { text: `n${n}`, dry_run: false }),
    ),
  );
  expect(results.filter(({ isError }) => isError)).toHaveLength(1);
  process.kill(server.pid, 'SIGKILL');
  await untilConnected(other);
  expect((await other.fail('platform_send', { text: 'x', dry_run: false })).results).toMatchObject([
    { dropReason: 'local_rate_limit' },
  ]);
  expect(api.count('POST /helix/chat/messages')).toBe(20);
});

it('moderates, and never turns a missing field into a ban or a cleared chat', async () => {
  const { server, api, twitch } = await loggedIn({ CHAT_READ_ONLY: 'false' });
  for (const id of ['a', 'b']) twitch.notify('channel.chat.message', chatEvent(id, { message_id: id }));
  await untilSeen(server, 'b');
  const contents = [{ type: 'text', data: { text: 'added' } }];
  await server.call('send_message', {
    events: { id: 'twitch_fake', author: { id: 'twitch_1004', serviceId: 'twitch' }, contents },
  });

  for (const args of [
    { action: 'timeout', userName: 'viewer' },
    ...[0, '', null, 2e6].map((durationSec) => ({ action: 'timeout', userName: 'viewer', durationSec })),
    { action: 'ban', userName: 'viewer', durationSec: 60 },
    { action: 'ban' },
    { action: 'ban', userName: 'nobody_here' },
    { action: 'ban', userName: 'viewer', userId: 'twitch_1004' },
    { action: 'ban', messageId: 'twitch_fake' },
    { action: 'delete' },
    { action: 'delete', userName: 'viewer' },
    ...['', ' ', 'twitch_'].map((messageId) => ({ action: 'delete', messageId })),
  ]) {
    await server.fail('platform_moderate', { ...args, dry_run: false });
  }
  await server.call('platform_moderate', { action: 'ban', userName: 'viewer' });
  expect(api.received.filter(({ route }) => route.includes('moderation'))).toEqual([]);

  await server.act('platform_moderate', { action: 'delete', messageId: 'twitch_a' });
  expect([api.deleted, await texts(server)]).toEqual([['a'], ['b', 'added']]);
  await server.act('platform_moderate', { action: 'timeout', messageId: 'twitch_a', durationSec: 60 });
  expect([api.bans.get('1003'), await texts(server)]).toEqual([60, ['added']]);
  await server.act('platform_moderate', { action: 'ban', userName: '@Viewer' });
  expect(api.bans.get('1003')).toBe('permanent');
  const unban = { action: 'unban', userId: 'twitch_1003', dry_run: false };
  await server.call('platform_moderate', unban);
  expect((await server.fail('platform_moderate', unban)).error).toContain('not banned');
});

it('sets title and category, clips, marks, and follows the stream', async () => {
  const { server, api, twitch } = await loggedIn();
  expect(
    (await server.act('platform_set_stream_info', { title: 'New', category: 'chess' })).results,
  ).toMatchObject([{ title: 'New', category: 'Chess', previous: { title: 'Old title' } }]);
  expect((await server.fail('platform_set_stream_info', { category: 'ches' })).error).toContain(
    'Did you mean "Chess"?',
  );
  expect((await server.fail('platform_clip', { dry_run: false })).error).toContain('offline');

  const started = `${new Date(Date.now() - 60_000).toISOString().slice(0, 19)}Z`;
  api.stream = { viewer_count: 42, started_at: started, title: 'New', game_name: 'Chess' };
  expect((await server.act('platform_clip')).results[0].url).toBe('https://example.test/Clip');
  expect((await server.act('platform_clip', { type: 'marker' })).results[0].offsetSeconds).toBe(244);
  twitch.dropSockets();
  await expect
    .poll(() => server.call('get_state'))
    .toMatchObject({ viewers: 42, services: [{ live: true }] });
  expect((await server.call('get_highlights')).offsetsFrom).toBe(started);
});

it('says that a title may be set, and what it was, when the read-back fails', async () => {
  const { server, api } = await loggedIn();
  const answer = api.answer.bind(api);
  vi.spyOn(api, 'answer').mockImplementation((request, headers) =>
    api.channel.title === 'New' ? [503, { message: 'Down' }] : answer(request, headers),
  );
  const { results } = await server.fail('platform_set_stream_info', { title: 'New', dry_run: false });
  expect(results).toMatchObject([{ code: 'unconfirmed', previous: { title: 'Old title' } }]);
});

it('acts on a message from another channel only when that channel is named', async () => {
  const { server, api, twitch } = await loggedIn({ TWITCH_CHANNEL: 'streamer,neighbour' });
  await untilConnected(server);
  twitch.say(chatLine('theirs', { id: 'far' }, 'neighbour'), 'neighbour');
  await untilSeen(server, 'theirs');
  const args = { action: 'delete', messageId: 'twitch_far' };
  expect((await server.fail('platform_moderate', { ...args, dry_run: false })).error).toContain(
    'twitch:neighbour',
  );
  expect(api.deleted).toEqual([]);
  const { requests } = await server.call('platform_moderate', { ...args, service: 'twitch:neighbour' });
  expect(JSON.stringify(requests)).toContain('1004');
});

it('sends nothing when CHAT_READ_ONLY is set to true', async () => {
  const { server } = await loggedIn({ CHAT_READ_ONLY: 'true' });
  expect(await server.fail('platform_send', { text: 'x', dry_run: false })).toMatchObject({
    code: 'read_only',
  });
});
