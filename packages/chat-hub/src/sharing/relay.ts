import { randomUUID } from 'node:crypto';
import { Agent, type IncomingMessage, request } from 'node:http';
import { readBody } from '@streamcrew/chat-core';
import { errorCode, Failure, isRecord, parseJson } from '@streamcrew/safety';
import type { OperationName } from '../operations/index.ts';
import { type Access, proofOf } from './access.ts';
import {
  type Answer,
  type Greeting,
  HELLO_PATH,
  type Offer,
  OPERATION_PATH,
  STEP_DOWN_PATH,
  WATCH_PATH,
} from './protocol.ts';

const GREETING_TIMEOUT_MS = 5000;
const MAX_ANSWER_BYTES = 64 * 1024 * 1024;
const GONE = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE'];

/** Whether an error means that the owner went away. */
export function isOwnerGone(error: unknown): boolean {
  return GONE.includes(errorCode(error) ?? '');
}

/** A process that passes its calls to the owner. */
export class Relay {
  readonly #access: Access;
  /** With a timeout, the agent drops an idle socket before the server does. */
  readonly #agent = new Agent({ keepAlive: true, timeout: 60_000 });

  constructor(access: Access) {
    this.#access = access;
  }

  /** Undefined if nothing has the port. Otherwise `onGone` is called when the owner goes. */
  async attach(onGone: () => void, offer?: () => Promise<Offer | undefined>): Promise<Greeting | undefined> {
    const slow = new AbortController();
    const timer = setTimeout(() => slow.abort(), GREETING_TIMEOUT_MS);
    try {
      const challenge = randomUUID();
      const hello = await this.#json(await this.#send(`${HELLO_PATH}?${challenge}`, slow.signal));
      if (!isRecord(hello) || hello.proof !== proofOf(this.#access, challenge)) throw new Error('no proof');
      const watch = await this.#send(WATCH_PATH, slow.signal, { offer: await offer?.() });
      watch
        .on('error', () => {})
        .on('close', onGone)
        .resume();
      return JSON.parse(decodeURIComponent(String(watch.headers['hub-greeting']))) as Greeting;
    } catch (error) {
      if (isOwnerGone(error)) return undefined;
      throw portTaken(this.#access);
    } finally {
      clearTimeout(timer);
    }
  }

  async call(name: OperationName, args: object, signal: AbortSignal): Promise<object> {
    const response = await this.#send(OPERATION_PATH + name, signal, args);
    const answer = (await this.#json(response)) as Answer;
    if (response.statusCode !== 200) {
      throw new Failure(
        'hub_refused',
        `The hub answered ${response.statusCode}. Restart every client, so that all run one version.`,
      );
    }
    if ('result' in answer) return answer.result;
    throw new Failure(answer.failure.code, answer.failure.message, answer.failure.details);
  }

  /** Whether it did shows in who gets the port. */
  async askToStepDown(): Promise<void> {
    await this.#send(STEP_DOWN_PATH, AbortSignal.timeout(GREETING_TIMEOUT_MS), {}).catch(() => {});
    this.close();
  }

  close(): void {
    this.#agent.destroy();
  }

  /** Only a request with a body carries the token. */
  #send(path: string, signal: AbortSignal, body?: object): Promise<IncomingMessage> {
    const { port, relayToken } = this.#access;
    const posting = body && { method: 'POST', headers: { authorization: `Bearer ${relayToken}` } };
    return new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, agent: this.#agent, signal, ...posting }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }

  async #json(response: IncomingMessage): Promise<unknown> {
    return parseJson(String(await readBody(response, MAX_ANSWER_BYTES)));
  }
}

export function portTaken({ port }: Pick<Access, 'port'>): Failure {
  return new Failure(
    'port_taken',
    `Port ${port} is held by another program, a hub that hangs, or a hub with another STREAMCREW_HOME. End it, or set CHAT_PORT to a free port.`,
  );
}
