import { type Reply, request } from './request.ts';

/** One call to a platform's JSON API, as data, so that a dry run shows exactly what is sent. */
export interface ApiCall {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string>;
  body?: object;
}

export interface DescribedCall {
  method: string;
  url: string;
  body?: object;
}

/** Holds no credentials. */
export function describeCall(baseUrl: string, { method, path, query, body }: ApiCall): DescribedCall {
  return { method, url: baseUrl + path + (query ? `?${new URLSearchParams(query).toString()}` : ''), body };
}

export function sendCall(
  baseUrl: string,
  call: ApiCall,
  credentials: Record<string, string>,
): Promise<Reply> {
  const { method, url, body } = describeCall(baseUrl, call);
  const headers = { ...credentials, ...(body && { 'content-type': 'application/json' }) };
  return request(url, { method, headers, body: body && JSON.stringify(body) });
}
