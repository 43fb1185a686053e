import { Failure } from '@streamcrew/safety';
import type { Greeting } from './protocol.ts';

/** How the hub's owner differs from what this process would run. */
export function differences(theirs: Greeting, ours: Greeting): string[] {
  const warnings: string[] = [];
  if (theirs.version !== ours.version) {
    warnings.push(
      `Another client runs the hub with version ${theirs.version}, and this is ${ours.version}. Restart that client.`,
    );
  }
  if (ours.channels.length > 0 && theirs.channels.join() !== ours.channels.join()) {
    const list = ({ channels }: Greeting): string => channels.join(', ').slice(0, 80) || 'no named channel';
    warnings.push(
      `Another client runs the hub and follows ${list(theirs)}, not ${list(ours)}. Give both the same settings and restart it.`,
    );
  }
  return warnings;
}

/** The owner acts on its own first channel of a platform. If ours is another, a ban would land in the wrong chat. */
export function assertMayActThrough(theirs: Greeting, ours: Greeting): void {
  const firstOn = ({ channels }: Greeting, channel: string): string | undefined =>
    channels.find((other) => other.split('/')[0] === channel.split('/')[0]);
  const isElsewhere = ours.channels.some(
    (channel) => (firstOn(theirs, channel) ?? firstOn(ours, channel)) !== firstOn(ours, channel),
  );
  if (isElsewhere || theirs.version !== ours.version) {
    throw new Failure('hub_differs', `Nothing was done. ${differences(theirs, ours).join(' ')}`);
  }
}
