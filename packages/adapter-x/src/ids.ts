export const SERVICE = 'x';
export const NUMERIC_ID = /^\d{1,19}$/;
export const BROADCAST_ID = /^[A-Za-z0-9]{1,13}$/;

/** Posts and chat messages are numbered apart, so in the hub a chat message's id starts with this. */
export const CHAT_PREFIX = 'chat_';

/** Ids pass 2^53, so they cannot be compared as numbers. */
export function compareIds(a: string, b: string): number {
  return Math.sign(Number(BigInt(a) - BigInt(b)));
}

export function newerId(known: string | undefined, id: string): string {
  return known !== undefined && compareIds(known, id) > 0 ? known : id;
}
