import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { chatRig, stateOf, texts, untilConnected, untilSeen } from '../support/chat-rig.ts';
import { CHAT, refused, StandInYouTube, VIDEO } from '../support/stand-in-youtube.ts';
import { ROOT } from '../support/system.ts';

const setUp = async () => ({ rig: await chatRig(), youtube: await StandInYouTube.start() });
const MODERATOR = { author: { isChatModerator: true } };

it('takes the first page as history, and what came during a restart as late', async () => {
  const { rig, youtube } = await setUp();
  youtube.say('!brb', MODERATOR);
  const first = await rig.connect(youtube.withToken());
  youtube.say('!live', MODERATOR);
  await untilSeen(first, '!live');
  await first.close();
  for (let count = 0; count < 100; count += 1) youtube.say('!ending', MODERATOR);

  const server = await rig.connect(youtube.withToken());
  const { messages } = await server.call('get_messages', { count: 500 });
  expect(messages.map(({ origin, privileged }: any) => origin ?? privileged)).toEqual([
    'history',
    true,
    ...Array(100).fill('late'),
  ]);
  expect(youtube.tooSoon).toBe(0);
});

it('gives no privilege to an old message on a later page', async () => {
  const { rig, youtube } = await setUp();
  const server = await rig.connect(youtube.withKey());
  youtube.now = () => Date.now() - 60_000;
  youtube.say('!brb', MODERATOR);
  youtube.now = () => Date.now();
  expect((await untilSeen(server, '!brb')).map(({ origin, privileged }) => [origin, privileged])).toEqual([
    ['late', undefined],
  ]);
});

it('finds a channel by its handle with one search, and counts its viewers', async () => {
  const { rig, youtube } = await setUp();
  const server = await rig.connect(youtube.withKey({ YOUTUBE_CHANNEL: 'youtube.com/@Streamer/live' }));
  expect(await stateOf(server, 'youtube')).toMatchObject({
    channel: 'streamer',
    viewers: 40,
    live: true,
    title: 'Night stream',
  });
  youtube.chats.get(CHAT)!.viewers = undefined;
  await expect
    .poll(() => server.call('get_state'))
    .toMatchObject({ viewers: null, viewersUnknown: ['youtube'] });
  youtube.chats.get(CHAT)!.isOver = true;
  await expect
    .poll(() => stateOf(server, 'youtube'))
    .toMatchObject({ connectionState: 'waiting_for_live', live: false });
  expect(youtube.count('GET /search')).toBe(1);

  youtube.goLive('nextVIDEO12');
  const hub = await rig.start({ CHAT_READ_ONLY: 'false' });
  for (const enabled of [false, true])
    await hub.call('set_service_enabled', { instanceId: 'youtube', enabled });
  await untilConnected(server);
  expect(youtube.count('GET /search')).toBe(2);
});

it('logs in, waits for a broadcast, follows two at once and renews its token', async () => {
  const { rig, youtube } = await setUp();
  youtube.chats.clear();
  const server = await rig.start(youtube.withClient());
  expect((await server.call('get_state')).services).toEqual([]);
  const { stdout } = await rig.login('youtube', youtube.withClient());
  expect(stdout).toContain('Logged in to YouTube as @streamer.\nThe running chat server has taken it up.');
  expect(await stateOf(server, 'youtube')).toMatchObject({ connectionState: 'waiting_for_live', viewers: 0 });
  expect((await server.fail('platform_send', { text: 'hi' })).code).toBe('not_live');

  youtube.goLive(VIDEO, '40');
  youtube.goLive('vertical123', '2');
  await expect.poll(() => stateOf(server, 'youtube')).toMatchObject({ liveChats: 2, viewers: 42 });
  for (const refreshes of [1, 2]) {
    youtube.oauth.accessTokens.clear();
    await expect.poll(() => youtube.oauth.refreshes).toBe(refreshes);
    await server.act('platform_moderate', { action: 'ban', userId: 'youtube_8' });
  }
  youtube.say('wide');
  const replyTo = `youtube_${youtube.say('tall', { chatId: 'chat-of-vertical123' })}`;
  await expect.poll(async () => (await texts(server)).sort()).toEqual(['tall', 'wide']);
  await server.act('platform_send', { text: 'one', replyTo });
  await server.act('platform_send', { text: 'both' });
  expect(youtube.posted.map(({ liveChatId }) => liveChatId)).toEqual([
    'chat-of-vertical123',
    CHAT,
    'chat-of-vertical123',
  ]);

  youtube.chats.get(CHAT)!.isOver = true;
  await expect
    .poll(() => stateOf(server, 'youtube'))
    .toMatchObject({ liveChats: 1, viewers: 2, connectionState: 'connected' });
  youtube.oauth.refreshTokens.clear();
  youtube.oauth.accessTokens.clear();
  await expect
    .poll(async () => (await stateOf(server, 'youtube')).problem)
    .toMatch(/invalid_grant.*streamcrew login youtube/);
  expect(stdout + server.output()).not.toMatch(/(access|refresh)-\w{8}|test-client-secret/);
});

it('says why a login failed', async () => {
  const { rig, youtube } = await setUp();
  const errorOf = async (env: object) =>
    (await rig.login('youtube', { ...youtube.withClient(), ...env })).stderr;
  expect(await errorOf({ YOUTUBE_CLIENT_SECRET: '' })).toContain(
    'Set YOUTUBE_CLIENT_ID and YOUTUBE_CLIENT_SECRET',
  );
  expect(await errorOf({ YOUTUBE_CLIENT_SECRET: 'another-secret' })).toContain('invalid_client');
  youtube.oauth.user = undefined;
  expect(await errorOf({})).toContain('access_denied');
});

it('falls back to polling when the streaming endpoint fails', async () => {
  const { rig, youtube } = await setUp();
  youtube.hasStreaming = false;
  const server = await rig.connect({ ...youtube.withKey(), YOUTUBE_STREAMING: 'true' });
  expect((await server.call('diagnose_service', { instanceId: 'youtube' })).notifications.join()).toContain(
    'Polling, because',
  );
  expect(youtube.count('GET /liveChat/messages/stream')).toBe(1);
});

it('starts again from history when its place in the chat is refused', async () => {
  const { rig, youtube } = await setUp();
  const server = await rig.connect(youtube.withKey());
  youtube.script.push(refused(400, 'pageTokenInvalid'));
  youtube.say('!brb', MODERATOR);
  expect(await untilSeen(server, '!brb')).toMatchObject([{ origin: 'history' }]);
});

it('sends nothing more once YouTube says that the quota is gone, even after a restart', async () => {
  const { rig, youtube } = await setUp();
  const first = await rig.connect(youtube.withToken());
  youtube.quota = 0;
  await expect
    .poll(async () => (await stateOf(first, 'youtube')).problem)
    .toMatch(/midnight Pacific time: wait until .*T0[78]:/);
  await first.close();
  const calls = youtube.calls.length;
  const server = await rig.start(youtube.withToken());
  expect((await stateOf(server, 'youtube')).quota).toMatchObject({ unitsLeft: 0, hoursLeft: 0 });
  expect((await server.fail('platform_send', { text: 'hi', dry_run: false })).code).toBe('quota_spent');
  expect(youtube.calls.length).toBe(calls);
});

it.each([
  [{ YOUTUBE_API_KEY: 'not-the-key' }, 'Check YOUTUBE_API_KEY', 1],
  [{ YOUTUBE_VIDEO: 'missing1234' }, 'no video "missing1234"', 1],
  [{ YOUTUBE_VIDEO: '', YOUTUBE_CHANNEL: '@nobody' }, 'no channel "@nobody"', 1],
  [{ YOUTUBE_LIVE_CHAT_ID: 'wrong' }, 'Set YOUTUBE_LIVE_CHAT_ID', 1],
  [{ YOUTUBE_VIDEO: '' }, 'Set YOUTUBE_CHANNEL', 0],
  [{ YOUTUBE_API_KEY: '' }, 'needs YOUTUBE_API_KEY or a login', 0],
])('explains %j, and does not pay for it again', async (env, problem, calls) => {
  const { rig, youtube } = await setUp();
  const server = await rig.start({ ...youtube.withKey(), ...env });
  await expect.poll(async () => (await stateOf(server, 'youtube')).problem).toContain(problem);
  await sleep(400);
  expect(youtube.calls.length).toBe(calls);
});

it('does not hammer an outage', async () => {
  const { rig, youtube } = await setUp();
  youtube.isDown = true;
  const server = await rig.start({ ...youtube.withKey(), YOUTUBE_CHECK_SECONDS: '' });
  await expect.poll(async () => (await stateOf(server, 'youtube')).problem).toContain('503');
  await sleep(1000);
  expect(youtube.calls).toEqual(['GET /videos']);
});

it('opens a version 1 ledger and list of bans, and shows the plan', async () => {
  const { rig, youtube } = await setUp();
  cpSync(join(ROOT, 'test/fixtures/youtube/state-v1'), rig.home, { recursive: true });
  youtube.say('already read');
  youtube.say('missed');
  youtube.askedMs = 5000;
  const server = await rig.connect({ ...youtube.withToken(), YOUTUBE_DAILY_QUOTA: '' });
  expect(await texts(server)).toEqual(['missed']);
  await expect
    .poll(async () => (await stateOf(server, 'youtube')).quota)
    .toMatchObject({ reserved: 800, paceSec: 5, hoursLeft: 7.5 });
  expect((await stateOf(server, 'youtube')).quota.unitsLeft).toBe(10_000 - 1205 - youtube.spent);
  const { requests } = await server.call('platform_moderate', { action: 'unban', userId: 'youtube_8' });
  expect(requests[0].url).toContain('id=ban-earlier');
});

it('spends no searches on an outage', async () => {
  const { rig, youtube } = await setUp();
  youtube.isDown = true;
  await rig.start(youtube.withKey({ YOUTUBE_CHANNEL: `UC${'a'.repeat(22)}` }));
  await expect.poll(() => youtube.calls.length).toBeGreaterThan(2);
  expect(youtube.count('GET /search')).toBe(0);
});
