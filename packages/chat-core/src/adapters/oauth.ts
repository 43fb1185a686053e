import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { errorCode, Failure, messageOf } from '@streamcrew/safety';
import * as oauth from 'oauth4webapi';
import type { Login } from './stored-login.ts';

const REQUEST_TIMEOUT_MS = 10_000;
const CONSENT_TIMEOUT_MS = 10 * 60_000;

/** A user's own app on a platform that follows OAuth 2 with PKCE. */
export interface OAuthApp {
  /** As in `streamcrew login SERVICE`. */
  service: string;
  authorizeUrl: string;
  tokenUrl: string;
  clientId: string;
  clientSecret?: string;
  /** Sends the secret in a Basic header, not in the form. */
  usesBasicAuth?: boolean;
}

export interface Consent {
  /** On loopback. Port 0 takes any free one. */
  redirectUri: string;
  scopes: readonly string[];
  /** More for the authorisation address, such as Google's `access_type`. */
  parameters?: Record<string, string>;
}

export type Tokens = Pick<Login, 'accessToken' | 'refreshToken' | 'expiresAt'>;

/** Has the person open an address in their browser, and trades the code that comes back for tokens. */
export async function askConsent(
  app: OAuthApp,
  consent: Consent,
  say: (line: string) => void,
): Promise<Tokens> {
  const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
  const redirect = new URL(consent.redirectUri);
  const { promise: answer, resolve, reject } = Promise.withResolvers<URLSearchParams>();
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? '', redirect.href);
    // Any page can send the browser here, so only the answer to our own question counts.
    const isAnswer = url?.pathname === redirect.pathname && url.searchParams.get('state') === state;
    response.writeHead(isAnswer ? 200 : 404, { 'content-type': 'text/plain' });
    response.end(
      isAnswer ? 'You can close this tab and go back to the terminal.' : '',
      () => isAnswer && resolve(url.searchParams),
    );
  });
  await once(server.listen(Number(redirect.port), '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new Failure(
      'port_taken',
      `Cannot wait for the login on port ${redirect.port} (${errorCode(error)}). Close what uses it.`,
    );
  });
  const timer = setTimeout(
    () => reject(new Failure('timeout', 'Nobody logged in. Run the command again.')),
    CONSENT_TIMEOUT_MS,
  );

  try {
    const redirectUri = consent.redirectUri.replace(':0', `:${(server.address() as AddressInfo).port}`);
    const query = new URLSearchParams({
      response_type: 'code',
      client_id: app.clientId,
      redirect_uri: redirectUri,
      scope: consent.scopes.join(' '),
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ...consent.parameters,
    });
    say(`Open this in your browser, and allow access:\n${app.authorizeUrl}?${query.toString()}`);

    const parameters = await answer;
    // We know no issuer to compare it with, and the state already ties the answer to this login.
    parameters.delete('iss');
    return await grant(app, async ({ issuer, client, auth, options }) => {
      const code = oauth.validateAuthResponse(issuer, client, parameters, state);
      const response = await oauth.authorizationCodeGrantRequest(
        issuer,
        client,
        auth,
        code,
        redirectUri,
        verifier,
        options,
      );
      return oauth.processAuthorizationCodeResponse(issuer, client, response);
    });
  } finally {
    clearTimeout(timer);
    server.close().closeAllConnections();
  }
}

/** Fails with `login_needed` if the platform no longer honours the refresh token. */
export async function refreshTokens(app: OAuthApp, refreshToken: string): Promise<Tokens> {
  const tokens = await grant(app, async ({ issuer, client, auth, options }) =>
    oauth.processRefreshTokenResponse(
      issuer,
      client,
      await oauth.refreshTokenGrantRequest(issuer, client, auth, refreshToken, options),
    ),
  );
  return { ...tokens, refreshToken: tokens.refreshToken || refreshToken };
}

/** A token for the app itself, with no user. */
export function appTokens(app: OAuthApp): Promise<Tokens> {
  return grant(app, async ({ issuer, client, auth, options }) =>
    oauth.processClientCredentialsResponse(
      issuer,
      client,
      await oauth.clientCredentialsGrantRequest(issuer, client, auth, {}, options),
    ),
  );
}

interface Parties {
  issuer: oauth.AuthorizationServer;
  client: oauth.Client;
  auth: oauth.ClientAuth;
  options: oauth.TokenEndpointRequestOptions;
}

async function grant(
  app: OAuthApp,
  ask: (parties: Parties) => Promise<oauth.TokenEndpointResponse>,
): Promise<Tokens> {
  const { clientSecret: secret, tokenUrl } = app;
  const authWith = app.usesBasicAuth ? oauth.ClientSecretBasic : oauth.ClientSecretPost;
  try {
    const granted = await ask({
      issuer: { issuer: tokenUrl, token_endpoint: tokenUrl },
      client: { client_id: app.clientId },
      auth: secret === undefined ? oauth.None() : authWith(secret),
      // Plain HTTP comes only from a setting that the user has changed.
      options: { [oauth.allowInsecureRequests]: true, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) },
    });
    return {
      accessToken: granted.access_token,
      refreshToken: granted.refresh_token ?? '',
      expiresAt: granted.expires_in === undefined ? undefined : Date.now() + granted.expires_in * 1000,
    };
  } catch (error) {
    const reason = refusalIn(error);
    if (reason === undefined)
      throw new Failure(
        'unreachable',
        `No usable answer from ${new URL(tokenUrl).host} (${messageOf(error)}).`,
      );
    const fix = `Check the client id and secret, and run \`streamcrew login ${app.service}\`.`;
    throw new Failure('login_needed', `The login was refused (${reason}). ${fix}`);
  }
}

/** Undefined for a failure that says nothing about the login, such as a server that is down. */
function refusalIn(error: unknown): string | undefined {
  if (error instanceof oauth.AuthorizationResponseError) return error.error;
  if (error instanceof oauth.WWWAuthenticateChallengeError) return 'invalid_client';
  return error instanceof oauth.ResponseBodyError && error.status !== 429 && error.status < 500
    ? error.error
    : undefined;
}
