import { Failure } from '@streamcrew/safety';
import type { Hub } from '../hub.ts';

/** Gives an adapter what a tool has read from its platform. */
export async function handIn(
  hub: Hub,
  { service, input }: { service: string; input: unknown },
): Promise<object> {
  await hub.connections.settle();
  const { adapter, problem } = hub.connections.get(service);
  if (!adapter.receive) throw new Failure('unsupported', problem ?? `${service} takes no input from tools.`);
  return adapter.receive(input);
}
