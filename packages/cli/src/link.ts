import {
  type Access,
  controlRoomLink,
  ENTRY_KEY_MINUTES,
  loadAccess,
  networkAddresses,
} from '@streamcrew/chat-hub';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';

export async function link(_words: string[]): Promise<number> {
  process.stdout.write(`${describeControlRoom(await loadAccess(processEnvironment())).join('\n')}\n`);
  return 0;
}

export function describeControlRoom(access: Access): string[] {
  const elsewhere = access.isOnNetwork ? networkAddresses() : [];
  return [
    `Control room: ${controlRoomLink(access)}`,
    ...elsewhere.map((address) => `  On a phone: ${controlRoomLink(access, address)}`),
    `  Open it within ${ENTRY_KEY_MINUTES} minutes, in a browser or an OBS dock, which then stays signed in.`,
    '  "streamcrew link" prints a new one.',
  ];
}
