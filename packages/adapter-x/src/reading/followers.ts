import { clamp, Failure, withLock } from '@streamcrew/safety';
import { type Page, user, validOf } from '../api/wire.ts';
import type { Session } from '../session.ts';
import { capReached } from '../spend/ledger.ts';
import { formatDollars, OWNED_READ, PRICES } from '../spend/prices.ts';
import { purchasesIn } from './paging.ts';

const PAGE = { smallest: 10, largest: 1000 };

/** Downloads every follower, if the filter uses the list and it has expired. Says whether it did. */
export async function refreshFollowers(session: Session, signal: AbortSignal): Promise<boolean> {
  const { audience, stateFile } = session.settings;
  if (audience.followers !== 'list') return false;
  // A second process waits for the list. It would otherwise add its own estimate to the first one's spend.
  return withLock(`${stateFile}.followers`, async () => {
    const { followers } = await session.state.read();
    if (followers && Date.now() - followers.fetchedAt < audience.listTtlMs) return false;
    await download(session, await countIfAffordable(session), signal);
    return true;
  });
}

async function download(
  { state, ledger, api, credentials, userId }: Session,
  expected: number,
  signal: AbortSignal,
): Promise<void> {
  const ids: string[] = [];
  let token: string | undefined;
  do {
    signal.throwIfAborted();
    const page: Page = await ledger.buy({
      each: PRICES.follower,
      least: 1,
      // A page that gets no answer is counted in full, and the largest is more than most caps.
      most: clamp(expected - ids.length, PAGE.smallest, PAGE.largest),
      call: (count) =>
        api.page(credentials.reading, {
          topic: 'the follower list',
          path: `/2/users/${userId}/followers`,
          query: { max_results: count, pagination_token: token },
        }),
      bought: (bought) => purchasesIn(bought, 'follower'),
    });
    ids.push(...validOf(user, page.data).map(({ id }) => id));
    token = page.nextToken;
  } while (token);
  await state.update((current) => {
    current.followers = { ids, fetchedAt: Date.now() };
  });
}

async function countIfAffordable({ ledger, api, credentials, userId, voice }: Session): Promise<number> {
  const { data } = await ledger.buy({
    each: PRICES.user,
    least: 1,
    most: 1,
    call: () =>
      api.page(credentials.reading, {
        topic: 'the follower count',
        path: `/2/users/${userId}`,
        query: { 'user.fields': 'public_metrics' },
      }),
    bought: (page) => purchasesIn(page, 'user'),
  });
  const count = validOf(user, data)[0]?.public_metrics?.followers_count;
  if (count === undefined)
    throw new Failure('platform_refused', 'X gave no follower count, so the list is not bought.');

  const cost = count * PRICES.follower;
  const estimate = `The list of ${count} followers costs about ${formatDollars(cost)} (${formatDollars(count * OWNED_READ)} if you own the app)`;
  if (cost >= (await ledger.room()).money)
    throw capReached(`${estimate}, which would reach the cap. Use X_FOLLOWERS_MODE=lookup.`);
  voice.tell(`${estimate}.`);
  return count;
}
