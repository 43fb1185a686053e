import { type Reply, request } from './request.ts';

/** One call to a platform's JSON API, as data, so that a dry run shows exactly what is sent. */
export interface ApiCall {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** An undefined value is left out. */
  query?: Record<string, string | number | undefined>;
  body?: object;
}

export interface DescribedCall {
  method: string;
  url: string;
  body?: object;
}

/** Holds no credentials. */
export function describeCall(baseUrl: string, { method, path, query = {}, body }: ApiCall): DescribedCall {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  return { method, url: baseUrl + path + (search.size > 0 ? `?${search.toString()}` : ''), body };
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
