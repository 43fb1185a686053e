import { type Action, Failure } from '@streamcrew/safety';
import type { Call } from '../api/client.ts';
import type { Credential } from '../api/credentials.ts';
import { reasonIn } from '../api/failures.ts';
import { fieldOf, toPage } from '../api/wire.ts';
import { NUMERIC_ID } from '../ids.ts';
import type { Session } from '../session.ts';

const SUBSCRIPTIONS = '/2/activity/subscriptions';
const WEBHOOKS = '/2/webhooks';
const LONGEST_URL = 200;

export const MANAGEMENT_VERBS = [
  'list',
  'create',
  'delete',
  'webhooks',
  'register',
  'recheck',
  'unregister',
] as const;

export interface Management {
  verb: (typeof MANAGEMENT_VERBS)[number];
  id?: string;
  webhookId?: string;
  userId?: string;
  event?: string;
  url?: string;
}

interface Plan extends Omit<Call, 'topic'> {
  credential: Credential | undefined;
  /** A field of the answer that has to be there, and not false. */
  proof?: string;
}

/** Lists or changes the app's event subscriptions and webhooks. */
export function manage(session: Session, order: Management): Action & { isChange: boolean } {
  const { credential, proof, ...rest } = planOf(session, order);
  const call = { ...rest, topic: rest.path.startsWith(WEBHOOKS) ? 'webhooks' : 'subscriptions' };
  return {
    isChange: proof !== undefined,
    preview: async () => ({ requests: [session.api.describe(call)] }),
    async perform() {
      if (!credential && call.topic === 'webhooks')
        throw new Failure('bad_setting', 'Webhooks are managed with X_BEARER_TOKEN. Set it.');
      if (!proof) return { dry_run: false, data: await listAll(session, credential, call) };

      const { status, body } = await session.api.send(credential, call);
      // X's documents show a new subscription bare, wrapped and in a list.
      const [first] = toPage(body).data;
      const data = fieldOf(first, 'subscription') ?? first;
      if (!fieldOf(data, proof))
        throw new Failure('platform_refused', `X's answer does not say "${proof}" (${reasonIn(body)}).`);
      return { dry_run: false, status, data };
    },
  };
}

function planOf({ credentials: { app, user }, userId, settings }: Session, order: Management): Plan {
  switch (order.verb) {
    case 'list':
      return { credential: app ?? user, path: SUBSCRIPTIONS };
    case 'create': {
      const needsWebhook = !settings.usesActivityStream || order.webhookId !== undefined;
      const body = {
        event_type: order.event ?? 'broadcast.chat',
        filter: { user_id: required('--user-id or X_USER_ID', order.userId ?? userId) },
        webhook_id: needsWebhook ? required('--webhook-id', order.webhookId) : undefined,
      };
      return { credential: user, method: 'POST', path: SUBSCRIPTIONS, body, proof: 'subscription_id' };
    }
    case 'delete':
      return {
        credential: app ?? user,
        method: 'DELETE',
        path: `${SUBSCRIPTIONS}/${required('--id', order.id)}`,
        proof: 'deleted',
      };
    case 'webhooks':
      return { credential: app, path: WEBHOOKS };
    case 'register':
      return {
        credential: app,
        method: 'POST',
        path: WEBHOOKS,
        body: { url: publicUrl(order.url) },
        proof: 'valid',
      };
    case 'recheck':
      return {
        credential: app,
        method: 'PUT',
        path: `${WEBHOOKS}/${required('--id', order.id)}`,
        proof: 'valid',
      };
    case 'unregister':
      return {
        credential: app,
        method: 'DELETE',
        path: `${WEBHOOKS}/${required('--id', order.id)}`,
        proof: 'deleted',
      };
  }
}

async function listAll({ api }: Session, credential: Credential | undefined, call: Call): Promise<unknown[]> {
  const all: unknown[] = [];
  let token: string | undefined;
  do {
    const page = await api.page(credential, { ...call, query: { pagination_token: token } });
    all.push(...page.data);
    token = page.nextToken;
  } while (token);
  return all;
}

function required(name: string, id = ''): string {
  if (NUMERIC_ID.test(id)) return id;
  throw new Failure('bad_arguments', `Give ${name}, an id of digits.`);
}

function publicUrl(text = ''): string {
  const url = URL.parse(text);
  if (url?.protocol === 'https:' && url.port === '' && text.length <= LONGEST_URL) return text;
  throw new Failure(
    'bad_arguments',
    `Give --url: a public https address with no port, of ${LONGEST_URL} characters at most.`,
  );
}
