import { Recent, type WebhookRequest } from '@streamcrew/chat-core';
import { isRecord, parseJson } from '@streamcrew/safety';
import { type Delivery, EVENT_TYPES, fitsType } from './events.ts';
import type { SigningKey } from './signing-key.ts';
import type { Payload } from './wire.ts';

const CLOCK_TOLERANCE_MS = 5 * 60_000;
/** The history drops an older repeat by its id. */
const REMEMBERED_DELIVERIES = 10_000;

/** What Kick is told. It retries anything but 200, so what we merely do not want gets 200. */
const STATUSES = {
  accepted: 200,
  repeated: 200,
  otherChannel: 200,
  otherType: 200,
  malformed: 400,
  badSignature: 401,
  badTime: 401,
  noKey: 503,
  notStored: 503,
} as const;

type Verdict = keyof typeof STATUSES;
/** Rejects unless the delivery is stored. */
type Accept = (delivery: Delivery) => Promise<void>;

/** Lets through only what Kick has just sent about our channel, once, and counts the rest. */
export class Gate {
  readonly counts: Partial<Record<Verdict, number>> = {};
  lastAcceptedAt: number | undefined;
  readonly #key: SigningKey;
  readonly #broadcasterId: number;
  readonly #seen = new Recent<true>(REMEMBERED_DELIVERIES);

  constructor(key: SigningKey, broadcasterId: number) {
    this.#key = key;
    this.#broadcasterId = broadcasterId;
  }

  async answer(request: WebhookRequest, accept: Accept): Promise<{ status: number }> {
    if (request.method !== 'POST') return { status: 405 };
    const verdict = await this.#judge(request, accept);
    this.counts[verdict] = (this.counts[verdict] ?? 0) + 1;
    return { status: STATUSES[verdict] };
  }

  suspicions(): string[] {
    const { badSignature, badTime, otherChannel } = this.counts;
    return [
      this.#key.problem,
      badSignature &&
        `Rejected for a bad signature: ${badSignature}. Check that the tunnel passes requests on unchanged.`,
      badTime && `Rejected for a time more than five minutes off: ${badTime}. Check this computer's clock.`,
      otherChannel && `Dropped as another channel's: ${otherChannel}. Check KICK_BROADCASTER_ID.`,
    ].filter((suspicion) => typeof suspicion === 'string');
  }

  async #judge({ headers, body: bytes }: WebhookRequest, accept: Accept): Promise<Verdict> {
    const header = (name: string): string => String(headers[`kick-event-${name}`] ?? '');
    const [id, timestamp, signature, type] = [
      header('message-id'),
      header('message-timestamp'),
      header('signature'),
      header('type'),
    ];
    if (!id || !timestamp || !signature) return 'badSignature';
    const signed = Buffer.concat([Buffer.from(`${id}.${timestamp}.`), bytes]);
    const isGenuine = await this.#key.verifies(signed, Buffer.from(signature, 'base64'));
    if (!isGenuine) return isGenuine === undefined ? 'noKey' : 'badSignature';

    const sentAt = Date.parse(timestamp);
    if (!(Math.abs(Date.now() - sentAt) <= CLOCK_TOLERANCE_MS)) return 'badTime';
    if (this.#seen.has(id)) return 'repeated';
    if (!EVENT_TYPES.includes(type)) return 'otherType';
    const content = parseJson(bytes.toString());
    const body: Payload = isRecord(content) ? content : {};
    if (!fitsType(type, body)) return 'malformed';
    // Kick signs for every app with the same key.
    if (Number(body.broadcaster?.user_id) !== this.#broadcasterId) return 'otherChannel';

    try {
      await accept({ id, type, sentAt, body });
    } catch {
      return 'notStored';
    }
    this.#seen.set(id, true);
    this.lastAcceptedAt = Date.now();
    return 'accepted';
  }
}
