// A terminal may be on air, so a link to the control room holds a key that soon expires, and never the token.
import { createHmac } from 'node:crypto';
import { type Access, isSameSecret } from './access.ts';

export const ENTRY_KEY_MINUTES = 10;

export function controlRoomLink(access: Access, host = '127.0.0.1', now = Date.now()): string {
  const expiry = Math.floor(now / 1000) + ENTRY_KEY_MINUTES * 60;
  return `http://${host}:${access.port}/#key=${keyUntil(access, expiry)}`;
}

export function isEntryKey(access: Access, key: string): boolean {
  const expiry = Number.parseInt(key, 36);
  return expiry * 1000 > Date.now() && isSameSecret(key, keyUntil(access, expiry));
}

/** Signed with the generated token, which cannot be guessed from a key as a short CHAT_TOKEN could. */
function keyUntil({ relayToken }: Access, expiry: number): string {
  const signature = createHmac('sha256', `entry ${relayToken}`).update(String(expiry)).digest('hex');
  return `${expiry.toString(36)}-${signature.slice(0, 24)}`;
}
