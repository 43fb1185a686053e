import { binary } from '../../../test/support/mcp-client.ts';
import { shellCaller, startedCaller } from '../callers.ts';
import { type Site, untilConnected } from '../site.ts';
import { type Caller, startProbe } from '../stdio-probe.ts';
import type { Interface } from './job.ts';

const FLAGS = ['--tools', 'all', '--debug'];

/** Every interface, each with all three toolsets. The first three own a hub, and the rest relay to one of those. */
export async function openInterfaces(newSite: () => Promise<Site>): Promise<Map<Interface, Caller>> {
  const [one, two, three] = [await newSite(), await newSite(), await newSite()];
  const overStdio = ({ env }: Site, protocol?: 2026): Promise<Caller> =>
    startProbe([process.execPath, binary('streamcrew'), 'mcp', ...FLAGS], env, protocol);
  const openers: [Interface, () => Caller | Promise<Caller>][] = [
    ['stdio', () => overStdio(one)],
    ['stdio 2026', () => overStdio(two, 2026)],
    ['HTTP', () => startedCaller(three.env, FLAGS)],
    ['relay', () => overStdio(three)],
    ['HTTP to a relay', () => startedCaller(two.env, FLAGS)],
    ['shell', () => shellCaller(one.env)],
  ];

  const callers = new Map<Interface, Caller>();
  for (const [name, open] of openers) {
    const caller = await open();
    await untilConnected(caller);
    for (const tool of ['obs_status', 'obsbot_status']) await caller.call(tool);
    callers.set(name, caller);
  }
  return callers;
}
