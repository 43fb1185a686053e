import {
  type ApiCall,
  Bearer,
  type OAuthApp,
  sendCall,
  StoredLogin,
  tokenSetting,
} from '@streamcrew/chat-core';
import { type Environment, Failure, isRecord } from '@streamcrew/safety';

export const SERVICE = 'donationalerts';
export const SCOPES = ['oauth-user-show', 'oauth-donation-subscribe'];

export interface Profile {
  id: number;
  name: string;
  socketToken: string;
}

export function appOf(environment: Environment, clientId: string): OAuthApp {
  const url = environment.settings.baseUrl(
    'DONATIONALERTS_AUTH_BASE_URL',
    'https://www.donationalerts.com/oauth',
  );
  const clientSecret = tokenSetting(environment, 'DONATIONALERTS_CLIENT_SECRET');
  return {
    service: SERVICE,
    authorizeUrl: `${url}/authorize`,
    tokenUrl: `${url}/token`,
    clientId,
    clientSecret,
  };
}

export class DonationAlertsApi {
  readonly #url: string;
  readonly #bearer: Bearer;

  constructor(environment: Environment, token = tokenSetting(environment, 'DONATIONALERTS_ACCESS_TOKEN')) {
    this.#url = environment.settings.baseUrl(
      'DONATIONALERTS_API_BASE_URL',
      'https://www.donationalerts.com/api/v1',
    );
    this.#bearer = new Bearer(
      new StoredLogin(environment, SERVICE),
      ({ clientId }) => appOf(environment, clientId),
      token,
    );
  }

  async profile(): Promise<Profile> {
    type Body = { data: { id: number; name: string; socket_connection_token: string } };
    const { data } = await this.#call<Body>({ method: 'GET', path: '/user/oauth' }, 'data');
    return { id: data.id, name: data.name, socketToken: data.socket_connection_token };
  }

  /** Lets one socket, `client`, join a private channel. */
  async channelToken(client: string, channel: string): Promise<string | undefined> {
    const call: ApiCall = {
      method: 'POST',
      path: '/centrifuge/subscribe',
      body: { client, channels: [channel] },
    };
    return (await this.#call<{ channels: { token: string }[] }>(call, 'channels')).channels[0]?.token;
  }

  async #call<Body>(call: ApiCall, expectedField: keyof Body & string): Promise<Body> {
    const { status, ok, body } = await this.#bearer.send((await this.#bearer.token()) ?? '', (token) =>
      sendCall(this.#url, call, { authorization: `Bearer ${token}`, accept: 'application/json' }),
    );
    if (ok && isRecord(body) && body[expectedField]) return body as Body;
    if (status !== 401 && status !== 403)
      throw new Failure('platform_refused', `DonationAlerts gave no usable answer (${status}).`);
    throw new Failure(
      'login_needed',
      `DonationAlerts refused the token (${status}). It needs the scopes ${SCOPES.join(' and ')}. Run \`streamcrew login ${SERVICE}\`.`,
    );
  }
}
