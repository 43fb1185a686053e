import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import { request } from '@streamcrew/chat-core';
import { messageOf } from '@streamcrew/safety';

/** Anyone can send a bad signature, so that must not make us call Kick often. */
const REFETCH_GAP_MS = 60_000;
const GAP_WITHOUT_KEY_MS = 2000;

/** Kick's public key, fetched when it is first needed and again when a signature does not match. */
export class SigningKey {
  /** Why the latest fetch failed. */
  problem: string | undefined;
  readonly #url: string;
  #key: KeyObject | undefined;
  #fetching: Promise<void> | undefined;
  #notBefore = 0;

  constructor(apiUrl: string) {
    this.#url = `${apiUrl}/public-key`;
  }

  /** Undefined while there is no key to judge by. */
  async verifies(signed: Buffer, signature: Buffer): Promise<boolean | undefined> {
    const matches = (): boolean | undefined => this.#key && verify('sha256', signed, this.#key, signature);
    if (matches()) return true;
    const tried = this.#key;
    await this.#fetch();
    return tried && this.#key === tried ? false : matches();
  }

  async prepare(): Promise<void> {
    if (!this.#key) await this.#fetch();
  }

  async #fetch(): Promise<void> {
    if (performance.now() >= this.#notBefore)
      this.#fetching ??= this.#download().finally(() => (this.#fetching = undefined));
    await this.#fetching;
  }

  async #download(): Promise<void> {
    const isFirst = !this.#key;
    try {
      const { status, body } = await request(this.#url);
      const pem = (body as { data?: { public_key?: unknown } } | undefined)?.data?.public_key;
      if (typeof pem !== 'string') throw new Error(`Kick answered ${status} without one.`);
      this.#key = createPublicKey(pem);
      this.problem = undefined;
      // The first fetch does not count, so a rotation soon after the start loses nothing.
      if (!isFirst) this.#notBefore = performance.now() + REFETCH_GAP_MS;
    } catch (error) {
      this.problem = `Kick's public key could not be fetched. ${messageOf(error)}`;
      this.#notBefore = performance.now() + (isFirst ? GAP_WITHOUT_KEY_MS : REFETCH_GAP_MS);
    }
  }
}
