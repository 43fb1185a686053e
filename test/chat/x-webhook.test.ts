import { describe, expect, it, vi } from 'vitest';
import { texts, untilSeen } from '../support/chat-rig.ts';
import { HOST, TOKENS } from '../support/stand-in-x.ts';
import { eventually, kill } from '../support/system.ts';
import { chatEvent, event, sign, xRig } from '../support/x-rig.ts';

const SECRETS = { X_CLIENT_SECRET: 'clientsecret', X_CONSUMER_SECRET: 'consumersecret' };
const [NEWER, OLDER] = ['x-twitter-webhooks-signature-oauth2', 'x-twitter-webhooks-signature'];

describe('streamcrew x webhook', () => {
  it('answers a challenge, but none that could be an event', async () => {
    const { listen, deliver, webhookUrl } = await xRig(SECRETS);
    const feed = await listen();
    const challenge = (crc_token: string) =>
      fetch(`${webhookUrl}?${new URLSearchParams({ crc_token }).toString()}`);
    for (const token of [JSON.stringify(chatEvent('1', 'forged')), '[]', '{}', '', 'a'.repeat(513), 'a\n'])
      expect((await challenge(token)).status).toBe(400);
    for (const token of ['aB3+/=_-', '123', 'null']) {
      const { response_token }: any = await (await challenge(token)).json();
      expect(response_token).toBe(sign(SECRETS.X_CLIENT_SECRET, token));
      expect(await deliver(token, { [NEWER]: response_token })).toBe(400);
      expect(await deliver(chatEvent('1', 'forged'), { [NEWER]: response_token })).toBe(401);
    }
    await deliver(chatEvent('2', 'real'));
    await expect.poll(feed.ids).toEqual(['2']);
  });

  it('checks each header with its own key alone, and refuses what is no delivery', async () => {
    const { listen, deliver, webhookUrl } = await xRig(SECRETS);
    await listen();
    const body = JSON.stringify(chatEvent('1', 'héllo'));
    const [client, consumer] = Object.values(SECRETS).map((key) => sign(key, body)) as [string, string];
    const cases: Record<string, string>[] = [
      { [NEWER]: client, [OLDER]: 'wrong' },
      { [OLDER]: consumer },
      { [NEWER]: consumer, [OLDER]: consumer },
      { [OLDER]: client },
      {},
    ];
    expect(await Promise.all(cases.map((headers) => deliver(body, headers)))).toEqual([
      200, 200, 401, 401, 401,
    ]);
    expect(await deliver('not JSON')).toBe(400);
    expect(await deliver(body.padEnd(1024 * 1024 - 1))).toBe(200);
    expect(await deliver(body.padEnd(1024 * 1024))).toBe(413);
    expect((await fetch(webhookUrl, { method: 'PUT' })).status).toBe(405);
    expect((await fetch(`${webhookUrl}/other`)).status).toBe(404);
  });

  it('prints events once and in order, counts them, and stops at the cap', async () => {
    const { x, listen, deliver } = await xRig({ ...SECRETS, X_STREAM_CREDIT_CAP_USD: '0.03' });
    // A poll that met the cap first would close the listener before the last answer.
    const feed = await listen({ X_POLL_INTERVAL_MS: '600000' });
    await expect.poll(() => x.seen(/credits$/)).toHaveLength(1);
    const post = { ...x.post('mentions'), id: '1' };
    await deliver([chatEvent('1', 'one'), chatEvent('1', 'one'), event('post.mention.create', post)]);
    await deliver([
      event('post.mention.create', { ...post, id: '8' }, '999'),
      event('profile.update', {}),
      5,
    ]);
    await deliver([chatEvent('2', 'two'), chatEvent('3', 'three')]);
    expect(await feed.ended).toBe(0);
    expect(feed.lines().map(({ source }) => source)).toEqual([
      'live_chat',
      'mention',
      'live_chat',
      'live_chat',
      'system',
    ]);
  });

  it('holds an event and its answer back until its author can be looked up', async () => {
    const { x, listen, deliver } = await xRig({ ...SECRETS, X_AUDIENCE_FILTER: 'subscribers' });
    x.users.set('7', { subscription: { subscribes_to_you: true } });
    x.fault = ({ path }) => (path === '/2/users' ? { status: 503 } : undefined);
    const feed = await listen();
    const answered = vi.fn();
    const events = [chatEvent('1', 'says so', { is_subscriber: true }), chatEvent('2', 'looked up')];
    const delivering = deliver(events).then(answered);
    await expect.poll(feed.ids).toEqual(['1']);
    expect(answered).not.toHaveBeenCalled();
    x.fault = () => undefined;
    await expect.poll(feed.ids).toEqual(['1', '2']);
    await delivering;
  });

  it('counts an author once, however many lookups get no answer', async () => {
    const { x, listen, deliver, run } = await xRig({ ...SECRETS, X_AUDIENCE_FILTER: 'followers' });
    x.users.set('7', { connection_status: ['followed_by'] });
    x.fault = ({ path }) => (path === '/2/users' && x.seen(/users$/).length < 3 ? 'cut' : undefined);
    const feed = await listen();
    await deliver(chatEvent('1', 'in an outage'));
    await expect.poll(feed.ids).toEqual(['1']);
    expect((await run('x spend')).lines()).toMatchObject([{ spentUsd: 0.015 }]);
  });

  it('stops when our login is revoked', async () => {
    const { listen, deliver } = await xRig(SECRETS);
    const feed = await listen();
    await deliver([
      event('oauth.revoke', { user_id: '9' }),
      chatEvent('1', 'on'),
      event('oauth.revoke', { user_id: HOST }),
    ]);
    expect([await feed.ended, feed.ids()]).toEqual([1, ['1']]);
  });
});

describe('events in the hub', () => {
  it('are never privileged, can be removed, and a lapsed webhook is diagnosed', async () => {
    const { x, deliver, start } = await xRig({ ...SECRETS, X_BEARER_TOKEN: TOKENS.app });
    x.webhooks.push({ id: '77', valid: false });
    const server = await start();
    await expect
      .poll(async () => (await server.call('diagnose_service', { instanceId: 'x' })).notifications.join())
      .toContain('recheck --id 77');
    await deliver([
      chatEvent('1', 'removed'),
      event('broadcast.chat.remove', { message_id: '1' }),
      chatEvent('1', 'removed'),
    ]);
    await deliver(
      chatEvent('2', '!brb', { is_moderator: true, author: { data: { id: HOST, username: 'host' } } }),
    );
    const messages = await untilSeen(server, '!brb');
    expect(messages).toMatchObject([{ id: 'x_chat_2', badges: ['moderator'] }]);
    expect(messages[0]).not.toHaveProperty('privileged');
  });

  it('aim a write at the broadcast that was last heard, when X lists none', async () => {
    const { x, deliver, start } = await xRig(SECRETS);
    x.fault = ({ path }) => (path === '/2/broadcasts' ? { status: 403 } : undefined);
    const server = await start();
    await untilSeen(server, x.post('mentions').text);
    for (const [place, broadcast_id] of ['first', 'second'].entries()) {
      await deliver(chatEvent(String(place), broadcast_id, { broadcast_id }));
      await untilSeen(server, broadcast_id);
      const { requests } = await server.call('platform_send', { text: 'hi', service: 'x' });
      expect(requests[0].url).toContain(broadcast_id);
    }
  });

  it('wait for a port that is taken, while polling goes on', async () => {
    const { x, listen, deliver, start } = await xRig(SECRETS);
    const other = await listen();
    const server = await start();
    await untilSeen(server, x.post('mentions').text);
    await kill(other.child, 'SIGTERM');
    await eventually('the listener', () => deliver(chatEvent('1', 'heard')));
    expect(await untilSeen(server, 'heard')).toHaveLength(2);
  });

  it('that were waiting when reading stopped are stored when it goes on', async () => {
    const { x, deliver, start } = await xRig({ ...SECRETS, X_AUDIENCE_FILTER: 'subscribers' });
    x.users.set('7', { subscription: { subscribes_to_you: true } });
    x.fault = ({ path }) => (path === '/2/users' ? { status: 503 } : undefined);
    const server = await start({ CHAT_READ_ONLY: 'false' });
    await eventually('the listener', () => deliver([]));
    const delivering = deliver(chatEvent('1', 'waited')).catch(() => 'no answer');
    await expect.poll(() => x.seen(/users$/).length).toBeGreaterThan(0);
    await server.call('set_service_enabled', { instanceId: 'x', enabled: false });
    expect(await delivering).not.toBe(200);
    x.fault = () => undefined;
    await server.call('set_service_enabled', { instanceId: 'x', enabled: true });
    expect(await untilSeen(server, 'waited')).toHaveLength(1);
  });

  it('can come by the activity stream, which is opened again after a cut', async () => {
    const { x, start } = await xRig({ X_BEARER_TOKEN: TOKENS.app, X_ACTIVITY_STREAM: 'on' });
    const server = await start();
    for (const [place, text] of ['first', 'second'].entries()) {
      await expect.poll(() => x.streams.length).toBe(place + 1);
      x.streams[place]!.write(`${JSON.stringify(chatEvent(String(place), text))}\r\n`);
      await untilSeen(server, text);
      x.streams[place]!.destroy();
    }
    expect(await texts(server)).toEqual(['first', 'second']);
  });
});

describe('streamcrew x subscriptions', () => {
  it('sends nothing without --live, and changes nothing without --confirm', async () => {
    const { x, run } = await xRig({ X_BEARER_TOKEN: TOKENS.app });
    const manage = (words: string) => run(`x subscriptions ${words}`);
    const body = { event_type: 'broadcast.chat', filter: { user_id: HOST }, webhook_id: '77' };
    const preview = await manage('create --webhook-id 77');
    expect(preview.lines()).toMatchObject([{ dry_run: true, requests: [{ method: 'POST', body }] }]);
    expect(preview.output.stdout).not.toContain(TOKENS.user);
    for (const words of [
      'create --webhook-id 77 --live',
      'delete --id ../1',
      'register --url https://a.example:8443/x',
    ])
      expect((await manage(words)).code).toBe(1);
    expect(x.requests).toEqual([]);

    for (const words of ['register --url https://a.example/x', 'recheck --id 77', 'create --webhook-id 77'])
      expect((await manage(`${words} --live --confirm`)).code).toBe(0);
    expect((await manage('list --live')).lines()).toMatchObject([{ data: [body] }]);
    expect((await manage('delete --id 55 --live --confirm')).code).toBe(0);
    expect((await manage('delete --id 55 --live --confirm')).code).toBe(1);
  });
});
