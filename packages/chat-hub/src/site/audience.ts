import type { Connection } from '@streamcrew/chat-core';
import type { FeedConnection, Viewers } from './feed-types.ts';

export function viewersOf(connections: readonly Connection[]): Viewers {
  const services = connections
    .filter(({ adapter, standing }) => standing.enabled && !adapter.hasNoAudience)
    .map(({ service, stream }) => ({ service, viewers: stream?.viewers ?? null }));
  const counts = services.map(({ viewers }) => viewers).filter((viewers) => viewers !== null);
  return {
    total: counts.length > 0 ? counts.reduce((sum, count) => sum + count) : null,
    isPartial: counts.length < services.length,
    services,
  };
}

export function toFeedConnection(connection: Connection): FeedConnection {
  const { instanceId, service, adapter, standing, stream, problem } = connection;
  const { viewers = null, live } = stream ?? {};
  return { instanceId, service, channel: adapter.channel, ...standing, viewers, live, problem };
}
