import {
  Failure,
  isRecord,
  isSecretField,
  type JsonObject,
  REDACTED,
  type Redactor,
} from '@streamcrew/safety';
import { type Reply, type Request, request } from './connection/protocol.ts';

/** Asked on connecting, so that these secrets are known by value wherever else they turn up. */
export const SECRET_READS: readonly Request[] = [
  request('GetStreamServiceSettings'),
  ...['Twitch', 'YouTube', 'Restream'].flatMap((parameterCategory) =>
    ['Token', 'RefreshToken'].map((parameterName) =>
      request('GetProfileParameter', { parameterCategory, parameterName }),
    ),
  ),
];

/** Shorter values that we merely come across are too likely to be ordinary words elsewhere. */
const SHORTEST_LEARNT_SECRET = 8;
const SHORTEST_LEARNT_URL_PART = 16;

const SECRET_PROFILE_KEYS = new Set(['FFURL', 'MultitrackVideoConfigOverride', 'CookieId']);
const URLS = /(?<![a-z])([a-z]{2,10}):\/\/([^\s/?#]*)([^\s?#]*)(?:\?([^\s#]*))?(?:#(\S*))?/gi;
/** `passphrase=abc` among FFmpeg options, or `"token": "abc"` in JSON that is stored as text. */
const ASSIGNED_SECRET =
  /((?:(?:password|passphrase|secret|token|key|streamid)(?:=|["'] ?: ?)|Bearer )["']?)[^\s"'&,}]+/gi;
/** A field that is one URL with a login. Its password may hold a space, `/` or `#`, which end a URL within text. */
const WHOLE_URL_LOGIN = /^(\s*[a-z]+:\/\/)[^\s/:@[]*:(?!\d+(?:[/?]|$)).*@/is;
/** The only query parameters whose values are shown. A password can have any name, and be a plain word. */
const HARMLESS_PARAMETER =
  /^(theme|style|layout|mode|font|size|scale|color|width|height|fps|lang|latency|channel|subtype)=/i;
const SECRET_WORD = /secret|token|key|pass|auth|streamid/i;
/** `alert-box`, `v3`, `index.html`: words that no service issues as a token. */
const PLAIN_WORDS = /^(?:[a-z]{1,12}\d{0,2}|\d{1,4})(?:[-_.](?:[a-z]{1,12}\d{0,2}|\d{1,4})){0,3}$/;

/** Where OBS keeps secrets, beyond the field names and URL credentials that every Redactor knows. */
export function hideObsSecrets(text: string, field: string, parent: JsonObject): string {
  if (text === '' || field === 'text') return text; // A text source is on screen for all to read.
  if (holdsSecret(text, field, parent) || field === 'css') return REDACTED;
  if (field === 'username' && ('server' in parent || 'password' in parent)) return REDACTED;
  if (!/[=:]/.test(text)) return text;
  const withoutUrlSecrets = hideInUrls(text.replace(WHOLE_URL_LOGIN, `$1${REDACTED}@`), () => REDACTED);
  return /name$|^(error|what|source|scene|summary)$/i.test(field)
    ? withoutUrlSecrets
    : withoutUrlSecrets.replace(ASSIGNED_SECRET, `$1${REDACTED}`);
}

/** Teaches the redactor the secrets in OBS's replies. */
export function learnSecrets(
  requests: readonly Request[],
  replies: readonly Reply[],
  redactor: Redactor,
): void {
  const learn = (secret: string, shortest: number): string => {
    if (secret.length >= shortest) redactor.remember(secret);
    return secret;
  };
  const visit = (value: unknown, field: string, parent: JsonObject): void => {
    if (Array.isArray(value)) for (const entry of value) visit(entry, field, parent);
    else if (isRecord(value)) for (const [key, entry] of Object.entries(value)) visit(entry, key, value);
    else if (typeof value !== 'string' || field === 'text') return;
    else if (isSecretField(field) || holdsSecret(value, field, parent)) learn(value, SHORTEST_LEARNT_SECRET);
    else if (value.includes('://')) {
      learn(/:\/\/[^\s/:]*:([^\s/]+)@/.exec(value)?.[1] ?? '', SHORTEST_LEARNT_SECRET);
      hideInUrls(value, (part) => learn(part, SHORTEST_LEARNT_URL_PART));
    }
  };
  for (const [index, reply] of replies.entries()) {
    if (/Settings$|Filter(List)?$|ProfileParameter$/.test(reply.requestType)) {
      visit(labelledData(requests[index], reply), '', {});
    }
  }
}

/** A reply's data, with the name of the value that was asked for, by which its secrecy is judged. */
export function labelledData(asked: Request | undefined, reply: Reply): JsonObject | undefined {
  const { parameterName, slotName } = asked?.requestData ?? {};
  if (!reply.responseData || (parameterName ?? slotName) === undefined) return reply.responseData;
  return { parameterName, slotName, ...reply.responseData };
}

export function containsRedacted(value: unknown): boolean {
  return JSON.stringify(value ?? null).includes(REDACTED);
}

export function assertNotRedacted(value: unknown): void {
  if (!containsRedacted(value)) return;
  throw new Failure(
    'redacted_value',
    'A value holds the redaction mark, and would replace the real secret. Leave that field out.',
  );
}

function holdsSecret(text: string, field: string, parent: JsonObject): boolean {
  if (field === 'key') return !text.startsWith('OBS_KEY_');
  // Profile parameters and persistent data name a value in one field and hold it in another.
  if (!/^(parameterValue|defaultParameterValue|slotValue)$/.test(field)) return false;
  const name = parent.parameterName ?? parent.slotName;
  return (
    typeof name === 'string' && (isSecretField(name) || SECRET_PROFILE_KEYS.has(name) || /key$/i.test(name))
  );
}

/** Alert widgets keep their token in the path, RTMP keeps the key after the application, SRT in the query. */
function hideInUrls(text: string, hide: (part: string) => string): string {
  const hideUnlessPlain = (part: string): string =>
    part === '' || part === REDACTED || (PLAIN_WORDS.test(part) && !SECRET_WORD.test(part))
      ? part
      : hide(part);
  const hideParameter = (parameter: string): string => {
    const valueStart = parameter.indexOf('=') + 1;
    const [name, value] = [parameter.slice(0, valueStart), parameter.slice(valueStart)];
    const isSwitch = /^(true|false|0|1|)$/.test(value);
    return name + (isSwitch ? value : HARMLESS_PARAMETER.test(name) ? hideUnlessPlain(value) : hide(value));
  };

  return text.replace(
    URLS,
    (url, scheme: string, host: string, path: string, query?: string, fragment?: string) => {
      if (scheme === 'file' && query === undefined) return url;
      const hideSegment = (segment: string, depth: number): string =>
        /^rtmp/i.test(scheme) && depth > 1 && segment !== '' ? hide(segment) : hideUnlessPlain(segment);
      return [
        `${scheme}://${host}`,
        scheme === 'file' ? path : path.split('/').map(hideSegment).join('/'),
        query === undefined ? '' : `?${query.split('&').map(hideParameter).join('&')}`,
        fragment === undefined ? '' : `#${fragment.split('&').map(hideParameter).join('&')}`,
      ].join('');
    },
  );
}
