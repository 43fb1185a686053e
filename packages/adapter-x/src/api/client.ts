import { type ApiCall, describeCall, formatMoment, type Reply, sendCall } from '@streamcrew/chat-core';
import { Failure, isRecord, REDACTED } from '@streamcrew/safety';
import type { Credential } from './credentials.ts';
import { reasonIn, refusal } from './failures.ts';
import { type Page, toPage } from './wire.ts';

const USUAL_PAUSE_MS = 60_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

export type Query = NonNullable<ApiCall['query']>;

export interface Call extends Omit<ApiCall, 'method'> {
  /** What it is for, in messages. A rate limit pauses the calls of one topic. */
  topic: string;
  /** GET, if absent. */
  method?: ApiCall['method'];
  /** X may find none of the things asked for, and then answers with errors alone. */
  mayFindNone?: boolean;
}

/** X's HTTP API. It knows nothing of money: a paid call is made inside `Ledger.buy`. */
export class Api {
  readonly #baseUrl: string;
  readonly #pausedUntil = new Map<string, number>();

  constructor(baseUrl: string) {
    this.#baseUrl = baseUrl;
  }

  /** The request as a dry run shows it. */
  describe(call: Call): object {
    const { method, url, body } = describeCall(this.#baseUrl, withMethod(call));
    const headers = { ...authorization(REDACTED), ...(body && { 'Content-Type': 'application/json' }) };
    return { method, url, headers, body };
  }

  /** Rejects unless X accepts it. */
  async send(credential: Credential | undefined, call: Call): Promise<Reply> {
    const { topic } = call;
    if (!credential)
      throw new Failure('login_needed', `There is no X token for ${topic}. Run \`streamcrew login x\`.`);
    this.#requireNoPause(topic);

    const reply = await credential.send((token) =>
      sendCall(this.#baseUrl, withMethod(call), authorization(token)),
    );
    if (reply.ok) return reply;
    const failure = refusal(reply, topic, credential.variable);
    if (reply.status === 429 && failure.code !== 'no_credits') {
      const leftMs = Number(reply.headers.get('x-rate-limit-reset')) * 1000 - Date.now();
      this.#pausedUntil.set(
        topic,
        Date.now() + (leftMs > 0 ? Math.min(leftMs, LONGEST_PAUSE_MS) : USUAL_PAUSE_MS),
      );
      this.#requireNoPause(topic);
    }
    throw failure;
  }

  async page(credential: Credential | undefined, call: Call): Promise<Page> {
    const { body } = await this.send(credential, call);
    // It may have been billed, just as an answer that never came.
    if (!isRecord(body)) throw new Failure('unreachable', `X's answer for ${call.topic} is not JSON.`);
    if (body.errors && !body.data && !body.meta && !call.mayFindNone)
      throw new Failure('platform_refused', `X gave only errors for ${call.topic} (${reasonIn(body)}).`);
    return toPage(body);
  }

  #requireNoPause(topic: string): void {
    const until = this.#pausedUntil.get(topic) ?? 0;
    if (until <= Date.now()) return;
    throw new Failure('rate_limited', `X's rate limit pauses ${topic} until ${formatMoment(until)}.`, {
      status: 429,
    });
  }
}

function withMethod(call: Call): ApiCall {
  return { ...call, method: call.method ?? 'GET' };
}

function authorization(token: string): Record<string, string> {
  return { Authorization: `Bearer ${token}` };
}
