// Samples of X's wire formats. They are not part of this project, so these tests need STREAMCREW_SAMPLES_DIR.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TOKENS } from '../support/stand-in-x.ts';
import { xRig } from '../support/x-rig.ts';

const folder = process.env.STREAMCREW_SAMPLES_DIR;
const sample = (name: string) => JSON.parse(readFileSync(join(folder!, 'x', `${name}.json`), 'utf8'));

describe.skipIf(!folder)('X samples', () => {
  it.each([
    ['X_CLIENT_SECRET', 'clientSecret', 'crcWithClientSecret', 'x-twitter-webhooks-signature-oauth2'],
    ['X_CONSUMER_SECRET', 'consumerSecret', 'crcWithConsumerSecret', 'x-twitter-webhooks-signature'],
  ])('meets the vectors of %s', async (variable, key, answer, header) => {
    const vectors = sample('signature-vectors');
    const { listen, deliver, webhookUrl } = await xRig({ [variable]: vectors[key] });
    const feed = await listen();
    expect(await (await fetch(`${webhookUrl}?crc_token=${vectors.crcToken}`)).json()).toEqual({
      response_token: vectors[answer],
    });
    expect(await deliver(vectors.rawBodyUtf8, { [header]: vectors[header] })).toBe(200);
    expect(await deliver(`${vectors.rawBodyUtf8} `, { [header]: vectors[header] })).toBe(401);
    await expect.poll(feed.posts).toMatchObject([{ text: 'héllo 🎉' }]);
  });

  it('reads the events', async () => {
    const { listen, deliver } = await xRig({ X_CLIENT_SECRET: 'clientsecret' });
    const { eventChatNewerFields, eventChatRemove } = sample('constructed');
    const first = await listen({ X_USER_ID: '1111111111111111111' });
    await deliver([
      sample('event-broadcast-chat'),
      sample('event-post-reply'),
      eventChatNewerFields,
      eventChatRemove,
    ]);
    await deliver(sample('event-oauth-revoke'));
    expect(await first.ended).toBe(1);
    expect(first.posts()).toMatchObject([
      { source: 'live_chat', user: 'ExampleUser', text: 'test', badges: ['verified'] },
      { source: 'reply', post_id: '2090000000000000001' },
      { kind: 'reply', badges: ['subscriber'], time: '2026-11-02T18:01:05.000Z' },
    ]);

    const second = await listen({ X_USER_ID: '1234567890123456789' });
    await deliver([sample('event-broadcast-start'), sample('event-broadcast-end')]);
    await expect
      .poll(second.warnings)
      .toEqual([expect.stringContaining('started'), expect.stringContaining('ended')]);
  });

  it('reads the pages', async () => {
    const { x, live, run } = await xRig({ X_LIVE_HASHTAG: 'python' });
    const made = sample('constructed');
    const pages: Record<string, object> = {
      credits: made.credits,
      broadcasts: made.broadcasts,
      chat: made.chatHistory,
      users: made.usersLookup,
      mentions: sample('mentions-page'),
      recent: sample('search-page'),
    };
    x.fault = ({ path, query }) => ({
      body: query.pagination_token ? sample('error-partial-200') : pages[path.split('/').at(-1)!],
    });
    expect((await live()).posts().map(({ user }) => user)).toEqual(['ada', 'bo', 'developer', 'pythondev']);
    expect((await run('x spend')).lines()).toMatchObject([{ balanceUsd: 24.5, reads: 5 }]);
    const filtered = await live({
      X_STATE_FILE: 'other.json',
      X_AUDIENCE_FILTER: 'followers_or_subscribers',
    });
    expect(filtered.posts()).toMatchObject([{ user: 'ada', badges: ['verified', 'follower', 'subscriber'] }]);
  });

  it('reads the follower list and the errors', async () => {
    const { x, live, readJson } = await xRig({ X_LIVE_HASHTAG: 'python', X_STREAM_CREDIT_CAP_USD: '6000' });
    x.fault = ({ path, query }) => {
      if (path.endsWith('mentions')) return { status: 429, body: sample('error-429') };
      if (path.endsWith('recent')) return { status: 400, body: sample('error-400') };
      if (path.endsWith('followers')) return { body: query.pagination_token ? {} : sample('followers-page') };
      return query['user.fields'] ? { body: sample('user') } : undefined;
    };
    const run = await live({ X_AUDIENCE_FILTER: 'followers', X_FOLLOWERS_MODE: 'list' });
    expect(run.warnings().join()).toMatch(/583423 followers.*pauses mentions.*'query' parameter is required/);
    expect(readJson('x/state.json').followers.ids).toEqual(['1234567890']);
  });

  it('reads the answers to writes', async () => {
    const env = {
      X_BEARER_TOKEN: TOKENS.app,
      X_REPLY_WRITE: '1',
      X_CHAT_WRITE: '1',
      X_BROADCAST_ID: 'live1',
    };
    const { x, run } = await xRig(env);
    const made = sample('constructed');
    const answered = async (body: object, words: string) => {
      x.fault = ({ path }) => (path.endsWith('credits') ? undefined : { body });
      return (await run(words)).lines()[0];
    };
    for (const body of [
      sample('subscription-created-array'),
      sample('subscription-created-object'),
      made.subscriptionCreated,
    ])
      expect(
        (await answered(body, 'x subscriptions create --webhook-id 1 --live --confirm')).data,
      ).toHaveProperty('subscription_id');
    expect((await answered(sample('subscriptions-list'), 'x subscriptions list --live')).data).toHaveLength(
      2,
    );
    const register = 'x subscriptions register --url https://a.example/x --live --confirm';
    expect((await answered(sample('webhook-created'), register)).data.valid).toBe(true);
    expect(await answered(made.chatSent, 'call platform_send text=hi dry_run=false')).toMatchObject({
      results: [{ id: 'x_chat_1793642470000000000' }],
    });
    expect(
      (await answered(made.muted, 'call platform_moderate action=ban userId=x_7 dry_run=false')).ok,
    ).toBe(true);
    const reply = 'call x_reply postId=1 text=hi';
    const { approval_id } = await answered({}, reply);
    expect(
      await answered(sample('post-created'), `${reply} approval_id=${approval_id} dry_run=false`),
    ).toMatchObject({
      post_id: '1445880548472328192',
    });
  });
});
