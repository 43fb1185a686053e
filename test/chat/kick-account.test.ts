import { expect, it } from 'vitest';
import { chatRig, stateOf, untilSeen } from '../support/chat-rig.ts';
import { BROADCASTER, StandInKick } from '../support/stand-in-kick.ts';

const setUp = async () => ({ rig: await chatRig(), kick: await StandInKick.start() });

it('logs in, makes the missing subscriptions, and tells subscribed from receiving', async () => {
  const { rig, kick } = await setUp();
  kick.subscriptions.push({ event: 'channel.followed', broadcaster_user_id: BROADCASTER });
  const server = await rig.connect({ ...kick.withClient(), ...kick.listenOnly() });
  expect((await rig.login('kick', kick.withClient())).stdout).toContain('Logged in to Kick as user5100.');
  const diagnose = () => server.call('diagnose_service', { instanceId: 'kick' });
  await expect.poll(diagnose).toMatchObject({
    state: { viewers: 7, live: true, webhooks: { subscribed: true, receiving: false } },
    probableReasons: [expect.stringContaining('Subscribed, but not receiving.')],
  });
  expect(kick.subscriptions.length).toBe(10);
  await kick.say('hello');
  expect(await diagnose()).toMatchObject({ state: { webhooks: { receiving: true } }, probableReasons: [] });

  kick.oauth.accessTokens.clear();
  await server.act('platform_send', { text: 'hi' });
  expect([kick.oauth.refreshes, kick.posted.length]).toEqual([1, 1]);
  expect(server.output()).not.toMatch(/sk_stream|owner@example|(access|refresh)-\w{8}/);
});

it('follows the account by default, and renews a token that is about to expire', async () => {
  const { rig, kick } = await setUp();
  kick.oauth.expiresIn = 240;
  await rig.login('kick', kick.withClient());
  // The old token still serves while the login server is down.
  Object.assign(kick.oauth, { expiresIn: 3600, isDown: true });
  const server = await rig.connect(kick.withClient());
  expect((await stateOf(server, 'kick')).viewers).toBe(7);
  kick.oauth.isDown = false;
  await server.act('platform_send', { text: 'hi' });
  expect([(await stateOf(server, 'kick')).channel, kick.oauth.refreshes]).toEqual([String(BROADCASTER), 1]);
});

it("subscribes as the app for a bot account, and will not change that account's own title", async () => {
  const { rig, kick } = await setUp();
  kick.oauth.user = '6000';
  await rig.login('kick', kick.withClient());
  const server = await rig.connect({ ...kick.withClient(), ...kick.listenOnly() });
  expect(new Set(kick.subscriptions.map((held) => held.broadcaster_user_id))).toEqual(new Set([BROADCASTER]));
  expect((await server.fail('platform_set_stream_info', { title: 'New', dry_run: false })).code).toBe(
    'login_needed',
  );
  expect(kick.calls).not.toContain('PATCH /channels');
});

it('says so when Kick refuses the subscriptions', async () => {
  const { rig, kick } = await setUp();
  kick.hasWebhooksEnabled = false;
  const server = await rig.connect(kick.withToken());
  const { state, probableReasons } = await server.call('diagnose_service', { instanceId: 'kick' });
  expect([state.webhooks.subscribed, probableReasons[0]]).toEqual([
    false,
    expect.stringContaining('webhooks not enabled'),
  ]);
});

it('sends within both length limits, moderates in minutes and sets the title', async () => {
  const { rig, kick } = await setUp();
  const server = await rig.connect(kick.withToken());
  await kick.say('spam', { message_id: 'm-1' });
  await untilSeen(server, 'spam');
  for (const text of ['e\u0301'.repeat(480), 'a'.repeat(600), '👩‍👩‍👧'.repeat(200)])
    await server.act('platform_send', { text, replyTo: 'kick_m-1' });
  expect(kick.posted.map(({ content }) => content.includes('…'))).toEqual([false, true, true]);
  expect(kick.posted[0].reply_to_message_id).toBe('m-1');

  await server.act('platform_moderate', { action: 'delete', messageId: 'kick_m-1' });
  const timeout = await server.act('platform_moderate', {
    action: 'timeout',
    userName: '@some_viewer',
    durationSec: 90,
    reason: 'r'.repeat(200),
  });
  await server.act('platform_moderate', { action: 'ban', userName: 'Lurker' });
  expect([kick.deleted, timeout.results[0].durationSec, kick.bans.get(7).duration]).toEqual([
    ['m-1'],
    120,
    2,
  ]);
  expect(kick.bans.get(99)).toEqual({ broadcaster_user_id: BROADCASTER, user_id: 99 });
  await server.act('platform_moderate', { action: 'unban', userId: 'kick_99' });
  await server.fail('platform_moderate', {
    action: 'timeout',
    userId: 'kick_8',
    durationSec: 604_801,
    dry_run: false,
  });
  await server.fail('platform_moderate', { action: 'ban', userId: 'kick_anonymous', dry_run: false });
  expect([...kick.bans.keys()]).toEqual([7]);

  const { results } = await server.act('platform_set_stream_info', { title: 'New', category: 'chess' });
  expect(results[0]).toMatchObject({ title: 'New', category: 'Chess', previous: { title: 'Night stream' } });
  expect((await server.fail('platform_set_stream_info', { category: 'Chat' })).code).toBe('not_found');
});

it('reports a dropped message and a missing scope, and backs off on 429', async () => {
  const { rig, kick } = await setUp();
  const server = await rig.connect(kick.withToken(['chat:write']));
  const send = () => server.fail('platform_send', { text: 'hi', dry_run: false });
  kick.dropsMessages = true;
  expect((await send()).code).toBe('not_sent');
  expect(
    JSON.stringify(
      await server.fail('platform_moderate', { action: 'ban', userId: 'kick_7', dry_run: false }),
    ),
  ).toContain('moderation:ban');
  kick.outage = [429, {}, { 'retry-after': '60' }];
  expect([(await send()).code, (await send()).code]).toEqual(['rate_limited', 'rate_limited']);
  expect(kick.calls.filter((route) => route === 'POST /chat').length).toBe(2);
});

it('finds a silent viewer whose name has an underscore', async () => {
  const { rig, kick } = await setUp();
  const server = await rig.connect(kick.withToken());
  for (const userName of ['Night_Owl', 'Old_Hand'])
    await server.act('platform_moderate', { action: 'ban', userName });
  expect([...kick.bans.keys()]).toEqual([98, 97]);
});

it('finds a category whose name is part of many others', async () => {
  const { rig, kick } = await setUp();
  const server = await rig.connect(kick.withToken());
  await server.act('platform_set_stream_info', { category: 'Art' });
  expect(kick.channel.category.name).toBe('Art');
});

it('thanks for a gift or a follow with a plain message, and does not try to delete one', async () => {
  const { rig, kick } = await setUp();
  const server = await rig.connect(kick.withToken());
  const viewer = { user_id: 7, username: 'viewer' };
  await kick.deliver('channel.followed', { follower: viewer });
  await kick.deliver('kicks.gifted', { sender: viewer, gift: { amount: 5 } });
  for (const { id } of await untilSeen(server, 'viewer sent 5 KICKs.')) {
    await server.act('platform_send', { text: 'thanks', replyTo: id });
    await server.fail('platform_moderate', { action: 'delete', messageId: id, dry_run: false });
  }
  expect(kick.posted.map((post) => post.reply_to_message_id)).toEqual([undefined, undefined]);
  expect(kick.deleted).toEqual([]);
});
