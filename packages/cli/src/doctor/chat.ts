import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import {
  askRunningHub,
  channelNames,
  configure,
  type Configured,
  differences,
  hubPort,
  type HubReport,
  platforms,
  portTaken,
} from '@streamcrew/chat-hub';
import { VERSION } from '@streamcrew/mcp-kit/installation';
import { type Environment, errorCode, Failure } from '@streamcrew/safety';
import { freePort } from '../ports.ts';
import { type Finding, findingOf } from './finding.ts';

const NOT_CONTACTED = 'The settings are complete. Its connection is checked while streamcrew is running.';

/** A running hub says how each platform is doing. Without one, nothing is tried that costs money or quota. */
export async function checkChat(environment: Environment): Promise<Finding[]> {
  requireRecentNode();
  const configured = await configure(environment);
  const { hub, findings } = await checkHub(environment, configured);
  const running = hub?.services ?? [];

  const idle = configured.filter(({ service }) => !running.some((other) => other.service === service));
  const unused = platforms.filter(
    ({ service }) => ![...configured, ...running].some((other) => other.service === service),
  );
  return [
    ...findings,
    ...running.map(describeRunning),
    ...(await Promise.all(idle.map(checkIdle))).flat(),
    ...unused.map(({ service, setUp }): Finding => ({ check: service, status: 'off', message: setUp })),
  ];
}

/** The short form, for when a hub is known to run. */
export async function checkFollowedChat(environment: Environment): Promise<Finding[]> {
  const { hub, findings } = await checkHub(environment, await configure(environment));
  const followed = hub?.services.map(describeRunning) ?? [];
  const none: Finding = {
    check: 'Chat',
    status: 'off',
    message: '"streamcrew setup" asks for your channel.',
  };
  return [...findings, ...(followed.length > 0 ? followed : [none])];
}

async function checkHub(
  environment: Environment,
  configured: Configured[],
): Promise<{ hub?: HubReport; findings: Finding[] }> {
  const check = 'Chat hub';
  try {
    const port = hubPort(environment);
    const hub = await askRunningHub(environment);
    if (!hub) {
      if (await whyUnavailable(port)) throw portTaken({ port });
      return { findings: [{ check, status: 'ok', message: `Not running. Its port, ${port}, is free.` }] };
    }
    const ours = { ...hub.greeting, version: VERSION, channels: channelNames(configured) };
    const warnings = differences(hub.greeting, ours).map((warning) => findingOf(check, warning, 'warning'));
    return { hub, findings: [{ check, status: 'ok', message: `Running on port ${port}.` }, ...warnings] };
  } catch (error) {
    return { findings: [findingOf(check, error)] };
  }
}

function describeRunning(state: HubReport['services'][number]): Finding {
  const { instanceId: check, channel, enabled, connectionState, problem, remarks } = state;
  if (problem) return { check, status: 'problem', message: problem };
  const message = [
    `${channel ? `${channel}: ` : ''}${connectionState.replaceAll('_', ' ')}.`,
    ...remarks,
  ].join(' ');
  if (!enabled) return { check, status: 'off', message };
  return { check, status: connectionState === 'connecting' ? 'warning' : 'ok', message };
}

async function checkIdle({ instanceId: check, adapter }: Configured): Promise<Finding[]> {
  try {
    await adapter.probe?.();
  } catch (error) {
    return [findingOf(check, error)];
  }
  const found = adapter.probe ? `${adapter.channel}: its chat can be read.` : NOT_CONTACTED;
  const finding: Finding = { check, status: 'ok', message: [found, ...adapter.notices()].join(' ') };
  if (!adapter.webhook) return [finding];

  const { port, host, setting } = adapter.webhook;
  const cause = await whyUnavailable(port, host);
  const taken = new Failure(
    'port_taken',
    `Cannot listen for webhooks on port ${port} (${cause}). Close what uses it, or set ${setting}.`,
  );
  const name = `${check} webhooks`;
  return [
    finding,
    cause ? findingOf(name, taken) : { check: name, status: 'ok', message: `Port ${port} is free.` },
  ];
}

function whyUnavailable(port: number, host?: string): Promise<string | undefined> {
  return freePort(port, host).then(
    () => undefined,
    (error: unknown) => errorCode(error) ?? 'refused',
  );
}
