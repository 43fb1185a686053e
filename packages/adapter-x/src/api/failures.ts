import type { Reply } from '@streamcrew/chat-core';
import { errorCode, Failure } from '@streamcrew/safety';
import { fieldOf } from './wire.ts';

const LONGEST_REASON = 200;

/** Reading ends, by design. */
export function isLimit(error: unknown): boolean {
  return ['cap_reached', 'no_credits'].includes(errorCode(error) ?? '');
}

/** Reading ends: another poll would not help. */
export function isFinal(error: unknown): boolean {
  return isLimit(error) || errorCode(error) === 'login_needed';
}

/** The HTTP status that X refused with. */
export function statusOf(error: unknown): number | undefined {
  const status = error instanceof Failure ? fieldOf(error.details, 'status') : undefined;
  return typeof status === 'number' ? status : undefined;
}

export function refusal({ status, body }: Reply, topic: string, variable: string): Failure {
  if (status === 401) {
    const message = `X refused the token. Replace ${variable}, or run \`streamcrew login x\`.`;
    return new Failure('login_needed', message, { status });
  }
  if (status === 402 || String(fieldOf(body, 'type')).endsWith('usage-capped')) {
    const message = `X has stopped paid calls (${reasonIn(body)}). Check the credits and the spending limit in X's console, then restart.`;
    return new Failure('no_credits', message, { status });
  }
  return new Failure('platform_refused', `X answered ${status} for ${topic} (${reasonIn(body)}).`, {
    status,
  });
}

export function reasonIn(body: unknown): string {
  const [first] = [fieldOf(body, 'errors')].flat();
  const reason = [
    fieldOf(first, 'message'),
    fieldOf(body, 'detail'),
    fieldOf(first, 'detail'),
    fieldOf(body, 'title'),
  ].find((candidate) => typeof candidate === 'string');
  // Leaving a long one out is safe. Cutting it could leave half a secret, which no redactor would know.
  return reason && reason.length <= LONGEST_REASON ? reason : 'no short reason given';
}
