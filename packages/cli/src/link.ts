import {
  type Access,
  controlRoomLink,
  ENTRY_KEY_MINUTES,
  loadAccess,
  networkAddresses,
  overlayLinks,
} from '@streamcrew/chat-hub';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { Failure } from '@streamcrew/safety';

const USAGE = `Usage: streamcrew link [overlays]
Prints a new link to the control room, or the overlays' addresses for browser sources.`;

export async function link(words: string[]): Promise<number> {
  const asked = words.join(' ');
  if (asked === '--help') {
    process.stdout.write(`${USAGE}\n`);
    return 0;
  }
  if (asked !== '' && asked !== 'overlays') throw new Failure('bad_arguments', USAGE);
  const access = await loadAccess(processEnvironment());
  const lines = asked === 'overlays' ? describeOverlays(access) : describeControlRoom(access);
  process.stdout.write(`${lines.join('\n')}\n`);
  return 0;
}

export function describeControlRoom(access: Access): string[] {
  return [
    `Control room: ${controlRoomLink(access)}`,
    ...addressesForOthers(access).map((address) => `  On a phone: ${controlRoomLink(access, address)}`),
    `  Open it within ${ENTRY_KEY_MINUTES} minutes, in a browser or an OBS dock, which then stays signed in.`,
    '  "streamcrew link" prints a new one.',
  ];
}

function describeOverlays(access: Access): string[] {
  const links = ['127.0.0.1', ...addressesForOthers(access)].flatMap((host) => overlayLinks(access, host));
  return [
    ...links.map(({ name, url }) => `${name.padEnd(10)}${url}`),
    'These do not expire. They can read what is on screen, and nothing else.',
  ];
}

function addressesForOthers({ isOnNetwork }: Access): string[] {
  return isOnNetwork ? networkAddresses() : [];
}
