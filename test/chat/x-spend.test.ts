import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { isLimit } from '../../packages/adapter-x/src/api/failures.ts';
import { Reader } from '../../packages/adapter-x/src/reading/reader.ts';
import { openSession } from '../../packages/adapter-x/src/session.ts';
import { listDrafts, reply } from '../../packages/adapter-x/src/writing/index.ts';
import { loadEnvironment } from '../../packages/safety/src/index.ts';
import { texts } from '../support/chat-rig.ts';
import { type Fault, HOST, StandInX, TOKENS } from '../support/stand-in-x.ts';
import { kill, ROOT, scratchFolder } from '../support/system.ts';
import { xRig } from '../support/x-rig.ts';

const LEDGER = 'x/state.ledger.json';

/** A reader that shares nothing with another but its files. */
async function startReader(variables: Record<string, string>, shown: string[]) {
  const session = await openSession(loadEnvironment(variables));
  const ignore = () => {};
  session.voice.outlet = {
    async stored() {},
    show: ({ id }) => shown.push(id),
    removed: ignore,
    system: ignore,
    log: ignore,
    connected: ignore,
    stream: ignore,
  };
  const reader = new Reader(session);
  return {
    ledger: session.ledger,
    /** Says whether the cap stopped it. */
    poll: () =>
      reader.poll(new AbortController().signal).then(
        () => false,
        (error: unknown) => isLimit(error) || Promise.reject(error),
      ),
  };
}

describe('the spend cap', () => {
  const round = fc.record({
    burst: fc.array(
      fc.tuple(fc.constantFrom('mentions', 'search', 'both'), fc.integer({ min: 1, max: 12 })),
      { maxLength: 35, size: 'max' },
    ),
    faults: fc.array(fc.constantFrom<Fault>(undefined, undefined, undefined, { status: 503 }, 'cut'), {
      maxLength: 8,
    }),
    laterPages: fc.constantFrom<Fault>(undefined, { status: 503 }, 'cut'),
    pollers: fc.subarray([0, 1], { minLength: 1 }),
    restarts: fc.subarray([0, 1]),
    topUp: fc.constantFrom(0, 0, 50_000),
  });
  const scenario = fc.record({
    cap: fc.oneof(fc.integer({ min: 1, max: 700 }), fc.constant(20_000)),
    pageSize: fc.constantFrom('', '20', '100'),
    filter: fc.constantFrom('all', 'followers'),
    fieldsName: fc.constantFrom('tweet.fields', 'tweet.fields', 'post.fields'),
    rounds: fc.array(round, { minLength: 2, maxLength: 4 }),
  });

  it('is never passed, and under it no post is lost or repeated', async () => {
    const outcomes = new Set<boolean>();
    await fc.assert(
      fc.asyncProperty(scenario, async ({ cap, pageSize, filter, fieldsName, rounds }) => {
        const [x, home] = [await StandInX.start(), scratchFolder()];
        const [posted, shown]: [string[], string[]] = [[], []];
        const start = () =>
          startReader(
            {
              STREAMCREW_HOME: home.path,
              X_API_BASE_URL: x.url,
              X_USER_ID: HOST,
              X_USER_ACCESS_TOKEN: TOKENS.user,
              X_STREAM_CREDIT_CAP_USD: String(cap / 1000),
              X_LIVE_HASHTAG: 'run',
              X_LIVE_CHAT: 'off',
              X_MAX_RESULTS: pageSize,
              X_AUDIENCE_FILTER: filter,
            },
            shown,
          );
        try {
          x.fieldsName = fieldsName;
          const readers = [await start(), await start()];
          for (const { burst, faults, laterPages, pollers, restarts, topUp } of rounds) {
            for (const [where, author] of burst) {
              x.users.set(String(author), { connection_status: ['followed_by'] });
              posted.push(x.post(where, { author_id: String(author) }).id);
            }
            const pending = [...faults];
            x.fault = ({ query }) =>
              query.pagination_token || query.next_token ? laterPages : pending.shift();
            x.balance += topUp;
            for (const place of restarts) readers[place] = await start();
            await Promise.all(pollers.map((place) => readers[place]!.poll()));
          }
          x.fault = () => undefined;
          const isCapped = await readers[0]!.poll();
          outcomes.add(isCapped);

          const spent = Math.round((await readers[1]!.ledger.report()).spentUsd * 1000);
          expect(x.charged).toBeLessThanOrEqual(Math.min(cap, spent));
          expect(new Set(shown).size).toBe(shown.length);
          // It may stop only when the smallest page, of ten posts at their dearest, no longer fits.
          expect(isCapped && cap - spent >= (fieldsName === 'tweet.fields' ? 50 : 250)).toBe(false);
          expect(isCapped ? [] : posted.filter((id) => !shown.includes(id))).toEqual([]);
        } finally {
          x.close();
          home.remove();
        }
      }),
      { numRuns: Number(process.env.TEST_RUNS ?? 40) },
    );
    expect(outcomes.size).toBe(2);
  });

  it('holds across two real processes, with failed pages, a restart and a top-up', async () => {
    const { x, begin } = await xRig({
      X_STREAM_CREDIT_CAP_USD: '2',
      X_LIVE_HASHTAG: 'run',
      X_CREDIT_CHECK_INTERVAL_MS: '1',
    });
    const burst = (size: number) =>
      Array.from({ length: size }, (_, place) => x.post('both', { author_id: String(1 + (place % 9)) }).id);
    let pages = 0;
    x.fault = ({ query }) => (query.pagination_token && ++pages % 2 === 1 ? { status: 503 } : undefined);
    const posted = burst(70);
    const feeds = [begin('x live'), begin('x live')];
    const shown = () => feeds.flatMap((feed) => feed.ids()).sort();
    await expect.poll(shown).toEqual(posted);

    await kill(feeds[0]!.child, 'SIGTERM');
    x.balance += 50_000;
    posted.push(...burst(90));
    feeds.push(begin('x live'));
    await expect.poll(shown).toEqual(posted);

    burst(600);
    expect(await Promise.all(feeds.map(({ ended }) => ended))).toEqual([0, 0, 0]);
    expect(x.charged).toBeLessThanOrEqual(2000);
    expect(x.charged).toBeGreaterThan(1950);
    expect(new Set(shown()).size).toBe(shown().length);
    for (const feed of feeds.slice(1))
      expect(feed.warnings().filter((line) => /cap.*delete the subscription/.test(line))).toHaveLength(1);
  });

  it('counts the call that a killed process was in', async () => {
    const { x, begin, live } = await xRig({ X_STREAM_CREDIT_CAP_USD: '0.06' });
    for (let count = 0; count < 30; count += 1) x.post('mentions');
    x.fault = ({ path }) => (path.endsWith('mentions') ? 'hang' : undefined);
    const feed = begin('x live');
    await expect.poll(() => x.charged).toBe(50);
    await kill(feed.child);
    expect((await live()).warnings()).toEqual([expect.stringContaining('$0.05 of $0.06')]);
    expect(x.seen(/mentions/)).toHaveLength(1);
  });

  it('adds up drops of the balance, ignoring top-ups and expired grants', async () => {
    const { x, live, run, editJson } = await xRig({ X_STREAM_CREDIT_CAP_USD: '1' });
    for (const change of [0, -400, 9000, -300]) {
      x.balance += change;
      await live();
    }
    editJson(LEDGER, ({ balance }) => (balance.grants = [{ amount: 5000, expiresAt: balance.at + 1 }]));
    x.balance -= 5000;
    await live();
    expect((await run('x spend')).lines()).toMatchObject([{ spentUsd: 0.7 }]);
    x.balance -= 300;
    x.post('mentions');
    expect((await live()).warnings()).toEqual([expect.stringContaining('$1.00 of $1.00')]);
    expect(x.charged).toBe(0);
  });

  it.each([
    [500, /No posts are bought/],
    [403, /Set X_BEARER_TOKEN/],
    [402, /stopped paid calls/],
  ])('buys nothing while the balance gives %i', async (status, message) => {
    const { x, live } = await xRig();
    x.post('mentions');
    x.fault = ({ path }) => (path.endsWith('credits') ? { status } : undefined);
    expect((await live()).warnings()).toEqual([expect.stringMatching(message)]);
    expect(x.requests).toHaveLength(1);
  });

  it("reads the balance with the app's token if the user's may not", async () => {
    const { x, live } = await xRig({ X_BEARER_TOKEN: TOKENS.app });
    const { id } = x.post('mentions');
    x.fault = ({ path, token }) =>
      path.endsWith('credits') && token === TOKENS.user ? { status: 403 } : undefined;
    expect((await live()).ids()).toEqual([id]);
  });

  it('begins anew only on a reset or after six idle hours, and not on a damaged ledger', async () => {
    const { x, live, run, editJson, home } = await xRig({ X_MAX_READS_PER_STREAM: '5' });
    for (let count = 0; count < 8; count += 1) x.post('mentions');
    expect((await live()).ids()).toHaveLength(5);
    const isStopped = async () => (await live()).warnings().length > 0;
    x.mentions.length = 0;
    editJson(LEDGER, (tally) => (tally.activeAt -= 5.9 * 3_600_000));
    expect(await isStopped()).toBe(true);
    editJson(LEDGER, (tally) => (tally.activeAt -= 0.2 * 3_600_000));
    expect(await isStopped()).toBe(false);

    x.post('mentions');
    await live();
    writeFileSync(join(home, LEDGER), '');
    expect([await isStopped(), await isStopped()]).toEqual([true, true]);
    await run('x reset');
    expect(await isStopped()).toBe(false);
    expect(x.seen(/mentions/).at(-1)!.query).not.toHaveProperty('since_id');
  });

  it("makes the hub's retries free, until a reset", async () => {
    const { x, run, start, editJson } = await xRig({ X_STREAM_CREDIT_CAP_USD: '0.06' });
    for (let count = 0; count < 30; count += 1) x.post('mentions');
    const server = await start();
    await expect.poll(async () => (await server.call('get_state')).services[0].problem).toContain('cap');
    expect(await texts(server)).toHaveLength(10);
    const asked = x.requests.length;
    editJson(LEDGER, (tally) => (tally.activeAt = 0));
    for (let tries = 0; tries < 2; tries += 1)
      await server.call('wait_for_events', { types: ['service_state'] });
    expect(x.requests).toHaveLength(asked);

    await run('x reset');
    await expect.poll(() => x.requests.length, { timeout: 40_000 }).toBeGreaterThan(asked);
  });

  it('opens the files of version 1', async () => {
    const { x, home } = await xRig();
    cpSync(join(ROOT, 'test/fixtures/x/state-v1'), home, { recursive: true });
    vi.setSystemTime('2027-01-02T12:05:00Z');
    try {
      const session = await openSession(
        loadEnvironment({
          STREAMCREW_HOME: home,
          X_API_BASE_URL: x.url,
          X_STREAM_CREDIT_CAP_USD: '1',
          X_DRAFT_DIR: 'drafts',
          X_REPLY_WRITE: '1',
        }),
      );
      expect(await session.ledger.report()).toMatchObject({ spentUsd: 0.015, reads: 1 });
      expect(await session.state.read()).toMatchObject({
        mentionsSinceId: '11',
        authors: { 42: { username: 'ada' } },
      });
      expect(listDrafts(session).drafts).toMatchObject([{ kind: 'announce' }]);
      const approved = await reply(session, { postId: '11', text: 'Thanks!', approvalId: 'sample' });
      expect(await approved.perform()).toMatchObject({ status: 201 });
    } finally {
      vi.useRealTimers();
    }
  });
});
