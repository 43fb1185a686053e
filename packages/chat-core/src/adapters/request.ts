import { causeOf, Failure, parseJson } from '@streamcrew/safety';

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Reply {
  status: number;
  ok: boolean;
  headers: Headers;
  /** Undefined unless it is JSON. */
  body: unknown;
}

/**
 * Never follows a redirect with our credentials. Not by `redirect: 'error'`: with that, Node forgets the signal at
 * the next garbage collection, and a body that has stalled can no longer be aborted.
 */
export async function fetchUnredirected(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  if (!REDIRECTS.includes(response.status)) return response;
  await response.body?.cancel();
  throw new Error('unexpected redirect');
}

/** One call to a platform. It is never repeated. */
export async function request(url: string, init: RequestInit = {}): Promise<Reply> {
  try {
    const response = await fetchUnredirected(url, {
      ...init,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status, ok, headers } = response;
    return { status, ok, headers, body: parseJson(await readAnswer(response, MAX_ANSWER_BYTES)) };
  } catch (error) {
    throw unreachable(url, error, init.method);
  }
}

export async function readAnswer({ body, url }: Response, maxBytes: number): Promise<string> {
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  for await (const piece of body ?? []) {
    bytes += piece.length;
    if (bytes > maxBytes) throw new Failure('too_large', `${new URL(url).host} sent over ${maxBytes} bytes.`);
    pieces.push(piece);
  }
  return new TextDecoder().decode(Buffer.concat(pieces));
}

/** A GET whose body goes on until the server or `signal` ends it. */
export async function openStream(
  url: string,
  headers: Record<string, string>,
  signal: AbortSignal,
): Promise<Response> {
  const tooSlow = new AbortController();
  const timer = setTimeout(() => tooSlow.abort(), TIMEOUT_MS);
  try {
    return await fetchUnredirected(url, {
      headers,
      signal: AbortSignal.any([signal, tooSlow.signal]),
    });
  } catch (error) {
    throw unreachable(url, error);
  } finally {
    clearTimeout(timer);
  }
}

function unreachable(url: string, error: unknown, method = 'GET'): Failure {
  const doubt = method === 'GET' ? '' : ' The request may have arrived: check before repeating it.';
  return new Failure('unreachable', `No answer from ${new URL(url).host} (${causeOf(error)}).${doubt}`);
}
