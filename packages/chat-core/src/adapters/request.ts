import { causeOf, Failure, parseJson } from '@streamcrew/safety';

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 32 * 1024 * 1024;

export interface Reply {
  status: number;
  ok: boolean;
  headers: Headers;
  /** Undefined unless it is JSON. */
  body: unknown;
}

/** One call to a platform. It is never repeated, and never follows a redirect with our credentials. */
export async function request(url: string, init: RequestInit = {}): Promise<Reply> {
  try {
    const response = await fetch(url, {
      ...init,
      redirect: 'error',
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
    return await fetch(url, {
      headers,
      redirect: 'error',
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
