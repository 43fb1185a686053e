import { resolve } from 'node:path';
import { tokenSetting } from '@streamcrew/chat-core';
import { badSetting, type Environment, expandHome, type Settings } from '@streamcrew/safety';
import { BROADCAST_ID, NUMERIC_ID } from './ids.ts';
import { type Mills, toMills } from './spend/prices.ts';

const HOUR_MS = 3_600_000;
/** The longest that a timer can wait. */
const MOST = 2 ** 31 - 1;
const FILTERS = ['all', 'followers', 'subscribers', 'followers_or_subscribers'] as const;

export type PostSource = 'mentions' | 'search';

/** Whose posts are shown. With neither set, everyone's. */
export interface AudienceSettings {
  followers: false | 'lookup' | 'list';
  subscribers: boolean;
  expandsAuthors: boolean;
  statusTtlMs: number;
  listTtlMs: number;
}

export interface WebhookSettings {
  host: string;
  port: number;
  path: string;
  clientSecret?: string;
  consumerSecret?: string;
}

export interface XSettings {
  apiUrl: string;
  authorizeUrl: string;
  redirectUri: string;
  clientId?: string;
  clientSecret?: string;
  tokens: Partial<Record<'user' | 'refresh' | 'app' | 'chatBot' | 'botAccount', string>>;
  tokenFile: string;
  stateFile: string;
  draftFolder?: string;
  userId?: string;
  cap?: Mills;
  mostReads: number;
  balanceIntervalMs: number;
  readMode: 'api' | 'agent';
  /** Absent for stdin. */
  agentFile?: string;
  livePostId?: string;
  hashtag?: string;
  sources: PostSource[];
  pollIntervalMs: number;
  mostTicks: number;
  pageSize?: number;
  audience: AudienceSettings;
  hasLiveChat: boolean;
  broadcastId?: string;
  broadcastIntervalMs: number;
  usesActivityStream: boolean;
  webhook: WebhookSettings;
  canWriteChat: boolean;
  canReply: boolean;
  replyAs: 'user' | 'bot_account';
}

export function readSettings(environment: Environment): XSettings {
  const { settings, stateFolder } = environment;
  const count = (name: string, fallback: number, min = 1): number =>
    settings.integer(name, fallback, { min, max: MOST });
  const token = (name: string): string | undefined => tokenSetting(environment, name);
  const path = (name: string, base = stateFolder): string | undefined => {
    const text = settings.text(name);
    return text && text !== '-' ? resolve(base, expandHome(text)) : undefined;
  };
  const clientSecret = settings.text('X_CLIENT_SECRET');

  return {
    apiUrl: settings.baseUrl('X_API_BASE_URL', 'https://api.x.com'),
    authorizeUrl: settings.baseUrl('X_AUTHORIZE_URL', 'https://x.com/i/oauth2/authorize'),
    redirectUri:
      matching(
        settings,
        'X_REDIRECT_URI',
        /^http:\/\/127\.0\.0\.1:\d+(\/\S*)?$/,
        'like http://127.0.0.1:8080/callback',
      ) ?? 'http://127.0.0.1:8080/callback',
    clientId: settings.text('X_CLIENT_ID'),
    clientSecret,
    tokens: {
      user: token('X_USER_ACCESS_TOKEN'),
      refresh: token('X_REFRESH_TOKEN'),
      app: token('X_BEARER_TOKEN'),
      chatBot: token('X_BOT_TOKEN'),
      botAccount: token('X_BOT_USER_ACCESS_TOKEN'),
    },
    tokenFile: path('X_TOKEN_FILE') ?? resolve(stateFolder, 'logins', 'x.json'),
    stateFile: path('X_STATE_FILE') ?? resolve(stateFolder, 'x', 'state.json'),
    draftFolder: path('X_DRAFT_DIR'),
    userId: matching(settings, 'X_USER_ID', NUMERIC_ID, 'a numeric user id, not a handle'),
    cap: readCap(settings),
    mostReads: count('X_MAX_READS_PER_STREAM', Infinity),
    balanceIntervalMs: count('X_CREDIT_CHECK_INTERVAL_MS', 300_000, 0),
    readMode: oneOf(settings, 'X_READ_MODE', ['api', 'agent']),
    agentFile: path('X_AGENT_INPUT', '.'),
    livePostId: readLivePostId(settings),
    hashtag: matching(
      settings,
      'X_LIVE_HASHTAG',
      /^#?[\p{L}\p{M}\p{N}_]{1,100}$/u,
      'one tag of letters, digits or _',
    )?.replace('#', ''),
    sources: readSources(settings),
    pollIntervalMs: count('X_POLL_INTERVAL_MS', 25_000, 1000),
    mostTicks: count('X_MAX_TICKS', Infinity),
    pageSize: count('X_MAX_RESULTS', 0) || undefined,
    audience: readAudience(settings),
    hasLiveChat: readLiveChat(settings),
    broadcastId: matching(settings, 'X_BROADCAST_ID', BROADCAST_ID, '1 to 13 letters or digits'),
    broadcastIntervalMs: count('X_BROADCAST_CHECK_INTERVAL_MS', 60_000, 0),
    usesActivityStream: settings.flag('X_ACTIVITY_STREAM', false),
    webhook: {
      host: settings.text('X_WEBHOOK_HOST') ?? '127.0.0.1',
      port: settings.integer('X_WEBHOOK_PORT', 8787, { min: 1, max: 65_535 }),
      path:
        matching(settings, 'X_WEBHOOK_PATH', /^\/[\w./~-]*$/, 'a path that starts with /') ?? '/x/webhook',
      clientSecret,
      consumerSecret: settings.text('X_CONSUMER_SECRET'),
    },
    canWriteChat: isOpen(settings, 'X_CHAT_WRITE'),
    canReply: isOpen(settings, 'X_REPLY_WRITE'),
    replyAs: readReplyAs(settings),
  };
}

function readLivePostId(settings: Settings): string | undefined {
  const idOrAddress = /^(?:\S+\/status\/)?(\d{1,19})(?:[/?#]\S*)?$/;
  return matching(settings, 'X_LIVE_POST_ID', idOrAddress, "the post's id or address")?.replace(
    idOrAddress,
    '$1',
  );
}

function readCap(settings: Settings): Mills | undefined {
  const name = 'X_STREAM_CREDIT_CAP_USD';
  const expected = 'a positive number of dollars with a decimal point, such as 2.50';
  const text = matching(settings, name, /^\$?(\d{1,6}(\.\d*)?|\.\d+)$/, expected);
  if (text === undefined) return undefined;
  const cap = toMills(Number(text.replace('$', '')));
  if (cap === 0) throw badSetting(name, expected);
  return cap;
}

function readSources(settings: Settings): PostSource[] {
  const name = 'X_SECONDARY_SOURCES';
  const words = (settings.text(name) ?? 'mentions,search')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.join() === 'none') return [];
  const sources = (['mentions', 'search'] as const).filter((source) => words.includes(source));
  if (sources.length !== new Set(words).size) throw badSetting(name, 'mentions, search, both or none');
  return sources;
}

function readAudience(settings: Settings): AudienceSettings {
  const filter = oneOf(settings, 'X_AUDIENCE_FILTER', FILTERS);
  const mode = oneOf(settings, 'X_FOLLOWERS_MODE', ['lookup', 'list']);
  const ttl = (name: string): number => settings.integer(name, 6 * HOUR_MS, { min: 0, max: 8760 * HOUR_MS });
  const audience = {
    followers: filter.includes('followers') && mode,
    subscribers: filter.includes('subscribers'),
    expandsAuthors: settings.flag('X_EXPAND_AUTHORS', true),
    statusTtlMs: ttl('X_FOLLOW_STATUS_TTL_MS'),
    listTtlMs: ttl('X_FOLLOWERS_TTL_MS'),
  };
  if (!audience.expandsAuthors && (audience.subscribers || audience.followers === 'lookup'))
    throw badSetting('X_EXPAND_AUTHORS', `on, because X_AUDIENCE_FILTER=${filter} looks authors up`);
  return audience;
}

function readLiveChat(settings: Settings): boolean {
  return settings.text('X_LIVE_CHAT')?.toLowerCase() === 'auto' || settings.flag('X_LIVE_CHAT', true);
}

function readReplyAs(settings: Settings): XSettings['replyAs'] {
  if (settings.text('X_REPLY_AS')?.toLowerCase() === 'bot')
    throw badSetting('X_REPLY_AS', 'user or bot_account: an xcbot_ token cannot hold the scope tweet.write');
  return oneOf(settings, 'X_REPLY_AS', ['user', 'bot_account']);
}

/** Only `1` opens a gate. Other switch words leave it shut, and anything else is an error. */
function isOpen(settings: Settings, name: string): boolean {
  return settings.flag(name, false) && settings.text(name) === '1';
}

/** The first choice is the default. */
function oneOf<const Choice extends string>(
  settings: Settings,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  const text = settings.text(name)?.toLowerCase() ?? choices[0];
  const choice = choices.find((candidate) => candidate === text);
  if (!choice) throw badSetting(name, `one of ${choices.join(', ')}`);
  return choice;
}

function matching(settings: Settings, name: string, pattern: RegExp, expected: string): string | undefined {
  const text = settings.text(name);
  if (text === undefined || pattern.test(text)) return text;
  throw badSetting(name, expected);
}
