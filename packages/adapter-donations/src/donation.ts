import { hash, randomUUID } from 'node:crypto';
import {
  type Adapter,
  type ChatMessage,
  type Conversation,
  fold,
  followSocket,
  type Line,
  qualify,
  shorten,
  type Sink,
} from '@streamcrew/chat-core';
import { errorCode } from '@streamcrew/safety';

const GREETING_TIMEOUT_MS = 15_000;
const REFUSED_PAUSE_MS = 60_000;
const LONGEST_TEXT = 2000;
const EMAIL = /[\p{L}\p{N}._%+-]{1,64}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*\.\p{L}{2,}/gu;

/** The only fields that are ever taken from a service's payload. Others hold e-mail and postal addresses. */
export interface Donation {
  id: unknown;
  name: unknown;
  message: unknown;
  amount: unknown;
  currency: unknown;
  time?: number;
  /** From the dashboard's test button. It is shown, but is not money. */
  isTest?: boolean;
}

export function toMessage(service: string, donation: Donation): ChatMessage {
  const { id, currency, isTest } = donation;
  // A payment provider may put the donor's address where the name belongs.
  const authorName = textOf(donation.name).replace(EMAIL, '').trim() || 'Anonymous';
  const words = textOf(donation.message).replace(EMAIL, '[e-mail]');
  const value = typeof donation.amount === 'object' ? NaN : Number(donation.amount);
  const unit =
    typeof currency === 'string' && /^[a-z]{3}$/i.test(currency) ? currency.toUpperCase() : 'unknown';
  const amount = Number.isFinite(value) && value > 0 ? { value, unit } : undefined;
  const text = words || `${authorName} donated${amount ? ` ${value} ${unit}` : ''}.`;
  return {
    id: qualify(service, typeof id === 'string' || typeof id === 'number' ? String(id) : randomUUID()),
    service,
    channel: '',
    kind: isTest ? 'notice' : 'donation',
    time: donation.time || Date.now(),
    // Donors have no ids. A hash stands in, because an id outlives the deletion of a name.
    authorId: qualify(service, hash('sha256', fold(authorName)).slice(0, 16)),
    authorName,
    text: isTest ? `Test donation: ${text}` : text,
    details: { amount },
  };
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? shorten(value.trim(), LONGEST_TEXT) : '';
}

export interface Feed {
  url: string;
  converse(socket: Line): Conversation;
}

/** An adapter for a service that tells of donations over one WebSocket. */
export function donationAdapter(open: (sink: Sink, signal: AbortSignal) => Feed | Promise<Feed>): Adapter {
  return {
    channel: '',
    hasNoAudience: true,
    notices: () => [],
    pauseAfter: (error) => (errorCode(error) === 'login_needed' ? REFUSED_PAUSE_MS : 0),
    read: async (sink, signal) =>
      followSocket({ ...(await open(sink, signal)), signal, timeoutMs: GREETING_TIMEOUT_MS }),
  };
}
