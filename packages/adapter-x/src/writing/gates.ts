import { waitToSend } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import type { Session } from '../session.ts';

const RATE = { most: 5, windowMs: 15 * 60_000 };

/** How a preview says whether the real call would be let through. */
export function describeGate(obstacle: string | undefined): { enabled: boolean; disabled_reason?: string } {
  return { enabled: obstacle === undefined, disabled_reason: obstacle };
}

export function requireOpen(obstacle: string | undefined): void {
  if (obstacle) throw new Failure('write_disabled', `${obstacle} Nothing was sent.`);
}

export function requireTurn(
  { environment }: Session,
  what: 'drafts' | 'replies' | 'messages',
): Promise<void> {
  const rule = `the limit on X is ${RATE.most} ${what} in 15 minutes`;
  return waitToSend(environment.stateFolder, { ...RATE, key: `x-${what}`, rule });
}
