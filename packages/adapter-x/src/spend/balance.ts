import { Failure, messageOf } from '@streamcrew/safety';
import * as z from 'zod';
import { statusOf } from '../api/failures.ts';
import { isoTime, maybe, validOf } from '../api/wire.ts';
import type { Session } from '../session.ts';
import { toMills } from './prices.ts';
import type { Balance } from './tally.ts';

const credits = z.object({ total_balance: z.number(), free_grants: maybe(z.array(z.unknown())) });
const grant = z.object({ amount: z.number(), expires_at: isoTime });

/** Checks our count against what X has really taken from the account. */
export class BalanceWatch {
  readonly #session: Session;
  #dueAt = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  makeDue(): void {
    this.#dueAt = 0;
  }

  /** It stays due until it has worked. */
  async checkIfDue(): Promise<void> {
    if (Date.now() < this.#dueAt) return;
    await this.#session.ledger.noteBalance(() => this.#read());
    this.#dueAt = Date.now() + this.#session.settings.balanceIntervalMs;
  }

  async #read(): Promise<Balance> {
    const { api, credentials } = this.#session;
    const call = { topic: 'the credit balance', path: '/2/usage/credits' };
    const { data } = await api.page(credentials.reading, call).catch((error: unknown) => {
      // X does not say which kind of token may read it.
      if (statusOf(error) !== 403 || !credentials.user) throw error;
      if (!credentials.app)
        throw new Failure('platform_refused', `${messageOf(error)} Set X_BEARER_TOKEN too.`);
      return api.page(credentials.app, call);
    });
    const [found] = validOf(credits, data);
    if (!found) throw new Failure('platform_refused', "X's answer has no credit balance.");
    return {
      at: Date.now(),
      total: toMills(found.total_balance),
      grants: validOf(grant, found.free_grants ?? []).map(({ amount, expires_at }) => ({
        amount: toMills(amount),
        expiresAt: expires_at,
      })),
    };
  }
}
