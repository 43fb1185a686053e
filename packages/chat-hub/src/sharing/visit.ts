import { existsSync } from 'node:fs';
import type { Environment } from '@streamcrew/safety';
import type { Diagnosis, ServiceState, State } from '../operations/status.ts';
import { loadAccess, tokensPath } from './access.ts';
import type { Greeting } from './protocol.ts';
import { Relay } from './relay.ts';

const ANSWER_TIMEOUT_MS = 5000;

export interface HubReport {
  greeting: Greeting;
  services: (ServiceState & { remarks: string[] })[];
}

/** What a running hub knows already. Undefined if there is none: unlike a HubLink, this never becomes one. */
export async function askRunningHub(environment: Environment): Promise<HubReport | undefined> {
  if (!existsSync(tokensPath(environment))) return undefined;
  const relay = new Relay(await loadAccess(environment));
  try {
    const greeting = await relay.attach(() => {});
    if (!greeting) return undefined;
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const { services } = (await relay.call('state', {}, signal)) as State;
    // A diagnosis would wait for every connection that is still being made.
    const isSettled = services.every(({ connectionState }) => connectionState !== 'connecting');
    const described = services.map(async (service) => {
      if (!isSettled || service.problem) return { ...service, remarks: [] };
      const found = (await relay.call('diagnose', { instanceId: service.instanceId }, signal)) as Diagnosis;
      return { ...service, remarks: [...found.probableReasons, ...found.notifications] };
    });
    return { greeting, services: await Promise.all(described) };
  } finally {
    relay.close();
  }
}
