import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { chatRig, texts, untilConnected, untilSeen } from '../support/chat-rig.ts';
import { binary } from '../support/mcp-client.ts';
import { chatLine } from '../support/stand-in-twitch.ts';
import { freePort, ROOT } from '../support/system.ts';

const following = { TWITCH_CHANNEL: 'streamer' };

it('holds one connection for two servers, and hands it over with every line when the owner is killed', async () => {
  const { twitch, start, connect } = await chatRig();
  const owner = await start(following);
  // Reading starts without a question.
  await expect.poll(() => twitch.joined.size).toBe(1);
  const relay = await connect(following, { sdk: 2 });
  expect(twitch.socketsOpened).toBe(1);

  const lines = Array.from({ length: 100 }, (_, n) => chatLine(`line ${n}`));
  twitch.say(lines);
  const told = await owner.call('wait_for_events', { afterId: 'start', count: 500 });
  const waiting = relay.call('wait_for_events', { afterId: told.lastId, types: ['message'] });
  process.kill(owner.pid, 'SIGKILL');

  await expect.poll(() => twitch.socketsOpened).toBe(2);
  await untilConnected(relay);
  twitch.say([...lines, chatLine('after')]);
  expect((await waiting).events).toMatchObject([{ message: { text: 'after' } }]);
  expect(await texts(relay, { count: 500 })).toEqual([
    ...told.events.map(({ message }: any) => message.text),
    'after',
  ]);
  expect((await relay.call('read_logs', { session: 'previous' })).records[0].message).toContain(
    String(owner.pid),
  );
});

it('elects one owner among servers that start together', async () => {
  const { twitch, connect } = await chatRig();
  await Promise.all([connect(), connect(), connect()]);
  expect(twitch.socketsOpened).toBe(1);
});

it('warns when the owner follows other channels, and refuses a second hub on one history', async () => {
  const { connect, start } = await chatRig();
  await connect();
  const other = await start({ TWITCH_CHANNEL: 'neighbour' });
  expect((await other.call('get_messages')).warnings[0]).toContain(
    'follows twitch/streamer, not twitch/neighbour',
  );
  const elsewhere = await start({ CHAT_PORT: String(await freePort()) });
  expect((await elsewhere.fail('get_state')).error).toContain('same CHAT_PORT');
});

it('sends no token to another program on its port, and takes the port once it is free', async () => {
  const { port, start } = await chatRig();
  const authorizations: unknown[] = [];
  const stranger = createServer((request, response) =>
    response.end(String(authorizations.push(request.headers.authorization))),
  );
  onTestFinished(() => void stranger.close());
  await once(stranger.listen(port, '127.0.0.1'), 'listening');
  const server = await start();
  expect(await server.fail('get_state')).toMatchObject({ code: 'port_taken' });
  expect(new Set(authorizations)).toEqual(new Set([undefined]));
  stranger.close().closeAllConnections();
  expect((await server.call('get_state')).notices[0]).toContain('TWITCH_CHANNEL');
});

it('answers `streamcrew call` with a running hub and without one', async () => {
  const { twitch, connect, shell } = await chatRig();
  const server = await connect();
  twitch.say(chatLine('hello'));
  await untilSeen(server, 'hello');
  const search = async () =>
    JSON.parse((await shell(['call', 'search_messages', 'query=L', 'count=5'])).stdout);
  expect(await search()).toMatchObject({ messages: [{ text: 'hello' }] });
  await server.close();
  expect(await search()).toMatchObject({ messages: [{ text: 'hello' }] });
  const state = await shell(['call', 'get_state'], following);
  expect(state).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining('"channel":"streamer"'),
  });
  expect(
    (await shell(['call', 'platform_send', 'text=hi', 'dry_run=false'], twitch.credentials())).code,
  ).toBe(0);
  expect(twitch.api.posted).toHaveLength(1);
});

it('opens the stored formats of version 1', async () => {
  const { twitch, home, port, start } = await chatRig();
  cpSync(join(ROOT, 'test/fixtures/chat/state-v1'), home, { recursive: true });
  twitch.api.refreshTokens.set('sample-refresh-token', {
    login: 'streamer',
    scopes: ['user:read:chat', 'user:write:chat'],
  });
  const server = await start({ CHAT_RETENTION_DAYS: '3650' });
  await untilConnected(server);
  expect((await server.call('search_messages', { query: 'SAMPLE 42' })).messages).toMatchObject([
    { id: 'twitch_42', badges: ['subscriber'] },
  ]);
  await server.act('platform_send', { text: 'hello' });
  expect((await fetch(`http://127.0.0.1:${port}/mcp?token=sample-http-token`)).status).toBe(405);
  expect(statSync(join(home, 'logins/twitch.json')).mode & 0o077).toBe(0);
});

it('sets a damaged history aside and says so', async () => {
  const { home, start, shell } = await chatRig();
  await shell(['call', 'get_state']);
  writeFileSync(join(home, 'chat/history.db'), 'not a database '.repeat(100));
  await shell(['call', 'get_messages']);
  const { notices } = await (await start()).call('get_state');
  expect(readFileSync(/Delete (.*) to end/.exec(notices.at(-1))![1]!, 'utf8')).toContain('not a database');
});

it('says in one line what it needs on an old Node', async () => {
  const { home } = await chatRig();
  const asNode20 = `--import=data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.20.0'})`;
  for (const words of [[binary('chat-mcp')], [binary('streamcrew'), 'call', 'get_state']]) {
    const { status, stderr } = spawnSync(process.execPath, [asNode20, ...words], {
      env: { STREAMCREW_HOME: home },
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*needs Node 22\.18.*\n$/)]);
  }
});
