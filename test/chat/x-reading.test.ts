import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { untilSeen } from '../support/chat-rig.ts';
import { HOST, TOKENS } from '../support/stand-in-x.ts';
import { xRig } from '../support/x-rig.ts';

describe('streamcrew x live', () => {
  it('prints each new post once, classified, and buys nothing from before the stream', async () => {
    const { x, live } = await xRig({ X_LIVE_POST_ID: '500', X_LIVE_HASHTAG: '#Run' });
    x.users.set('42', { username: 'ada', verified_type: 'blue', connection_status: ['followed_by'] });
    x.post('both', { created_at: '2026-01-01T00:00:00.000Z' });
    const first = x.post('both', { text: '@host 日本語 🎉' });
    x.post('mentions', { in_reply_to_user_id: HOST });
    x.post('mentions', { author_id: HOST });
    x.post('mentions', { author_id: undefined });
    x.post('search', { conversation_id: '500', in_reply_to_user_id: HOST });
    x.post('search', { text: 'go #RUN' });
    x.post('search', { text: 'go #running' });

    const run = await live();
    expect(run.code).toBe(0);
    expect(run.output.stdout).toMatch(/^[ -~\n]+$/);
    expect(JSON.stringify(run.lines()[0])).toBe(
      `{"platform":"x","source":"mention","user":"ada","text":"@host 日本語 🎉","time":"${first.created_at}","post_id":"${first.id}","badges":["verified","follower"],"kind":"mention"}`,
    );
    expect(run.lines().map(({ source, kind }) => `${source} ${kind}`)).toEqual([
      'mention mention',
      'reply reply',
      'search reply',
      'hashtag message',
      'search message',
    ]);
    expect(x.seen(/search/)[0]!.query.query).toBe('(conversation_id:500 OR #Run)');
    expect(x.charged).toBe(7 * 5 + 10);

    const later = x.post('mentions');
    expect((await live()).ids()).toEqual([later.id]);
    expect(x.seen(/mentions/)[1]!.query.since_id).toBe(x.mentions.at(-2).id);
    expect(x.seen(/^\/2\/users$/)).toHaveLength(1);
  });

  it('keeps its cursor when a page fails, and warns of a gap after ten pages', async () => {
    const { x, live } = await xRig();
    const ids = Array.from({ length: 30 }, () => x.post('mentions').id);
    x.fault = ({ query }) => (query.pagination_token ? { status: 503 } : undefined);
    const failed = await live();
    expect(failed.ids()).toEqual(ids.slice(20));
    expect(failed.warnings()).toEqual([expect.stringContaining('503')]);
    x.fault = () => undefined;
    expect((await live()).ids()).toEqual(ids.slice(0, 20));

    const burst = Array.from({ length: 60 }, () => x.post('mentions').id);
    const cut = await live({ X_MAX_RESULTS: '1' });
    expect(cut.ids()).toEqual(burst.slice(10));
    expect(cut.warnings()).toEqual([expect.stringContaining('skipped')]);
    expect((await live()).ids()).toEqual([]);
  });

  it('repeats nothing when it is interrupted just as it prints', async () => {
    const { x, begin, live } = await xRig();
    for (const delayMs of [0, 1, 2, 3]) {
      const { id } = x.post('mentions');
      const feed = begin('x live');
      feed.child.stdout.once('data', () => setTimeout(() => feed.child.kill('SIGINT'), delayMs));
      expect([await feed.ended, feed.ids()]).toEqual([0, [id]]);
    }
    expect((await live()).ids()).toEqual([]);
  });

  it('turns to post.fields when X wants that, and counts the users that come with it', async () => {
    const { x, live, run } = await xRig();
    x.fieldsName = 'post.fields';
    x.post('mentions');
    expect((await live()).lines()).toMatchObject([{ user: 'user42' }]);
    expect((await run('x spend')).lines()).toMatchObject([{ spentUsd: 0.015 }]);
  });

  it('does not take a 200 with errors alone for an empty page', async () => {
    const { x, live } = await xRig();
    const body = { errors: [{ title: 'Not Found Error', detail: 'Could not find user with id: [1000].' }] };
    x.fault = ({ path }) => (path.endsWith('mentions') ? { body } : undefined);
    expect((await live()).warnings()).toEqual([expect.stringContaining('Could not find user')]);
  });

  it('pauses only the source that is rate limited, and says so once', async () => {
    const { x, live } = await xRig({ X_LIVE_HASHTAG: 'run' });
    x.fault = ({ path }) => (path.endsWith('mentions') ? { status: 429 } : undefined);
    const run = await live({ X_MAX_TICKS: '2' });
    expect(run.warnings()).toEqual([expect.stringContaining('pauses mentions')]);
    expect([x.seen(/mentions/).length, x.seen(/search/).length]).toEqual([1, 2]);
  });

  it.each([
    [
      { X_USER_ID: '', X_STREAM_CREDIT_CAP_USD: '${CAP}', X_USER_ACCESS_TOKEN: '' },
      /X_USER_ID.*CAP_USD.*ACCESS_TOKEN/,
    ],
    [{ X_STREAM_CREDIT_CAP_USD: '1,500' }, /X_STREAM_CREDIT_CAP_USD/],
    [{ X_STREAM_CREDIT_CAP_USD: '0' }, /X_STREAM_CREDIT_CAP_USD/],
    [{ X_REPLY_AS: 'bot' }, /tweet\.write/],
    [{ X_AUDIENCE_FILTER: 'followers', X_EXPAND_AUTHORS: 'off' }, /X_EXPAND_AUTHORS/],
    [{ X_USER_ACCESS_TOKEN: 'revoked-token' }, /Replace X_USER_ACCESS_TOKEN/],
  ])('exits with 1 and names the setting for %o', async (env, message) => {
    const run = await (await xRig()).live(env);
    expect(run).toMatchObject({ code: 1, output: { stdout: '', stderr: expect.stringMatching(message) } });
  });

  it('takes a token and the go-live post as they are pasted', async () => {
    const { x, live } = await xRig({
      X_USER_ACCESS_TOKEN: `"Bearer ${TOKENS.user}"`,
      X_LIVE_POST_ID: 'https://x.com/host/status/500?s=20',
    });
    expect((await live()).code).toBe(0);
    expect(x.seen(/search/)).toMatchObject([{ token: TOKENS.user, query: { query: 'conversation_id:500' } }]);
  });

  it('keeps unknown keys, and sets a damaged state file aside without a fresh budget', async () => {
    const { x, live, run, home, editJson, readJson } = await xRig();
    x.post('mentions');
    await live();
    editJson('x/state.json', (state) => (state.theirs = { a: 1 }));
    x.post('mentions');
    await live();
    expect(readJson('x/state.json').theirs).toEqual({ a: 1 });

    writeFileSync(join(home, 'x/state.json'), '{"mentions');
    expect((await live()).warnings()).toEqual([expect.stringContaining('set aside')]);
    expect(readdirSync(join(home, 'x')).join()).toContain('state.json.damaged');
    expect((await run('x spend')).lines()).toMatchObject([{ spentUsd: 0.02 }]);
  });
});

describe('the audience filter', () => {
  async function audience() {
    const rig = await xRig();
    const stranger = { connection_status: ['following'], subscription: { subscribes_to_you: false } };
    rig.x.users.set('1', { ...stranger, connection_status: ['followed_by'] });
    rig.x.users.set('2', { ...stranger, subscription: { subscribes_to_you: true } });
    rig.x.users.set('3', stranger);
    rig.x.followers = ['1', '9'];
    const speak = () => ['1', '2', '3', '4'].map((author_id) => rig.x.post('mentions', { author_id }));
    speak();
    const users = async (env: Record<string, string>) =>
      (await rig.live(env)).posts().map(({ user }) => user);
    return { ...rig, speak, users };
  }

  it.each([
    ['followers', 'lookup', ['user1']],
    ['followers', 'list', ['user1']],
    ['subscribers', 'lookup', ['user2']],
    ['followers_or_subscribers', 'list', ['user1', 'user2']],
  ])('%s by %s buys each status once', async (X_AUDIENCE_FILTER, X_FOLLOWERS_MODE, expected) => {
    const { x, speak, users } = await audience();
    expect(await users({ X_AUDIENCE_FILTER, X_FOLLOWERS_MODE })).toEqual(expected);
    const lookups = x.seen(/users$|followers$/).length;
    speak();
    expect(await users({ X_AUDIENCE_FILTER, X_FOLLOWERS_MODE })).toEqual(expected);
    expect(x.seen(/users$|followers$/)).toHaveLength(lookups);
  });

  it('loses nothing to a failed lookup, and asks again when a status has expired', async () => {
    const { x, speak, users } = await audience();
    const env = { X_AUDIENCE_FILTER: 'followers', X_FOLLOW_STATUS_TTL_MS: '1' };
    x.fault = ({ path }) => (path === '/2/users' ? { status: 500 } : undefined);
    expect(await users(env)).toEqual([]);
    x.fault = () => undefined;
    expect(await users(env)).toEqual(['user1']);
    x.users.set('3', { connection_status: ['followed_by'] });
    speak();
    expect(await users(env)).toEqual(['user1', 'user3']);
  });

  it('drops the unknown, with one warning that names the app-only token', async () => {
    const { live } = await audience();
    const env = { X_USER_ACCESS_TOKEN: '', X_BEARER_TOKEN: TOKENS.app, X_LIVE_CHAT: 'off' };
    const run = await live({ ...env, X_AUDIENCE_FILTER: 'followers' });
    expect(run.lines()).toMatchObject([{ post_id: null, text: expect.stringContaining('X_BEARER_TOKEN') }]);
    expect(run.output.stderr.match(/Dropped/g)).toHaveLength(4);
  });

  it('buys the follower list once for two processes', async () => {
    const { x, users } = await audience();
    x.followers = Array.from({ length: 300 }, (_, place) => String(place * 10 + 1));
    const env = { X_AUDIENCE_FILTER: 'followers', X_FOLLOWERS_MODE: 'list' };
    expect((await Promise.all([users(env), users(env)])).flat()).toEqual(['user1']);
    expect(x.seen(/users\/\d+$/)).toHaveLength(1);
  });

  it('loses only the list price, not the cap, to a page that gets no answer', async () => {
    const { x, users } = await audience();
    const env = { X_AUDIENCE_FILTER: 'followers', X_FOLLOWERS_MODE: 'list' };
    x.fault = ({ path }) => (path.endsWith('followers') ? 'cut' : undefined);
    expect(await users(env)).toEqual([]);
    x.fault = () => undefined;
    expect(await users(env)).toEqual(['user1']);
  });

  it('does not buy a follower list that would reach the cap', async () => {
    const { x, live } = await audience();
    x.followers = Array.from({ length: 499 }, (_, place) => String(place));
    const run = await live({ X_AUDIENCE_FILTER: 'followers', X_FOLLOWERS_MODE: 'list' });
    expect(run.warnings()).toEqual([expect.stringMatching(/\$4\.99 \(\$0\.499/)]);
    expect([run.code, x.charged]).toEqual([0, 10]);
  });
});

describe('broadcasts', () => {
  const running = [
    { id: 'older', state: 'Running', start_ms: '1793642400000' },
    { id: 'live1', state: 'RUNNING', start_ms: '1793642500000', total_watching: '37', title: 'Run' },
    { id: 'over', state: 'ENDED', start_ms: '1793642600000' },
  ];
  const message = (id: string) => ({
    id,
    text: `chat ${id}`,
    created_at_ms: '4000000000000',
    author_id: '7',
    author_username: 'bo',
  });

  it('follows the newest one, and loses no message that shares a millisecond', async () => {
    const { x, begin } = await xRig({ X_BROADCAST_CHECK_INTERVAL_MS: '1' });
    x.broadcasts = running;
    x.chat = [message('1')];
    const feed = begin('x live');
    await expect.poll(feed.ids).toEqual(['1']);
    x.chat.push({ ...message('2'), reply_to: '1' });
    await expect.poll(feed.ids).toEqual(['1', '2']);
    expect(feed.posts()[1]).toMatchObject({ source: 'live_chat', kind: 'reply', user: 'bo' });
    x.broadcasts = [];
    await expect
      .poll(feed.warnings)
      .toEqual(['The broadcast live1 has started.', 'The broadcast live1 has ended.']);
  });

  it.each([/^\/2\/broadcasts$/, /\/chat$/])(
    'asks once if X refuses %s, and reads mentions',
    async (refused) => {
      const { x, live } = await xRig({ X_BROADCAST_CHECK_INTERVAL_MS: '1' });
      x.broadcasts = running;
      x.fault = ({ path }) => (refused.test(path) ? { status: 403 } : undefined);
      const { id } = x.post('mentions');
      expect((await live({ X_MAX_TICKS: '2' })).ids()).toEqual([id]);
      expect(x.seen(refused)).toHaveLength(1);
    },
  );

  it('buys little of an old broadcast that X_BROADCAST_ID still names', async () => {
    const { x, live } = await xRig({ X_BROADCAST_ID: 'over' });
    x.chat = Array.from({ length: 150 }, (_, place) => ({
      ...message(String(place)),
      created_at_ms: '1000',
    }));
    await live();
    expect(x.charged).toBe(10 * 5);
  });

  it('shows in get_state, with the spend', async () => {
    const { x, start } = await xRig();
    x.broadcasts = running;
    const { id } = x.post('mentions', { text: 'hello' });
    const server = await start();
    expect(await untilSeen(server, 'hello')).toEqual([
      {
        id: `x_${id}`,
        service: 'x',
        time: expect.any(String),
        text: 'hello',
        authorId: 'x_42',
        authorName: 'user42',
      },
    ]);
    expect((await server.call('get_state')).services).toMatchObject([
      {
        connectionState: 'connected',
        live: true,
        viewers: 37,
        title: 'Run',
        spend: { spentUsd: 0.015, capUsd: 5, reads: 1 },
      },
    ]);
  });
});
