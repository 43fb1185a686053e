import { expect, it } from 'vitest';
import { chatRig, texts, untilSeen } from '../support/chat-rig.ts';
import { CHAT, StandInYouTube } from '../support/stand-in-youtube.ts';

async function connect(env: object = {}) {
  const [rig, youtube] = [await chatRig(), await StandInYouTube.start()];
  return { rig, youtube, server: await rig.connect({ ...youtube.withToken(), ...env }) };
}

it('fits 200 UTF-16 units, and sends ten messages a minute', async () => {
  const { youtube, server } = await connect();
  const { results } = await server.act('platform_send', { text: '😀'.repeat(150) });
  expect(results[0]).toMatchObject({ shortened: true, text: `[bot] ${'😀'.repeat(91)}… I'm a bot.` });
  for (let count = 1; count < 10; count += 1) await server.act('platform_send', { text: 'hi' });
  const refusal = await server.fail('platform_send', { text: 'hi', dry_run: false });
  expect(refusal.results[0].dropReason).toBe('local_rate_limit');
  expect(youtube.count('POST /liveChat/messages')).toBe(10);
});

it('deletes, times out, bans, and unbans after a restart', async () => {
  const { rig, youtube, server } = await connect();
  const messageId = `youtube_${youtube.say('spam')}`;
  youtube.say('rude', { author: { channelId: '8', displayName: '@Loud' } });
  await untilSeen(server, 'rude');
  await server.act('platform_moderate', { action: 'delete', messageId });
  const timeout = { action: 'timeout', userName: 'loud', durationSec: 90 };
  const preview = await server.call('platform_moderate', timeout);
  expect([youtube.bans.size, preview.results[0].warning]).toEqual([
    0,
    expect.stringContaining('200 quota units'),
  ]);
  await server.act('platform_moderate', timeout);
  await server.act('platform_moderate', { action: 'ban', userId: 'youtube_9' });
  expect([...youtube.bans.values()]).toEqual([
    preview.requests[0].body.snippet,
    { liveChatId: CHAT, type: 'permanent', bannedUserDetails: { channelId: '9' } },
  ]);
  expect([await texts(server), youtube.count('DELETE /liveChat/messages')]).toEqual([[], 1]);

  await server.close();
  const { code } = await rig.shell(
    ['call', 'platform_moderate', 'action=unban', 'userId=youtube_9', 'dry_run=false'],
    youtube.withToken(),
  );
  expect(code).toBe(0);
  expect([...youtube.bans.values()]).toMatchObject([
    { type: 'temporary', banDurationSeconds: 90, bannedUserDetails: { channelId: '8' } },
  ]);
});

it('lifts the ban, not a timeout that came after it', async () => {
  const { youtube, server } = await connect();
  for (const order of [{ action: 'ban' }, { action: 'timeout', durationSec: 5 }, { action: 'unban' }])
    await server.act('platform_moderate', { ...order, userId: 'youtube_8' });
  expect([...youtube.bans.values()]).toMatchObject([{ type: 'temporary' }]);
});

it('refuses what is ambiguous, unknown or not allowed', async () => {
  const { youtube, server } = await connect();
  youtube.say('one', { author: { channelId: '8' } });
  youtube.say('two', { author: { channelId: '9' } });
  await untilSeen(server, 'two');
  const codeOf = async (args: object) =>
    (await server.fail('platform_moderate', { ...args, dry_run: false })).code;
  expect(await codeOf({ action: 'ban', userName: '@viewer' })).toBe('ambiguous');
  expect(await codeOf({ action: 'ban', userName: 'stranger' })).toBe('not_found');
  expect(await codeOf({ action: 'unban', userId: 'youtube_8' })).toBe('not_found');
  expect(await codeOf({ action: 'timeout', userId: 'youtube_8', durationSec: 86_401 })).toBe('bad_arguments');
  expect(await codeOf({ action: 'ban', userId: 'youtube_UCowner' })).toBe('forbidden');
  expect(youtube.bans.size).toBe(0);
});

it('names a missing scope', async () => {
  const [rig, youtube] = [await chatRig(), await StandInYouTube.start()];
  const server = await rig.connect(
    youtube.withToken(undefined, 'https://www.googleapis.com/auth/youtube.readonly'),
  );
  expect(JSON.stringify(await server.fail('platform_send', { text: 'hi', dry_run: false }))).toContain(
    'youtube.force-ssl',
  );
});

it('leaves the reserve to replies and moderation, and never passes the budget', async () => {
  const { youtube, server } = await connect({ YOUTUBE_DAILY_QUOTA: '250', YOUTUBE_RESERVE_UNITS: '240' });
  await expect
    .poll(() => server.call('get_state'))
    .toMatchObject({ services: [{ problem: expect.stringContaining('kept for replies') }] });
  await server.act('platform_send', { text: 'one' });
  await server.act('platform_send', { text: 'two' });
  expect((await server.fail('platform_send', { text: 'three', dry_run: false })).code).toBe('quota_spent');
  await server.act('platform_moderate', { action: 'ban', userId: 'youtube_8' });
  expect(
    (await server.fail('platform_moderate', { action: 'ban', userId: 'youtube_9', dry_run: false })).code,
  ).toBe('quota_spent');
  expect(youtube.spent).toBe(250);
});

it('forgets a ban that was lifted in YouTube Studio', async () => {
  const { youtube, server } = await connect();
  const userId = 'youtube_8';
  await server.act('platform_moderate', { action: 'ban', userId });
  youtube.bans.clear();
  const unban = async () =>
    (await server.fail('platform_moderate', { action: 'unban', userId, dry_run: false })).code;
  const codes = [await unban(), await unban()];
  expect([codes, youtube.count('DELETE /liveChat/bans')]).toEqual([['not_found', 'not_found'], 1]);

  await server.act('platform_moderate', { action: 'timeout', userId, durationSec: 600 });
  await server.act('platform_moderate', { action: 'unban', userId });
  expect(youtube.bans.size).toBe(0);
});

it('moderates from the reserve after a restart with no units left for reading', async () => {
  const [rig, youtube] = [await chatRig(), await StandInYouTube.start()];
  const server = await rig.start(
    youtube.withToken({ YOUTUBE_DAILY_QUOTA: '500', YOUTUBE_RESERVE_UNITS: '500' }),
  );
  await server.act('platform_moderate', { action: 'ban', userId: 'youtube_8' });
  expect([youtube.bans.size, youtube.spent]).toEqual([1, 202]);
});
