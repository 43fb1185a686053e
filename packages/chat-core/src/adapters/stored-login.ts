import { join } from 'node:path';
import {
  type Environment,
  isRecord,
  readStored,
  replaceStored,
  type StoredFormat,
  withLock,
} from '@streamcrew/safety';

export interface Login {
  clientId: string;
  /** The account's name on the platform. */
  account: string;
  accessToken: string;
  refreshToken: string;
  /** Epoch milliseconds, where the platform says. */
  expiresAt?: number;
  /** The account's id, where the platform's calls need it. */
  userId?: string;
}

const FORMAT: StoredFormat<Login> = {
  version: 1,
  maxBytes: 64 * 1024,
  parse(content) {
    if (!isRecord(content)) return undefined;
    const { clientId, account, accessToken, refreshToken } = content;
    const login = { clientId, account, accessToken, refreshToken };
    if (!Object.values(login).every((field) => typeof field === 'string')) return undefined;
    const { expiresAt, userId } = content;
    return {
      ...(login as Login),
      ...(typeof expiresAt === 'number' && { expiresAt }),
      ...(typeof userId === 'string' && { userId }),
    };
  },
};

/** A platform's tokens, in a private file that all our processes share. */
export class StoredLogin {
  readonly #path: string;
  readonly #environment: Environment;

  constructor(environment: Environment, service: string, path?: string) {
    this.#path = path ?? join(environment.stateFolder, 'logins', `${service}.json`);
    this.#environment = environment;
  }

  async read(): Promise<Login | undefined> {
    const login = await readStored(this.#path, FORMAT);
    if (login) this.#hide(login);
    return login;
  }

  save(login: Login): Promise<void> {
    return withLock(this.#path, () => this.#write(login));
  }

  /** Replaces a refused token. A refresh token may work only once, so one process asks, and saves before any use. */
  renew(refusedToken: string, refresh: (login: Login) => Promise<Login>): Promise<Login | undefined> {
    return withLock(this.#path, async () => {
      const login = await this.read();
      if (login?.accessToken !== refusedToken) return login;
      const renewed = await refresh(login);
      await this.#write(renewed);
      return renewed;
    });
  }

  #write(login: Login): Promise<void> {
    this.#hide(login);
    return replaceStored(this.#path, FORMAT, login);
  }

  #hide({ accessToken, refreshToken }: Login): void {
    this.#environment.redactor.remember(accessToken);
    this.#environment.redactor.remember(refreshToken);
  }
}
