import { post } from './tools.ts';

const STORAGE_KEY = 'streamcrew.token';
const FITS_A_HEADER = /^[ -ÿ]+$/;

/**
 * The hub's token: from the link that was opened, or else from the last visit.
 * Rejects if the link cannot be checked, and then leaves it in the address for another try.
 */
export async function signIn(): Promise<string | undefined> {
  const link = new URLSearchParams(location.hash.slice(1));
  const key = link.get('key');
  const given = key ? await trade(key) : link.get('token');
  history.replaceState(null, '', location.pathname);

  // A stale link must not replace a token that works.
  for (const token of [given, localStorage.getItem(STORAGE_KEY)]) {
    if (!token || !(await isAccepted(token))) continue;
    localStorage.setItem(STORAGE_KEY, token);
    return token;
  }
  return undefined;
}

async function trade(key: string): Promise<string | undefined> {
  const response = await fetch(`/enter?${new URLSearchParams({ key }).toString()}`);
  return response.ok ? ((await response.json()) as { token: string }).token : undefined;
}

async function isAccepted(token: string): Promise<boolean> {
  return FITS_A_HEADER.test(token) && (await post(token, 'ping')).status !== 401;
}
