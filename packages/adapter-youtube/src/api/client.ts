import {
  type ApiCall,
  Bearer,
  describeCall,
  type DescribedCall,
  openStream,
  sendCall,
  StoredLogin,
} from '@streamcrew/chat-core';
import { type Environment, Failure, isRecord, parseJson } from '@streamcrew/safety';
import type { Expense, Ledger } from '../quota/ledger.ts';
import { SERVICE } from '../service.ts';
import type { YouTubeSettings } from '../settings.ts';
import { jsonObjects } from './json-objects.ts';
import { LOG_IN, refusal } from './refusal.ts';

/** A stream on a dead socket looks like a quiet chat. Opening it again from the cursor loses nothing. */
const STREAM_SILENCE_MS = 30_000;

export const LOOK_UP: Expense = { purpose: 'reading', units: 1 };

/** The only way to the Data API. Every call is entered in the ledger before it is sent. */
export class DataApi {
  readonly #settings: YouTubeSettings;
  readonly #ledger: Ledger;
  readonly #bearer: Bearer;

  constructor(environment: Environment, settings: YouTubeSettings, ledger: Ledger) {
    this.#settings = settings;
    this.#ledger = ledger;
    this.#bearer = new Bearer(new StoredLogin(environment, SERVICE), settings.appOf, settings.accessToken);
  }

  describe(call: ApiCall): DescribedCall {
    return describeCall(this.#settings.apiUrl, call);
  }

  /** Undefined for a reply without a JSON object. */
  async call<Body>(call: ApiCall, expense: Expense): Promise<Body | undefined> {
    const reply = await this.#pay(expense, (credentials) =>
      sendCall(this.#settings.apiUrl, call, credentials),
    );
    if (!reply.ok) throw await this.#failure(expense, reply.status, reply.body);
    return isRecord(reply.body) ? (reply.body as Body) : undefined;
  }

  async list<Item>(path: string, query: Record<string, string>, expense = LOOK_UP): Promise<Item[]> {
    const body = await this.call<{ items?: Item[] }>({ method: 'GET', path, query }, expense);
    if (!body) throw notJson();
    return body.items ?? [];
  }

  async *stream<Body>(call: ApiCall, expense: Expense, signal: AbortSignal): AsyncGenerator<Body> {
    const { url } = this.describe(call);
    const silence = new AbortController();
    const watchdog = setTimeout(() => silence.abort(), STREAM_SILENCE_MS);
    const untilSilent = AbortSignal.any([signal, silence.signal]);
    try {
      const response = await this.#pay(expense, (credentials) => openStream(url, credentials, untilSilent));
      if (!response.ok || !response.body) {
        const body = parseJson(await response.text());
        throw await this.#failure(expense, response.status, Array.isArray(body) ? body[0] : body);
      }
      for await (const text of jsonObjects(response.body.pipeThrough(new TextDecoderStream()))) {
        watchdog.refresh();
        const body = parseJson(text);
        if (!isRecord(body)) throw notJson();
        if (isRecord(body.error)) throw await this.#failure(expense, Number(body.error.code), body);
        yield body as Body;
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  async #pay<Answer extends { status: number }>(
    expense: Expense,
    send: (credentials: Record<string, string>) => Promise<Answer>,
  ): Promise<Answer> {
    const { apiKey } = this.#settings;
    const token = await this.#bearer.token();
    if (!token && !apiKey) throw new Failure('login_needed', `Not logged in to YouTube. ${LOG_IN}`);
    await this.#ledger.spend(expense);
    if (!token) return send({ 'x-goog-api-key': apiKey ?? '' });
    return this.#bearer.send(token, (current) => send({ authorization: `Bearer ${current}` }));
  }

  async #failure(expense: Expense, status: number, body: unknown): Promise<Failure> {
    const failure = refusal(status, body);
    return failure.code === 'quota_spent' ? this.#ledger.exhaust(expense) : failure;
  }
}

export function notJson(): Failure {
  return new Failure('platform_refused', "The answer was not YouTube's JSON. Check the network.");
}
