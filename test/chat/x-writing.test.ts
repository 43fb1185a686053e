import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { x as platform } from '../../packages/adapter-x/src/index.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { texts, untilSeen } from '../support/chat-rig.ts';
import { HOST, TOKENS } from '../support/stand-in-x.ts';
import { xRig } from '../support/x-rig.ts';

const REPLY = { postId: '11', text: 'Thanks!' };

async function replying(env: Record<string, string> = {}) {
  const rig = await xRig({ X_REPLY_WRITE: '1', X_SECONDARY_SOURCES: 'none', ...env });
  const server = await rig.start();
  const approved = async (args: object = REPLY) => ({
    ...args,
    approval_id: (await server.call('x_reply', args)).approval_id,
    dry_run: false,
  });
  const spent = async () => (await server.call('get_state')).services[0].spend.spentUsd;
  return { ...rig, server, approved, spent, posts: () => rig.x.seen(/tweets$/, 'POST') };
}

describe('x_reply', () => {
  it('posts exactly what it previewed, once, leaving bystanders untagged', async () => {
    const { x, server, start, posts } = await replying({ X_SECONDARY_SOURCES: 'mentions' });
    const mentions = ['100', '42', '9', '9'].map((id) => ({ id }));
    const { id, text } = x.post('mentions', { entities: { mentions } });
    await untilSeen(server, text);
    const args = { postId: `x_${id}`, text: `See ${TOKENS.user}` };
    const preview = await server.call('x_reply', args);
    const body = {
      text: "[bot] See [redacted] I'm a bot.",
      reply: { in_reply_to_tweet_id: id, exclude_reply_user_ids: ['9', '100'] },
    };
    expect(preview).toMatchObject({ dry_run: true, enabled: true, cost_usd: 0.015, requests: [{ body }] });
    expect(posts()).toEqual([]);

    const real = { ...args, approval_id: preview.approval_id, dry_run: false };
    const results = await Promise.all([server, await start()].map((client) => client.raw('x_reply', real)));
    expect(results.filter(({ isError }) => !isError)).toHaveLength(1);
    expect(await server.fail('x_reply', real)).toMatchObject({ code: 'not_approved' });
    expect(posts().map((seen) => seen.body)).toEqual([body]);
    expect(server.output()).not.toContain(TOKENS.user);
  });

  it('sends nothing after any change, with an expired approval, a shut gate or the kill switch', async () => {
    const { server, start, approved, posts, editJson, home } = await replying({
      X_BOT_USER_ACCESS_TOKEN: TOKENS.botAccount,
    });
    const real = await approved();
    for (const change of [
      { text: 'Thanks!!' },
      { postId: '12' },
      { excludeReplyUserIds: ['5'] },
      { approval_id: undefined },
    ])
      expect(await server.fail('x_reply', { ...real, ...change })).toMatchObject({ code: 'not_approved' });
    for (const [env, code] of [
      [{ X_REPLY_AS: 'bot_account' }, 'not_approved'],
      [{ X_REPLY_WRITE: '' }, 'write_disabled'],
      [{ X_REPLY_WRITE: 'true' }, 'write_disabled'],
      [{ CHAT_READ_ONLY: 'true' }, 'read_only'],
    ] as const)
      expect(await (await start(env)).fail('x_reply', real)).toMatchObject({ code });

    editJson('x/approvals.json', ({ open }) => (open[0].expiresAt -= 600_000));
    expect(await server.fail('x_reply', real)).toMatchObject({ code: 'not_approved' });
    const fresh = await approved();
    mkdirSync(join(home, 'bot'));
    writeFileSync(join(home, 'bot/stopped'), '');
    expect(JSON.stringify(await server.fail('x_reply', fresh))).toContain('kill switch');
    expect(posts()).toEqual([]);
  });

  it.each([
    ['hang', 'outcome_unknown', 0.015],
    [{ status: 503 }, 'outcome_unknown', 0.015],
    [{ status: 403 }, 'platform_refused', 0],
  ] as const)('is not retried after %o', async (fault, code, cost) => {
    const { x, server, approved, posts, spent } = await replying();
    x.fault = ({ method }) => (method === 'POST' ? fault : undefined);
    const real = await approved();
    expect(await server.fail('x_reply', real)).toMatchObject({ code });
    expect(await server.fail('x_reply', real)).toMatchObject({ code: 'not_approved' });
    expect([posts().length, await spent()]).toEqual([1, cost]);
  });

  it('keeps to the cap, the length and five in 15 minutes', async () => {
    const { server, approved, posts } = await replying({ X_STREAM_CREDIT_CAP_USD: '0.19' });
    expect(await server.fail('x_reply', await approved({ ...REPLY, text: 'See example.com' }))).toMatchObject(
      { code: 'cap_reached' },
    );
    expect(await server.fail('x_reply', { ...REPLY, text: '語'.repeat(132) })).toMatchObject({
      code: 'too_large',
    });
    for (let count = 0; count < 5; count += 1) await server.call('x_reply', await approved());
    expect(await server.fail('x_reply', await approved())).toMatchObject({ dropReason: 'local_rate_limit' });
    expect(posts()).toHaveLength(5);
  });

  it("can come from a bot account, whose posts are not read back as viewers'", async () => {
    const env = {
      X_REPLY_AS: 'bot_account',
      X_BOT_USER_ACCESS_TOKEN: TOKENS.botAccount,
      X_SECONDARY_SOURCES: 'mentions',
    };
    const { x, server, approved, posts } = await replying(env);
    await server.call('x_reply', await approved());
    expect(posts()).toMatchObject([{ token: TOKENS.botAccount }]);
    x.post('mentions', { author_id: '2000' });
    expect(await untilSeen(server, x.post('mentions').text)).toHaveLength(1);
  });
});

describe('drafts', () => {
  it('are private files that never reach X, whatever is set', async () => {
    const { server, posts, home } = await replying({ X_DRAFT_DIR: 'drafts' });
    const args = { kind: 'reply', text: "Hi. I'm a bot.", inReplyTo: '11' };
    expect(await server.call('x_draft', args)).toMatchObject({ dry_run: true, requests: [] });
    expect((await server.fail('x_draft', { ...args, text: 'Hi', dry_run: false })).code).toBe('undisclosed');
    for (const change of [{ inReplyTo: undefined }, { publish: true }])
      expect(await server.fail('x_draft', { ...args, ...change, dry_run: false })).toMatchObject({
        code: 'bad_arguments',
      });

    const variables = {
      STREAMCREW_HOME: home,
      X_USER_ID: HOST,
      X_STREAM_CREDIT_CAP_USD: '1',
      X_READ_MODE: 'agent',
      X_DRAFT_DIR: 'drafts',
    };
    const [adapter] = await platform.adapters(loadEnvironment(variables));
    const { id } = await adapter!.actions!.draft!(args.text, '11').perform();
    for (let count = 0; count < 4; count += 1) await server.act('x_draft', args);
    expect(await server.fail('x_draft', { ...args, dry_run: false })).toMatchObject({
      dropReason: 'local_rate_limit',
    });

    expect(readdirSync(join(home, 'drafts'))).toHaveLength(5);
    expect(statSync(join(home, 'drafts', `${id}.json`)).mode & 0o777).toBe(0o600);
    expect((await server.call('x_get_drafts')).drafts.at(-1)).toMatchObject({
      ...args,
      id,
      bot: true,
      status: 'draft',
    });
    expect(posts()).toEqual([]);
  });
});

describe('broadcast chat', () => {
  async function chatting(env: Record<string, string>) {
    const { x, start } = await xRig(env);
    x.broadcasts = [{ id: 'live1', state: 'RUNNING' }];
    x.chat = [
      { id: '5', text: 'spam', created_at_ms: String(Date.now()), author_id: '7', author_username: 'bo' },
    ];
    const post = x.post('mentions');
    const server = await start();
    await untilSeen(server, post.text);
    return { x, server, post, writes: () => x.requests.filter(({ method }) => method !== 'GET') };
  }

  it('only previews while the gate is shut', async () => {
    const { server, writes } = await chatting({});
    expect(await server.call('platform_send', { text: 'hi' })).toMatchObject({
      requests: [{ method: 'POST', body: { text: "[bot] hi I'm a bot." } }],
      results: [{ enabled: false, as: expect.stringContaining('the streamer') }],
    });
    expect(await server.fail('platform_send', { text: 'hi', dry_run: false })).toMatchObject({
      code: 'write_disabled',
    });
    expect(
      await server.fail('platform_moderate', { action: 'ban', userId: 'x_7', dry_run: false }),
    ).toMatchObject({ code: 'write_disabled' });
    expect(writes()).toEqual([]);
  });

  it('says that a message may have been sent after a server error', async () => {
    const { x, server, writes } = await chatting({ X_CHAT_WRITE: '1' });
    x.fault = ({ method }) => (method === 'POST' ? { status: 503 } : undefined);
    expect(await server.fail('platform_send', { text: 'hi', dry_run: false })).toMatchObject({
      code: 'outcome_unknown',
    });
    expect(writes()).toHaveLength(1);
  });

  it('sends, deletes and mutes as the bot, by either route, and never answers a post', async () => {
    const { x, server, post, writes } = await chatting({ X_CHAT_WRITE: '1', X_BOT_TOKEN: TOKENS.chatBot });
    await server.fail('platform_send', { text: 'hi', replyTo: `x_${post.id}`, dry_run: false });
    await server.fail('platform_moderate', { action: 'ban', userId: `x_${HOST}`, dry_run: false });
    await server.act('platform_send', { text: 'long '.repeat(99), replyTo: 'x_chat_5' });
    await server.act('platform_moderate', { action: 'delete', messageId: 'x_chat_5' });
    await server.act('platform_moderate', { action: 'timeout', userId: 'x_7', durationSec: 60 });
    x.hasNewerMutes = false;
    await server.act('platform_moderate', { action: 'unban', userId: 'x_7' });

    expect(writes().map(({ method, path }) => `${method} ${path.replace('/2/broadcasts', '')}`)).toEqual([
      'POST /live1/chat',
      'DELETE /live1/chat/5',
      'POST /chat/mutes',
      'DELETE /chat/mutes/7',
      'DELETE /live1/chat/mutes/7',
    ]);
    expect(writes()[0]).toMatchObject({ token: TOKENS.chatBot, body: { reply_to: '5' } });
    expect(writes()[2]!.body).toEqual({
      user_id: '7',
      broadcast_id: 'live1',
      end_at_ms: expect.stringMatching(/^\d{13}$/),
    });
    expect(await texts(server)).toEqual([post.text]);

    x.fault = ({ method }) => (method === 'POST' ? { body: { data: { muted: false } } } : undefined);
    expect(
      await server.fail('platform_moderate', { action: 'ban', userId: 'x_7', dry_run: false }),
    ).toMatchObject({ code: 'platform_refused' });
  });
});
