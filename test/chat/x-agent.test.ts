import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { untilSeen } from '../support/chat-rig.ts';
import { HOST, TOKENS } from '../support/stand-in-x.ts';
import { xRig } from '../support/x-rig.ts';

const AGENT = { X_READ_MODE: 'agent', X_USER_ACCESS_TOKEN: '', X_LIVE_POST_ID: '500', X_LIVE_HASHTAG: 'run' };
const post = (id: string, more: object = {}) => ({
  id,
  text: `héllo 🎉 ${id}`,
  author_id: '42',
  created_at: '2026-11-02T18:04:05.000Z',
  ...more,
});
const jsonLines = (...values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

const CLEAN = jsonLines(
  post('20', { source: 'mention', username: '@ada' }),
  [post('12', { source: 'hashtag', in_reply_to_user_id: HOST }), post('13', { conversation_id: '500' })],
  {
    data: post('14', { text: '#RUN', username: 'loses' }),
    includes: { users: [{ id: '42', username: 'wins' }] },
  },
  post('15', { author_id: undefined, author: { id: '43', username: 'bo' } }),
  post('20'),
  post('21', { author_id: HOST }),
  post('22', { created_at: 'yesterday' }),
);

describe('streamcrew x agent-feed', () => {
  it('reads every shape, for nothing, and the same however the file was saved', async () => {
    const { x, run, home } = await xRig(AGENT);
    const clean = await run('x agent-feed', {}, CLEAN);
    expect(
      clean.lines().map(({ post_id, source, kind, user }) => `${post_id} ${source} ${kind} ${user}`),
    ).toEqual([
      '20 mention mention ada',
      '12 reply reply 42',
      '13 search message 42',
      '14 hashtag message wins',
      '15 mention mention bo',
    ]);
    const saved = [
      `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      `\n \t\n${CLEAN.replaceAll('\n', '\n\r\n')}`,
      CLEAN.trim(),
    ];
    for (const [place, content] of saved.entries()) {
      const X_AGENT_INPUT = join(home, 'my posts.jsonl');
      writeFileSync(X_AGENT_INPUT, content);
      const fromFile = await run('x live', { X_AGENT_INPUT, X_STATE_FILE: `file-${place}.json` });
      const fromPipe = await run('x agent-feed', { X_STATE_FILE: `pipe-${place}.json` }, content);
      expect([fromFile.output.stdout, fromPipe.output.stdout]).toEqual([
        clean.output.stdout,
        clean.output.stdout,
      ]);
    }
    expect(x.requests).toEqual([]);
  });

  it("after a restart, skips by the cursor of each post's own source", async () => {
    const { run, readJson } = await xRig(AGENT);
    await run(
      'x agent-feed',
      {},
      jsonLines(post('10', { source: 'mention' }), post('90', { source: 'search' })),
    );
    const late = jsonLines(
      post('9'),
      post('50', { source: 'mention' }),
      post('60', { source: 'search' }),
      post('90'),
    );
    expect((await run('x agent-feed', {}, late)).ids()).toEqual(['50']);
    expect(readJson('x/state.json')).toMatchObject({ mentionsSinceId: '90', searchSinceId: '90' });
  });

  it('knows a post of this run again, however long ago it came', async () => {
    const many = Array.from({ length: 2500 }, (_, place) => post(String(place + 1)));
    const feed = await (await xRig(AGENT)).run('x agent-feed', {}, jsonLines(...many, ...many));
    expect(feed.ids()).toHaveLength(many.length);
  });

  it('waits out a failed lookup, since a pipe cannot be read again', async () => {
    const { x, run } = await xRig({ ...AGENT, X_USER_ACCESS_TOKEN: TOKENS.user });
    x.users.set('42', { connection_status: ['followed_by'] });
    x.fault = () => (x.requests.length === 1 ? { status: 503 } : undefined);
    const feed = await run('x agent-feed', { X_AUDIENCE_FILTER: 'followers' }, jsonLines(post('1')));
    expect([feed.code, feed.ids(), feed.warnings()]).toEqual([0, ['1'], [expect.stringContaining('503')]]);
  });

  it('warns once of lines that are not JSON, and stops at the read cap', async () => {
    const { run } = await xRig({ ...AGENT, X_MAX_READS_PER_STREAM: '2' });
    const feed = await run('x agent-feed', {}, `oops\n{\n${CLEAN}`);
    expect([feed.code, feed.ids()]).toEqual([0, ['20', '12']]);
    expect(feed.warnings()).toEqual([
      expect.stringContaining('not JSON'),
      expect.stringContaining('X_MAX_READS'),
    ]);
  });

  it.each([
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), /not UTF-8/],
    ['an endless line', 'x'.repeat(2 ** 21), /a line has over/],
  ])('refuses %s', async (_name, input, message) => {
    const feed = await (await xRig(AGENT)).run('x agent-feed', {}, input);
    expect(feed).toMatchObject({ code: 1, output: { stderr: expect.stringMatching(message) } });
  });
});

describe('agent mode in the hub', () => {
  it('takes posts from a tool in another process, and from a file that grows', async () => {
    const { home, start } = await xRig(AGENT);
    const X_AGENT_INPUT = join(home, 'posts.jsonl');
    writeFileSync(X_AGENT_INPUT, jsonLines(post('1', { text: 'first' })));
    const owner = await start({ X_AGENT_INPUT });
    await untilSeen(owner, 'first');
    const posts = [post('5', { text: 'handed' }), post('1'), { id: 6 }];
    expect(await (await start()).call('x_hand_in_posts', { posts })).toEqual({
      added: 1,
      skipped: 1,
      invalid: 1,
    });
    appendFileSync(X_AGENT_INPUT, jsonLines(post('2', { text: 'appended' })));
    expect(await untilSeen(owner, 'appended')).toMatchObject([
      { id: 'x_1' },
      { id: 'x_5', origin: 'tool' },
      { id: 'x_2' },
    ]);
  });

  it('lists the X tools only when X is set up or they are asked for', async () => {
    const { start } = await xRig(AGENT);
    const unset = { X_USER_ID: '', X_STREAM_CREDIT_CAP_USD: '' };
    const count = async (env: Record<string, string>, ...args: string[]) =>
      (await (await start(env, { args })).client.listTools()).tools.filter(({ name }: any) =>
        name.startsWith('x_'),
      ).length;
    expect([
      await count({}),
      await count(unset),
      await count(unset, '--tools=x'),
      await count({}, '--tools=core'),
    ]).toEqual([4, 0, 4, 0]);
  });
});
