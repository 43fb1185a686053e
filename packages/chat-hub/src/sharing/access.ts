import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import {
  type Environment,
  Failure,
  isRecord,
  readStoredOrWarn,
  type StoredFormat,
  withLock,
  writeStored,
} from '@streamcrew/safety';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const SHORTEST_TOKEN = 6;

interface Tokens {
  /** For HTTP clients. */
  token: string;
  /** For our own processes, which enforce their own gates. An HTTP client must not get round its gate with `token`. */
  relayToken: string;
}

export interface Access extends Tokens {
  /** For overlays. It reads what is on screen, and nothing else. */
  overlayToken: string;
  port: number;

  /** Serves other devices too. */
  isOnNetwork: boolean;
}

const FORMAT: StoredFormat<Tokens> = {
  version: 1,
  maxBytes: 4096,
  parse: (content) =>
    isRecord(content) &&
    typeof content.token === 'string' &&
    typeof content.relayToken === 'string' &&
    content.token &&
    content.relayToken
      ? { token: content.token, relayToken: content.relayToken }
      : undefined,
};

export function tokensPath({ stateFolder }: Environment): string {
  return join(stateFolder, 'chat', 'tokens.json');
}

export function hubPort({ settings }: Environment): number {
  return settings.integer('CHAT_PORT', 8357, { min: 1, max: 65_535 });
}

export async function loadAccess(environment: Environment, port = hubPort(environment)): Promise<Access> {
  const { settings, redactor } = environment;
  const isOnNetwork = settings.flag('CHAT_ALLOW_NETWORK', false);
  const chosen = settings.text('CHAT_TOKEN');
  if (chosen !== undefined && (chosen.length < SHORTEST_TOKEN || /[^ -~]/.test(chosen))) {
    throw new Failure(
      'bad_setting',
      `The setting CHAT_TOKEN must have ${SHORTEST_TOKEN} characters or more, all of them ASCII.`,
    );
  }
  const { token, relayToken } = await loadTokens(tokensPath(environment));
  const overlayToken = createHash('sha256').update(`overlay ${relayToken}`).digest('hex').slice(0, 48);
  for (const secret of [token, relayToken, overlayToken]) redactor.remember(secret);
  return { port, isOnNetwork, token: chosen ?? token, relayToken, overlayToken };
}

async function loadTokens(path: string): Promise<Tokens> {
  const read = (): Promise<Tokens | undefined> => readStoredOrWarn(path, FORMAT);
  const create = async (): Promise<Tokens> => {
    const tokens = { token: randomBytes(24).toString('hex'), relayToken: randomBytes(24).toString('hex') };
    await writeStored(path, FORMAT, tokens);
    return tokens;
  };
  return (await read()) ?? withLock(path, async () => (await read()) ?? create());
}

/** Shows that a hub holds the relay token, so that the token is never sent to some other program on its port. */
export function proofOf({ relayToken }: Access, challenge: string): string {
  return createHmac('sha256', relayToken).update(challenge).digest('hex');
}

export function hasToken(request: IncomingMessage, url: URL, token: string): boolean {
  const given =
    /^bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? url.searchParams.get('token') ?? '';
  return isSameSecret(given, token);
}

export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

/** False for a request from another site's page, or one sent to a name that is not this computer's. */
export function isFromOurSite(
  { headers: { host = '', origin } }: IncomingMessage,
  { port, isOnNetwork }: Access,
): boolean {
  const names = isOnNetwork ? [...LOOPBACK, ...networkNames()] : LOOPBACK;
  const isOurs = (address: string): boolean =>
    names.some((name) => URL.parse(address)?.href === new URL(`http://${name}:${port}`).href);
  return isOurs(`http://${host}`) && (origin === undefined || isOurs(origin));
}

/** Where other devices reach this computer. */
export function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function networkNames(): string[] {
  return [hostname(), `${hostname()}.local`, ...networkAddresses()].filter((name) =>
    URL.canParse(`http://${name}`),
  );
}
