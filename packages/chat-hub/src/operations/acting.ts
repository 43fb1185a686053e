// What really reaches a platform.
import {
  type ClipOrder,
  type Connection,
  disclose,
  type PlatformActions,
  qualify,
  type StreamInfo,
  type Takedown,
} from '@streamcrew/chat-core';
import { type Action, errorCode, Failure, messageOf, type Preview } from '@streamcrew/safety';
import { SWITCHED_OFF } from '../connections.ts';
import type { Hub } from '../hub.ts';
import { type ModerationRequest, resolveModeration } from './moderation.ts';
import { platformMessage, targetsOf } from './targets.ts';

interface Aimed {
  /** A platform, `platform:channel` or `all`. */
  service?: string;
  isDryRun: boolean;
}

/** A preview, or what came of the write. */
export interface Outcome extends Partial<Preview> {
  results: ({ instanceId: string; channel: string; ok: boolean; error?: string } & Partial<Preview>)[];
  ok?: boolean;
}

export function send(
  hub: Hub,
  order: Aimed & { text: string; replyTo?: string },
  signal: AbortSignal,
): Promise<Outcome> {
  const parent = order.replyTo === undefined ? undefined : platformMessage(hub, order.replyTo, order.service);
  const safeText = hub.environment.redactor.text(order.text);
  return onEach(
    hub,
    parent ? [parent.connection] : targetsOf(hub, order.service),
    { isDryRun: order.isDryRun, signal },
    'send',
    (actions, { service }) => {
      const { text, isShortened } = disclose(safeText, actions.longestMessage, actions.lengthOf);
      const sending = actions.send(text, parent?.platformId, signal);
      const shortened = isShortened || undefined;
      return {
        preview: async () => ({ ...(await sending.preview()), shortened }),
        perform: async () => ({ id: qualify(service, (await sending.perform(signal)).id), text, shortened }),
      };
    },
  );
}

export function moderate(
  hub: Hub,
  request: Aimed & ModerationRequest,
  signal: AbortSignal,
): Promise<Outcome> {
  const { connection, order } = resolveModeration(hub, request);
  return onEach(
    hub,
    [connection],
    { isDryRun: request.isDryRun, signal },
    'moderate',
    (actions, { service, adapter }) => {
      const moderating = actions.moderate?.(order);
      return (
        moderating && {
          preview: () => moderating.preview(),
          async perform() {
            const { userId, ...result } = await moderating.perform(signal);
            const authorId = userId && qualify(service, userId);
            const place = { service, channel: adapter.channel, time: Date.now() };
            if (order.action === 'delete')
              mirror(hub, { ...place, action: 'delete', messageId: qualify(service, order.messageId) });
            else if (order.action !== 'unban' && authorId)
              mirror(hub, { ...place, action: order.action, authorId });
            return { action: order.action, userId: authorId, ...result };
          },
        }
      );
    },
  );
}

/** The platform's own event may be slow, or lost with a connection. */
function mirror({ history, recorder }: Hub, takedown: Takedown): void {
  try {
    if (takedown.action === 'delete') history.delete([takedown.messageId]);
    // All that is stored, however this computer's clock differs from the platform's.
    else history.takeDown({ ...takedown, time: Infinity });
  } catch {
    // The platform has acted, so the call must not fail. The recorder tries until the history can be written.
    recorder.take(takedown);
  }
}

export function setStreamInfo(
  hub: Hub,
  { service, isDryRun, title, category }: Aimed & StreamInfo,
  signal: AbortSignal,
): Promise<Outcome> {
  if (title === undefined && category === undefined)
    throw new Failure('bad_arguments', 'Give title, category or both.');
  const info = { title: title && hub.environment.redactor.text(title), category };
  return onEach(
    hub,
    targetsOf(hub, service, 'setStreamInfo'),
    { isDryRun, signal },
    'set stream info',
    (actions) => actions.setStreamInfo?.(info),
  );
}

export function clip(
  hub: Hub,
  { service, isDryRun, ...order }: Aimed & ClipOrder,
  signal: AbortSignal,
): Promise<Outcome> {
  if (order.type === 'marker' && order.seconds)
    throw new Failure('bad_arguments', 'A marker has no length. Leave durationSec out.');
  const title = order.title && hub.environment.redactor.text(order.title);
  return onEach(
    hub,
    targetsOf(hub, service, 'clip'),
    { isDryRun, signal },
    `make a ${order.type}`,
    (actions) => actions.clip?.({ ...order, title }),
  );
}

/** One platform's failure does not stop another. The call as a whole fails unless it worked on all. */
async function onEach(
  hub: Hub,
  targets: readonly Connection[],
  { isDryRun, signal }: { isDryRun: boolean; signal: AbortSignal },
  what: string,
  plan: (actions: PlatformActions, connection: Connection) => Action | undefined,
): Promise<Outcome> {
  const attempt = async (connection: Connection): Promise<object> => {
    const { instanceId, adapter, standing, problem } = connection;
    if (!standing.enabled) throw new Failure('disabled', SWITCHED_OFF);
    const action = adapter.actions && plan(adapter.actions, connection);
    if (!action) throw new Failure('unsupported', problem ?? `It cannot ${what}.`);
    if (isDryRun) return action.preview();
    const result = await action.perform(signal);
    hub.log.write('info', `Done for a tool: ${what}.`, instanceId);
    return result;
  };
  const outcomes = await Promise.all(
    targets.map(async (connection): Promise<Outcome['results'][number] & { code?: string }> => {
      const outcome = await attempt(connection).then(
        (result) => ({ ok: true, ...result }),
        (error: unknown) => ({
          ok: false,
          error: messageOf(error),
          code: errorCode(error),
          ...(error instanceof Failure && error.details),
        }),
      );
      return { instanceId: connection.instanceId, channel: connection.adapter.channel, ...outcome };
    }),
  );

  const results = outcomes.map(({ requests: _requests, ...result }) => result);
  const failed = results.filter(({ ok }) => !ok);
  const reasons = failed.map(({ instanceId, error }) => `${instanceId}: ${error}`).join(' ');
  if (failed.length === results.length) throw new Failure(failed[0]?.code ?? 'failed', reasons, { results });
  if (isDryRun) return { requests: outcomes.flatMap(({ requests = [] }) => requests), results };
  if (failed.length > 0)
    throw new Failure('partly_done', `${reasons} It worked elsewhere, so repeat it only where it failed.`, {
      results,
    });
  return { ok: true, results };
}
