import { errorCode } from '@streamcrew/safety';
import { type OAuthApp, refreshTokens } from './oauth.ts';
import type { Login, StoredLogin } from './stored-login.ts';

const EARLY_MS = 5 * 60_000;
/** An outage of the login server or a full disk need not stop a token that still works. */
const PASSING_TROUBLES = ['unreachable', 'unwritable_file'];

/** The access token of a stored OAuth login, renewed before it expires and when it is refused. */
export class Bearer {
  readonly #stored: StoredLogin;
  readonly #appOf: (login: Login) => OAuthApp;
  readonly #givenToken: string | undefined;

  /** A `givenToken` is from the settings. It is used instead of the login, and cannot be renewed. */
  constructor(stored: StoredLogin, appOf: (login: Login) => OAuthApp, givenToken?: string) {
    this.#givenToken = givenToken;
    this.#stored = stored;
    this.#appOf = appOf;
  }

  /** Undefined if nobody has logged in. */
  async token(): Promise<string | undefined> {
    if (this.#givenToken) return this.#givenToken;
    const login = await this.#stored.read();
    const leftMs = (login?.expiresAt ?? Infinity) - Date.now();
    if (!login || leftMs >= EARLY_MS) return login?.accessToken;
    return this.#renew(login.accessToken).catch((error: unknown) => {
      if (PASSING_TROUBLES.includes(errorCode(error) ?? '') && leftMs > 0) return login.accessToken;
      throw error;
    });
  }

  /** A 401 means that nothing was done, so that one call is made again, once, with a new token. */
  async send<Answer extends { status: number }>(
    token: string,
    call: (token: string) => Promise<Answer>,
  ): Promise<Answer> {
    const answer = await call(token);
    const renewed = answer.status === 401 && !this.#givenToken ? await this.#renew(token) : undefined;
    return renewed === undefined || renewed === token ? answer : call(renewed);
  }

  async #renew(refusedToken: string): Promise<string | undefined> {
    const refresh = async (login: Login): Promise<Login> => ({
      ...login,
      ...(await refreshTokens(this.#appOf(login), login.refreshToken)),
    });
    return (await this.#stored.renew(refusedToken, refresh))?.accessToken;
  }
}
