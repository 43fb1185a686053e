import { Failure } from '@streamcrew/safety';
import { EVENT_TYPES } from '../webhooks/events.ts';
import type { KickApi } from './client.ts';

const ROUTE = { path: '/events/subscriptions', scope: 'events:subscribe' } as const;

interface Subscription {
  event: string;
  broadcaster_user_id: number;
}

/** Creates the subscriptions that are missing, since Kick drops those that fail for a day. Fails unless all are then listed. */
export async function ensureSubscriptions(api: KickApi, broadcasterId: number): Promise<void> {
  // A user's token subscribes to that user's own channel, whichever is named.
  const appToken = (await api.me()).user_id === broadcasterId ? undefined : await api.appToken();
  const findMissing = async (): Promise<string[]> => {
    const listed = (await api.call<Subscription[]>({ ...ROUTE, method: 'GET' }, appToken)) ?? [];
    return EVENT_TYPES.filter(
      (type) => !listed.some((held) => held.event === type && held.broadcaster_user_id === broadcasterId),
    );
  };

  const events = (await findMissing()).map((name) => ({ name, version: 1 }));
  if (events.length === 0) return;
  const body = { broadcaster_user_id: broadcasterId, events, method: 'webhook' };
  const results = await api.call<{ error?: string }[]>({ ...ROUTE, method: 'POST', body }, appToken);
  const missing = await findMissing();
  if (missing.length === 0) return;
  const reason = results?.find(({ error }) => error)?.error?.slice(0, 200) ?? 'no reason given';
  throw new Failure(
    'platform_refused',
    `Kick did not subscribe to ${missing.join(', ')} (${reason}). Check that webhooks are enabled for the app.`,
  );
}
