import {
  type Connection,
  formatMoment,
  type LogQuery,
  type LogRecord,
  type Standing,
} from '@streamcrew/chat-core';
import { messageOf } from '@streamcrew/safety';
import { HOW_TO_SET_UP, SWITCHED_OFF } from '../connections.ts';
import { damageNotices } from '../damage.ts';
import type { Hub } from '../hub.ts';

const DIAGNOSIS_WAIT_MS = 12_000;

export interface ServiceState extends Standing {
  instanceId: string;
  service: string;
  channel: string;
  viewers: number | null;
  live?: boolean;
  startedAt?: string;
  title?: string;
  category?: string;
  problem?: string;
}

export interface State {
  /** The chat is made up. */
  demo?: true;

  /** The sum of the counts that are known. */
  viewers: number | null;
  /** The connections whose count is missing from that sum. */
  viewersUnknown?: string[];
  services: ServiceState[];
  notices?: string[];
}

export async function state(hub: Hub): Promise<State> {
  await hub.connections.settle();
  const { all } = hub.connections;
  const services = await Promise.all(all.map(describeFully));
  const unknown = services.filter(
    ({ viewers }, place) => viewers === null && !all[place]?.adapter.hasNoAudience,
  );
  const counts = services.map(({ viewers }) => viewers).filter((viewers) => viewers !== null);
  const notices = [...(services.length === 0 ? [HOW_TO_SET_UP] : []), ...hubNotices(hub)];
  return {
    demo: hub.demo && true,
    viewers: counts.length > 0 ? counts.reduce((sum, count) => sum + count) : null,
    viewersUnknown: unknown.length > 0 ? unknown.map(({ instanceId }) => instanceId) : undefined,
    services,
    notices: notices.length > 0 ? notices : undefined,
  };
}

export interface Diagnosis {
  state: ServiceState;
  notifications: string[];
  probableReasons: string[];
  logs: LogRecord[];
}

export async function diagnose(hub: Hub, { instanceId }: { instanceId: string }): Promise<Diagnosis> {
  // Long enough for a join to time out, which is the only sign of a misspelt channel.
  await hub.connections.settle(DIAGNOSIS_WAIT_MS);
  const connection = hub.connections.get(instanceId);
  const reason = connection.standing.enabled ? connection.problem : SWITCHED_OFF;
  return {
    state: await describeFully(connection),
    notifications: [...connection.adapter.notices(), ...hubNotices(hub)],
    probableReasons: reason ? [reason] : (connection.adapter.suspicions?.() ?? []),
    logs: hub.log.read({ count: 20, instanceId: connection.instanceId }),
  };
}

export function setEnabled(
  { connections }: Hub,
  { instanceId, enabled }: { instanceId: string; enabled: boolean },
): ServiceState {
  const connection = connections.get(instanceId);
  connections.setEnabled(connection, enabled);
  return describe(connection);
}

/** Takes up a login that was made while the hub ran. */
export async function reload(hub: Hub): Promise<State> {
  await hub.loadConnections();
  return state(hub);
}

export function logSessions({ log }: Hub): { sessions: { name: string; startedAt: string }[] } {
  return { sessions: log.sessions().slice(0, 100) };
}

export function logs({ log }: Hub, query: LogQuery): { records: LogRecord[] } {
  return { records: log.read(query) };
}

async function describeFully(connection: Connection): Promise<ServiceState> {
  const report = await connection.adapter
    .report?.()
    .catch((error: unknown) => ({ problem: messageOf(error) }));
  return { ...describe(connection), ...report };
}

function describe({ instanceId, service, adapter, standing, stream, problem }: Connection): ServiceState {
  const { viewers = null, startedAt, ...rest } = stream ?? {};
  const started = startedAt ? formatMoment(startedAt) : undefined;
  return {
    instanceId,
    service,
    channel: adapter.channel,
    ...standing,
    viewers,
    ...rest,
    startedAt: started,
    problem,
  };
}

function hubNotices({ environment, recorder }: Hub): string[] {
  return [recorder.problem, ...damageNotices(environment)].filter((notice) => notice !== undefined);
}
