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
import { print } from './commands.ts';

const ANSWER_MS = 3000;
const USAGE = `Usage: streamcrew link [overlays]
Prints a new link to the control room, or the overlays' addresses for browser sources.`;

export async function link(words: string[]): Promise<number> {
  const asked = words.join(' ');
  if (asked === '--help') {
    print(USAGE);
    return 0;
  }
  if (asked !== '' && asked !== 'overlays') throw new Failure('bad_arguments', USAGE);
  const access = await loadAccess(processEnvironment());
  const lines = asked === 'overlays' ? describeOverlays(access) : await describeControlRoom(access);
  print(...lines);
  return 0;
}

export async function describeControlRoom(access: Access): Promise<string[]> {
  return [
    `Control room: ${controlRoomLink(access)}`,
    ...((await answersAt('127.0.0.1', access))
      ? await describePhoneLinks(access)
      : ['  Nothing serves it yet. Run "streamcrew start", or open your AI client.']),
    `  Open it within ${ENTRY_KEY_MINUTES} minutes, in a browser or an OBS dock, which then stays signed in.`,
    '  "streamcrew link" prints a new one.',
  ];
}

/** The hub listens as the process that started it was told to, which may not be this one. */
async function describePhoneLinks(access: Access): Promise<string[]> {
  const addresses = addressesForOthers(access);
  const answers = await Promise.all(addresses.map((address) => answersAt(address, access)));
  if (addresses.length > 0 && !answers.includes(true))
    return ['  No phone link: the hub runs without CHAT_ALLOW_NETWORK. Restart your AI client and the bot.'];
  return addresses.map((address) => `  On a phone: ${controlRoomLink(access, address)}`);
}

function answersAt(host: string, { port }: Access): Promise<boolean> {
  return fetch(`http://${host}:${port}/`, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).then(
    () => true,
    () => false,
  );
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
