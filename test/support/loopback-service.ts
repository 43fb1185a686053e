// What the stand-ins for YouTube, Kick and the donation services share: HTTP on loopback, and OAuth with PKCE.
import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Asked {
  /** Such as `GET /videos`. */
  route: string;
  query: any;
  headers: IncomingHttpHeaders;
  body: any;
  response: ServerResponse;
}

export type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

export type AtEnd = (cleanUp: () => void) => void;

/** Ends with the test, unless `atEnd` is given. A handler that returns nothing answers by itself. */
export async function serve(handle: (asked: Asked) => Answer | undefined, atEnd: AtEnd = onTestFinished) {
  const server = createServer((request, response) => {
    void text(request).then(
      (raw) => {
        const url = new URL(request.url!, 'http://localhost');
        const { headers } = request;
        const body =
          headers['content-type'] === 'application/json'
            ? JSON.parse(raw)
            : Object.fromEntries(new URLSearchParams(raw));
        const answer = handle({
          route: `${request.method} ${url.pathname}`,
          query: Object.fromEntries(url.searchParams),
          headers,
          body,
          response,
        });
        if (answer)
          response
            .writeHead(answer[0], { 'content-type': 'application/json', ...answer[2] })
            .end(JSON.stringify(answer[1]));
      },
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export class LoopbackOAuth {
  readonly clientId = 'test-client';
  readonly clientSecret = 'test-client-secret';
  /** Who allows access in the browser. Undefined declines. */
  user: string | undefined;
  expiresIn: number | string = 3600;
  rotatesRefreshTokens = true;
  acceptsConsent = (_query: any) => true;
  refreshes = 0;
  isDown = false;
  readonly accessTokens = new Map<string, { user?: string; scopes: string[] }>();
  readonly refreshTokens = new Map<string, { user?: string; scopes: string[] }>();
  readonly #codes = new Map<string, any>();

  constructor(user: string) {
    this.user = user;
  }

  issue(scopes: string[], user = this.user) {
    const token = `access-${randomUUID()}`;
    this.accessTokens.set(token, { user, scopes });
    return token;
  }

  grantOf({ headers }: Asked) {
    return this.accessTokens.get(headers.authorization?.replace('Bearer ', '') ?? '');
  }

  answer({ route, query, body }: Asked): Answer | undefined {
    if (route === 'GET /oauth/authorize') return this.#authorize(query);
    return route === 'POST /oauth/token' ? this.#token(body) : undefined;
  }

  #authorize(query: any): Answer {
    if (
      query.client_id !== this.clientId ||
      query.code_challenge_method !== 'S256' ||
      !this.acceptsConsent(query)
    )
      return [400, { error: 'invalid_request' }];
    const code = randomUUID();
    this.#codes.set(code, query);
    const outcome = new URLSearchParams({
      state: query.state,
      ...(this.user ? { code } : { error: 'access_denied' }),
    });
    return [302, {}, { location: `${query.redirect_uri}?${outcome.toString()}` }];
  }

  #token(form: any): Answer {
    if (this.isDown) return [503];
    if (form.client_id !== this.clientId || form.client_secret !== this.clientSecret)
      return [401, { error: 'invalid_client' }];
    const kind = { token_type: 'Bearer', expires_in: this.expiresIn };
    if (form.grant_type === 'client_credentials')
      return [200, { ...kind, access_token: this.issue(['events:subscribe'], 'app') }];

    const isRefresh = form.grant_type === 'refresh_token';
    const grant = isRefresh ? this.refreshTokens.get(form.refresh_token) : this.#redeem(form);
    if (!grant) return [400, { error: 'invalid_grant' }];
    if (isRefresh) this.refreshes += 1;
    const refreshToken = !isRefresh || this.rotatesRefreshTokens ? `refresh-${randomUUID()}` : undefined;
    if (refreshToken) this.refreshTokens.set(refreshToken, grant).delete(form.refresh_token);
    return [
      200,
      { ...kind, access_token: this.issue(grant.scopes, grant.user), refresh_token: refreshToken },
    ];
  }

  #redeem({ code, code_verifier: verifier = '', redirect_uri: redirectUri }: any) {
    const consent = this.#codes.get(code);
    this.#codes.delete(code);
    const isSameLogin =
      consent?.code_challenge === hash('sha256', verifier, 'base64url') &&
      consent.redirect_uri === redirectUri;
    return isSameLogin ? { user: this.user, scopes: consent.scope.split(' ') } : undefined;
  }
}
