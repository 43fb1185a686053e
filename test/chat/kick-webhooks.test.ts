import { expect, it } from 'vitest';
import { describeAdapter } from '../support/adapter-contract.ts';
import { chatRig, stateOf, texts, untilSeen } from '../support/chat-rig.ts';
import { BROADCASTER, StandInKick } from '../support/stand-in-kick.ts';

const MINUTE = 60_000;

describeAdapter('Kick', async () => {
  const kick = await StandInKick.start();
  return {
    service: 'kick',
    env: kick.withToken(),
    say: ({ id, text, userId = '7', role }) =>
      kick.say(text, {
        message_id: id,
        sender: {
          user_id: Number(userId),
          username: 'viewer',
          identity: { badges: role ? [{ type: role, text: 'Moderator' }] : [] },
        },
      }),
    ban: (userId) =>
      kick.deliver('moderation.banned', {
        banned_user: { user_id: Number(userId) },
        metadata: { expires_at: null },
      }),
    posted: () => kick.posted.map(({ content }) => content),
  };
});

async function connect() {
  const [rig, kick] = [await chatRig(), await StandInKick.start()];
  return { rig, kick, server: await rig.connect(kick.listenOnly()) };
}

it('turns away what is altered, stale, repeated or not ours, and counts it', async () => {
  const { kick, server } = await connect();
  const statuses = [
    await kick.say('altered', {}, { alter: (body) => JSON.stringify(JSON.parse(body)) }),
    await kick.post({}, '{}'),
    await kick.say('stale', {}, { sentAt: Date.now() - 5.5 * MINUTE }),
    await kick.say('early', {}, { sentAt: Date.now() + 5.5 * MINUTE }),
    await kick.say('elsewhere', { broadcaster: { user_id: 1 } }),
    await kick.deliver('moderation.banned', { content: 'another type' }),
    await kick.deliver('something.new', {}),
    await kick.say('once', {}, { id: 'd1', sentAt: Date.now() - 4.5 * MINUTE }),
    await kick.say('twice', {}, { id: 'd1' }),
    await kick.say('x'.repeat(300_000)),
  ];
  expect(statuses).toEqual([401, 401, 401, 401, 200, 400, 200, 200, 200, 413]);
  expect(await texts(server)).toEqual(['once']);
  const { state, probableReasons } = await server.call('diagnose_service', { instanceId: 'kick' });
  expect(state.webhooks).toMatchObject({
    subscribed: null,
    receiving: true,
    accepted: 1,
    badSignature: 2,
    badTime: 2,
    otherChannel: 1,
    repeated: 1,
  });
  expect(probableReasons.join()).toContain("Check this computer's clock");
});

it('keeps an old event as late, without privilege', async () => {
  const { kick, server } = await connect();
  const sender = { user_id: BROADCASTER, username: 'streamer' };
  await kick.say('!brb', { sender, created_at: new Date(Date.now() - 15 * MINUTE) });
  await kick.say('!live', { sender });
  expect((await untilSeen(server, '!live')).map(({ origin, privileged }) => [origin, privileged])).toEqual([
    ['late', undefined],
    [undefined, true],
  ]);
});

it('fetches the key again when it rotates, but not for every bad signature', async () => {
  const { kick, server } = await connect();
  kick.rotateKey();
  expect(await Promise.all([kick.say('a'), kick.say('b')])).toEqual([200, 200]);
  for (let count = 0; count < 5; count += 1) await kick.say('c', {}, { alter: (body) => `${body} ` });
  expect([(await texts(server)).sort(), kick.calls]).toEqual([
    ['a', 'b'],
    ['GET /public-key', 'GET /public-key'],
  ]);
});

it('accepts nothing while it has no key, and recovers', async () => {
  const [rig, kick] = [await chatRig(), await StandInKick.start()];
  kick.outage = [500, {}];
  const server = await rig.connect(kick.listenOnly());
  expect(await kick.say('unverified')).toBe(503);
  expect((await server.call('diagnose_service', { instanceId: 'kick' })).probableReasons[0]).toContain(
    'public key',
  );
  kick.outage = undefined;
  await expect.poll(() => kick.say('verified'), { interval: 250 }).toBe(200);
  expect(await texts(server)).toEqual(['verified']);
});

it('counts an anonymous gift, and a redemption once', async () => {
  const { kick, server } = await connect();
  await kick.deliver('channel.subscription.gifts', {
    gifter: { user_id: null, username: null },
    giftees: [{ user_id: 1 }],
  });
  for (const status of ['pending', 'accepted'])
    await kick.deliver('channel.reward.redemption.updated', {
      id: 'r1',
      status,
      redeemer: { user_id: 7, username: 'viewer' },
      reward: { title: 'Hat', cost: 5 },
    });
  expect(await texts(server)).toEqual(['Anonymous gifted 1 sub.', 'viewer redeemed Hat.']);
});

it('names a bad id and a taken port', async () => {
  const [rig, kick] = [await chatRig(), await StandInKick.start()];
  const named = await rig.shell(['call', 'get_state'], {
    ...kick.listenOnly(),
    KICK_BROADCASTER_ID: 'streamer',
  });
  expect(named.stdout).toContain('KICK_BROADCASTER_ID must be a numeric');
  const server = await rig.start({ ...kick.listenOnly(), KICK_WEBHOOK_PORT: new URL(kick.url).port });
  await expect.poll(async () => (await stateOf(server, 'kick')).problem).toContain('set KICK_WEBHOOK_PORT');
});

it('stays live when the end of the previous stream is told late', async () => {
  const { kick, server } = await connect();
  const ago = (minutes: number) => new Date(Date.now() - minutes * MINUTE);
  const tell = async (status: object) => {
    await kick.deliver('livestream.status.updated', status);
    return (await stateOf(server, 'kick')).live;
  };
  expect(await tell({ is_live: true, started_at: ago(2), ended_at: null })).toBe(true);
  expect(await tell({ is_live: false, started_at: ago(60), ended_at: ago(3) })).toBe(true);
  expect(await tell({ is_live: false, started_at: ago(2), ended_at: ago(1) })).toBe(false);
});
