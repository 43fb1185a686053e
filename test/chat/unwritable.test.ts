// Chat while nothing can be written to the state folder, as on a full disk.
import { describe, expect, it } from 'vitest';
import { chatRig, texts, untilConnected, untilSeen } from '../support/chat-rig.ts';
import { lacks } from '../support/needs.ts';
import { StandInKick } from '../support/stand-in-kick.ts';
import { CLIENT_ID } from '../support/stand-in-twitch-api.ts';
import { chatEvent, chatLine } from '../support/stand-in-twitch.ts';
import { allowWrites } from '../support/system.ts';

describe.skipIf(lacks('failing writes', 'prlimit'))('while writes fail', () => {
  it('a server lives on, says so, and stores what came meanwhile', async () => {
    const { twitch, connect } = await chatRig();
    const server = await connect(twitch.credentials());
    await server.act('platform_send', { text: 'loads the file libraries' });
    allowWrites(server.pid, false);
    twitch.notify('channel.chat.message', chatEvent('meanwhile'));
    await expect
      .poll(async () => String((await server.call('get_state')).notices))
      .toContain('cannot be stored');
    allowWrites(server.pid, true);
    expect(await untilSeen(server, 'meanwhile')).toHaveLength(1);
  });

  it('a relay still takes over from an owner that is killed', async () => {
    const { twitch, connect } = await chatRig();
    const [owner, relay] = [await connect(), await connect()];
    twitch.say(chatLine('before'));
    await untilSeen(relay, 'before');
    allowWrites(relay.pid, false);
    process.kill(owner.pid, 'SIGKILL');
    await expect.poll(() => twitch.socketsOpened).toBe(2);
    await untilConnected(relay);
    twitch.say(chatLine('after'));
    allowWrites(relay.pid, true);
    expect(await untilSeen(relay, 'after')).toHaveLength(2);
  });

  it('Kick is told to send again', async () => {
    const [{ connect }, kick] = [await chatRig(), await StandInKick.start()];
    const server = await connect(kick.listenOnly());
    const deliver = () => kick.say('kept', { message_id: 'm1' }, { id: 'd1' });
    allowWrites(server.pid, false);
    expect([await deliver(), await deliver()]).toEqual([503, 503]);
    allowWrites(server.pid, true);
    await expect.poll(deliver).toBe(200);
    expect(await texts(server)).toEqual(['kept']);
  });

  it('a refresh token is not spent', async () => {
    const { twitch, connect, shell } = await chatRig();
    await shell(['login', 'twitch'], { TWITCH_CLIENT_ID: CLIENT_ID });
    const server = await connect();
    const retitle = { title: 'New', dry_run: false };
    allowWrites(server.pid, false);
    twitch.api.tokens.clear();
    expect((await server.fail('platform_set_stream_info', retitle)).code).toBe('unwritable_file');
    allowWrites(server.pid, true);
    expect((await server.call('platform_set_stream_info', retitle)).ok).toBe(true);
  });

  it('a ban that the platform took is reported as done, and reaches the history later', async () => {
    const { twitch, connect } = await chatRig();
    const server = await connect(twitch.credentials());
    twitch.notify('channel.chat.message', chatEvent('spam'));
    const [{ id }] = await untilSeen(server, 'spam');
    allowWrites(server.pid, false);
    expect((await server.act('platform_moderate', { action: 'ban', messageId: id })).ok).toBe(true);
    allowWrites(server.pid, true);
    await expect.poll(() => texts(server)).toEqual([]);
  });
});
