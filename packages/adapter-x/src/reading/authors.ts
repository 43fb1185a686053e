import { type User, user, validOf } from '../api/wire.ts';
import { NUMERIC_ID } from '../ids.ts';
import type { Session } from '../session.ts';
import { PRICES } from '../spend/prices.ts';
import type { Author } from '../state.ts';
import { verifiedBadge } from './item.ts';
import { purchasesIn } from './paging.ts';

const LARGEST_LOOKUP = 100;

/** Buys these authors' profiles and caches them. One whom X leaves out is cached as unknown. */
export async function lookUpAuthors(
  session: Session,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const { ledger, api, credentials, state, settings } = session;
  const { subscribers } = settings.audience;
  const fields = `username,verified,verified_type,connection_status${subscribers ? ',subscription' : ''}`;
  const waiting = [...new Set(ids)].filter((id) => NUMERIC_ID.test(id));

  while (waiting.length > 0) {
    signal.throwIfAborted();
    let asked: string[] = [];
    const { data } = await ledger.buy({
      each: PRICES.user,
      least: 1,
      most: Math.min(waiting.length, LARGEST_LOOKUP),
      call(count) {
        asked = waiting.splice(0, count);
        const query = { ids: asked.join(), 'user.fields': fields };
        return api.page(credentials.reading, {
          topic: 'author lookups',
          path: '/2/users',
          query,
          mayFindNone: true,
        });
      },
      bought: (page) => purchasesIn(page, 'user'),
      boughtAtWorst: () => asked.map((id) => ({ ware: 'user', id })),
    });
    const found = new Map(validOf(user, data).map((profile) => [profile.id, profile]));
    await state.update(({ authors }) => {
      for (const id of asked) authors[id] = toAuthor(found.get(id), subscribers);
    });
  }
}

function toAuthor(profile: User | undefined, wasSubscriptionAsked: boolean): Author {
  return {
    username: profile?.username,
    badges: verifiedBadge(profile),
    followsYou: profile?.connection_status?.includes('followed_by'),
    subscribesToYou:
      profile?.subscribes_to_you || (profile?.subscription?.subscribes_to_you ?? profile?.subscribes_to_you),
    checkedAt: Date.now(),
    wasSubscriptionAsked,
  };
}
