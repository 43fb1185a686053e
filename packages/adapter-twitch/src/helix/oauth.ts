import { type Login, type Reply, request } from '@streamcrew/chat-core';
import { Failure, isRecord } from '@streamcrew/safety';

export interface Validation {
  client_id: string;
  login: string;
  user_id?: string;
  scopes: string[] | null;
}

export function postForm(url: string, fields: Record<string, string>): Promise<Reply> {
  return request(url, { method: 'POST', body: new URLSearchParams(fields) });
}

/** Undefined for a token that has expired or was revoked. */
export async function validate(authUrl: string, token: string): Promise<Validation | undefined> {
  const reply = await request(`${authUrl}/validate`, { headers: { authorization: `OAuth ${token}` } });
  if (reply.status === 401) return undefined;
  if (!reply.ok || !isRecord(reply.body)) throw refusal(reply);
  return reply.body as unknown as Validation;
}

export function tokensOf(reply: Reply): Pick<Login, 'accessToken' | 'refreshToken'> {
  const { access_token: accessToken, refresh_token: refreshToken } = isRecord(reply.body) ? reply.body : {};
  if (typeof accessToken !== 'string' || typeof refreshToken !== 'string') throw refusal(reply);
  return { accessToken, refreshToken };
}

/** Twitch's own words for what went wrong. */
export function reasonOf({ body }: Reply): string {
  return isRecord(body) && typeof body.message === 'string' ? body.message.slice(0, 300) : '';
}

export function refusal(reply: Reply): Failure {
  const code = reply.status === 409 ? 'conflict' : 'platform_refused';
  return new Failure(
    code,
    `Twitch answered ${reply.status}: ${reasonOf(reply).replace(/\.$/, '') || 'no reason given'}.`,
  );
}
