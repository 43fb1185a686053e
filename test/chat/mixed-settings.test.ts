// Clients that share one hub, but not their settings.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { History } from '../../packages/chat-core/src/index.ts';
import { chatRig, texts, untilSeen } from '../support/chat-rig.ts';
import { chatLine, ircLine } from '../support/stand-in-twitch.ts';

it('keeps history as long as was last set, when a shell call lacks that setting', async () => {
  const { home, shell } = await chatRig();
  await shell(['call', 'get_state'], { CHAT_RETENTION_DAYS: '365' });
  const history = new History(join(home, 'chat/history.db'));
  const time = Date.now() - 40 * 86_400_000;
  const author = { authorId: 'twitch_7', authorName: 'Viewer' };
  history.record(
    [
      {
        id: 'old',
        service: 'twitch',
        channel: 'streamer',
        kind: 'message',
        time,
        ...author,
        text: 'long ago',
        details: {},
      },
    ],
    time,
  );
  history.close();
  expect((await shell(['call', 'get_messages'])).stdout).toContain('long ago');
  expect((await shell(['call', 'get_messages'], { CHAT_RETENTION_DAYS: '30' })).stdout).not.toContain(
    'long ago',
  );
});

it("does not act in the owner's channel when it was set up for another", async () => {
  const { twitch, connect, start } = await chatRig();
  await connect(twitch.credentials());
  const other = await start({ TWITCH_CHANNEL: 'neighbour' });
  expect(await other.fail('platform_send', { text: 'hi', dry_run: false })).toMatchObject({
    code: 'hub_differs',
  });
  expect(twitch.api.posted).toEqual([]);
});

it('does not post a secret that only the relay knows', async () => {
  const { twitch, connect, start } = await chatRig();
  await connect(twitch.credentials());
  const relay = await start({ OBS_STREAM_KEY: 'only-the-relay-knows' });

  await relay.act('platform_send', { text: 'use only-the-relay-knows' });
  expect(twitch.api.posted).toEqual(["[bot] use [redacted] I'm a bot."]);
});

it('takes the hub from an owner that follows nothing, whose waiting call goes on', async () => {
  const { twitch, connect, start } = await chatRig();
  const idle = await start();
  const waiting = idle.call('wait_for_events', { types: ['message'], afterId: 'start' });
  await idle.call('get_state');
  await connect();
  twitch.say(chatLine('heard'));
  expect((await waiting).events).toMatchObject([{ message: { text: 'heard' } }]);
});

it("leaves someone else's channel out of a digest unless it is named", async () => {
  const { twitch, connect } = await chatRig();
  const server = await connect({ TWITCH_CHANNEL: 'streamer,neighbour' });
  await expect.poll(() => twitch.joined.size).toBe(2);
  twitch.say(chatLine('cheer', { bits: '9000' }).replace('#streamer', '#neighbour'));
  await untilSeen(server, 'cheer');
  expect(JSON.stringify(await server.call('get_digest'))).not.toContain('9000');
  expect(JSON.stringify(await server.call('get_digest', { service: 'twitch:neighbour' }))).toContain('9000');
});

it("keeps a timed-out viewer's cheer without its words, and a deletion that overtook its message", async () => {
  const { twitch, connect } = await chatRig();
  const server = await connect();
  twitch.say([
    chatLine('rude', { 'user-id': '7', bits: '5000' }),
    ircLine('CLEARCHAT', 'viewer', { 'target-user-id': '7', 'ban-duration': '1' }),
    ircLine('CLEARMSG', 'x', { 'target-msg-id': 'early' }),
    chatLine('overtaken', { id: 'early' }),
    chatLine('last', { 'user-id': '8' }),
  ]);
  expect(await untilSeen(server, 'last')).toMatchObject([{ kind: 'cheer', text: '' }, { text: 'last' }]);
  expect(await texts(server, { service: 'all' })).toHaveLength(2);
  expect(await server.call('get_messages', { afterId: 'gone' })).toMatchObject({ cursorLost: true });
});
