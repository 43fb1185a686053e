import type { Api } from '../api/client.ts';
import type { Credential } from '../api/credentials.ts';
import { type Page, user, validOf } from '../api/wire.ts';
import type { Session } from '../session.ts';
import { PRICES } from '../spend/prices.ts';
import { purchasesIn } from './paging.ts';

export function readOwnProfile(api: Api, credential: Credential): Promise<Page> {
  return api.page(credential, { topic: "the token's account", path: '/2/users/me' });
}

/** The id of a bot account that is known only by its token. Without it, our own replies would come back as posts. */
export async function findBotAccount({
  ledger,
  api,
  credentials: { botAccount },
}: Session): Promise<string | undefined> {
  if (!botAccount || botAccount.userId) return undefined;
  const { data } = await ledger.buy({
    each: PRICES.user,
    least: 1,
    most: 1,
    call: () => readOwnProfile(api, botAccount),
    bought: (page) => purchasesIn(page, 'user'),
  });
  return validOf(user, data)[0]?.id;
}
