import { errorCode, Failure, messageOf, parseJson } from '@streamcrew/safety';

const TIMEOUT_MS = 10_000;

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
    return { status, ok, headers, body: parseJson(await response.text()) };
  } catch (error) {
    const cause = (error instanceof Error && errorCode(error.cause)) || messageOf(error);
    const doubt =
      (init.method ?? 'GET') === 'GET' ? '' : ' The request may have arrived: check before repeating it.';
    throw new Failure('unreachable', `No answer from ${new URL(url).host} (${cause}).${doubt}`);
  }
}
