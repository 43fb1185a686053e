import { ChatClient } from '@twurple/chat';
import { expect, it, onTestFinished } from 'vitest';
import { chatRig, texts, untilConnected, untilSeen } from '../support/chat-rig.ts';
import type { RunningServer } from '../support/mcp-client.ts';
import { CLIENT_ID } from '../support/stand-in-twitch-api.ts';
import { chatEvent, chatLine } from '../support/stand-in-twitch.ts';

const SUBSCRIBE = 'POST /helix/eventsub/subscriptions';
const diagnosis = async (server: RunningServer, instanceId = 'twitch') => {
  const { probableReasons, notifications } = await server.call('diagnose_service', { instanceId });
  return [...probableReasons, ...notifications].join(' ');
};

it('has a stand-in that @twurple/chat takes for Twitch', async () => {
  const { twitch } = await chatRig();
  const client = new ChatClient({
    ssl: false,
    hostName: `127.0.0.1:${twitch.port}/irc`,
    channels: ['streamer'],
    logger: { minLevel: 'error' },
  });
  onTestFinished(() => client.quit());
  const heard: unknown[] = [];
  client.onMessage((channel, user, text, { bits }) => heard.push([channel, user, text, bits]));
  client.connect();
  await expect.poll(() => twitch.joined.size).toBe(1);
  twitch.say(chatLine('hello', { bits: 5 }));
  await expect.poll(() => heard).toEqual([['streamer', 'viewer', 'hello', 5]]);
});

it('explains wrong channel names while it reads the right ones', async () => {
  const { twitch, connect } = await chatRig();
  const server = await connect({
    TWITCH_CHANNEL: 'https://www.twitch.tv/Streamer?x=1, #Neighbour, stremer, suspended',
    TWITCH_TIMEOUT_SECONDS: '2',
  });
  await expect
    .poll(() => diagnosis(server, 'twitch:stremer'))
    .toContain('Check the spelling of TWITCH_CHANNEL');
  expect(await diagnosis(server, 'twitch:suspended')).toContain('suspended');
  twitch.say(chatLine('ours'));
  twitch.say(chatLine('theirs', {}, 'neighbour'), 'neighbour');
  expect(await untilSeen(server, 'theirs')).toContainEqual(
    expect.objectContaining({ text: 'theirs', channel: 'neighbour' }),
  );
  expect(await texts(server, { service: 'twitch:streamer' })).toEqual(['ours']);
});

it('explains a setting that is no channel name', async () => {
  const server = await (await chatRig()).start({ TWITCH_CHANNEL: 'two words' });
  expect(await diagnosis(server)).toContain('TWITCH_CHANNEL must be');
});

it.each(['IRC', 'EventSub'])('replaces a silent %s socket', async (route) => {
  const { twitch, connect } = await chatRig();
  twitch.keepaliveSeconds = 1;
  const server = await connect(
    route === 'IRC' ? { TWITCH_CHANNEL: 'streamer', TWITCH_TIMEOUT_SECONDS: '1' } : twitch.credentials(),
  );
  const opened = twitch.socketsOpened;
  twitch.goSilent();
  await expect.poll(() => twitch.socketsOpened).toBeGreaterThan(opened);
  await untilConnected(server);
  twitch.say(chatLine('back'));
  twitch.notify('channel.chat.message', chatEvent('back'));
  await untilSeen(server, 'back');
  expect((await server.call('read_logs', { contains: 'went silent' })).records).not.toEqual([]);
});

it.each(['IRC', 'EventSub'])('follows an %s handover with no gap and no new subscription', async (route) => {
  const { twitch, connect } = await chatRig();
  const server = await connect(route === 'IRC' ? undefined : twitch.credentials());
  const subscribed = twitch.api.count(SUBSCRIBE);
  const say = (text: string) => [
    twitch.say(chatLine(text)),
    twitch.notify('channel.chat.message', chatEvent(text)),
  ];
  twitch.askToReconnect();
  say('during');
  await expect.poll(() => [twitch.socketsOpened, twitch.joined.size + twitch.sessions.size]).toEqual([2, 1]);
  await expect.poll(() => (say('after'), texts(server))).toContain('after');
  expect((await texts(server))[0]).toBe('during');
  expect(twitch.api.count(SUBSCRIBE)).toBe(subscribed);
  expect((await server.call('read_logs', { minLevel: 'warning' })).records).toEqual([]);
});

it('explains a failed resubscribe, reads anonymously meanwhile, and keeps trying', async () => {
  const { twitch, connect } = await chatRig();
  const server = await connect(twitch.credentials());
  twitch.api.failSubscriptions = true;
  twitch.dropSockets();
  await expect.poll(() => diagnosis(server)).toContain('429');
  await expect.poll(() => twitch.joined.size).toBe(1);
  twitch.say(chatLine('meanwhile'));
  await untilSeen(server, 'meanwhile');
  twitch.api.failSubscriptions = false;
  await expect.poll(() => twitch.joined.size).toBe(0);
  expect(await diagnosis(server)).not.toContain('"notifications":["Reading anonymously');
  twitch.notify('channel.chat.message', chatEvent('back'));
  await untilSeen(server, 'back');
});

it('takes up a login while running, renews its token once, and reads on when it lapses', async () => {
  const { twitch, connect, shell } = await chatRig();
  const server = await connect();
  const login = await shell(['login', 'twitch'], { TWITCH_CLIENT_ID: CLIENT_ID });
  expect(login).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/code ABCD.*as streamer.*taken it up/s),
  });
  await expect.poll(() => [twitch.sessions.size, twitch.joined.size]).toEqual([1, 0]);
  await untilConnected(server);

  const refreshes = () =>
    twitch.api.received.filter(({ body }) => body.grant_type === 'refresh_token').length;
  twitch.api.tokens.clear();
  await Promise.all([server.act('platform_send', { text: 'a' }), server.act('platform_send', { text: 'b' })]);
  expect([refreshes(), twitch.api.posted.length]).toEqual([1, 2]);

  twitch.api.tokens.clear();
  twitch.dropSockets();
  await expect.poll(refreshes).toBe(2);
  await untilConnected(server);
  expect(twitch.sessions.size).toBe(1);

  twitch.api.tokens.clear();
  twitch.api.refreshTokens.clear();
  twitch.tellSessions('revocation', {
    subscription: { type: 'channel.chat.message', status: 'authorization_revoked' },
  });
  await expect.poll(() => twitch.joined.size).toBe(1);
  expect(await diagnosis(server)).toMatch(/anonymously.*expired.*streamcrew login twitch/);
  expect(server.output() + login.stdout).not.toMatch(/access-|refresh-/);
});

it('explains an expired TWITCH_ACCESS_TOKEN, and a missing scope', async () => {
  const { twitch, connect } = await chatRig();
  const server = await connect(twitch.credentials('helper_bot', ['user:read:chat']));
  expect(await diagnosis(server)).toContain('No channel.follow events');
  expect((await server.fail('platform_send', { text: 'x' })).error).toContain('user:write:chat');
  twitch.api.tokens.clear();
  twitch.dropSockets();
  await expect.poll(() => diagnosis(server)).toContain('TWITCH_ACCESS_TOKEN has expired');
});
