import { parseArgs } from 'node:util';
import { manage, MANAGEMENT_VERBS, openSession } from '@streamcrew/adapter-x/commands';
import { type Environment, Failure, unknownName } from '@streamcrew/safety';

export const SUBSCRIPTIONS_USAGE = [
  'list | create --webhook-id ID [--user-id ID] [--event TYPE] | delete --id ID',
  'webhooks | register --url URL | recheck --id ID | unregister --id ID',
  'Each prints its request. --live sends it, and a change also needs --confirm',
].join('\n      ');

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const options = {
  id: text,
  'webhook-id': text,
  'user-id': text,
  event: text,
  url: text,
  live: flag,
  confirm: flag,
};

export async function subscriptions(environment: Environment, words: string[]): Promise<object> {
  const { values, positionals } = parseArgs({ args: words, options, allowPositionals: true });
  const name = positionals.join(' ') || 'list';
  const verb = MANAGEMENT_VERBS.find((known) => known === name);
  if (!verb) throw unknownName('subscriptions command', name, MANAGEMENT_VERBS);

  const order = { ...values, verb, webhookId: values['webhook-id'], userId: values['user-id'] };
  const action = manage(await openSession(environment), order);
  if (!values.live) return { dry_run: true, ...(await action.preview()) };
  if (action.isChange && !values.confirm)
    throw new Failure(
      'bad_arguments',
      `${verb} changes your X app, so it also needs --confirm. Nothing was sent.`,
    );
  return action.perform();
}
