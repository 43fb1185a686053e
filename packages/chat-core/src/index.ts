export {
  BAN_WARNING,
  DELETION_WARNING,
  exactCategory,
  preparedAction,
  type PreparedWrite,
  readUntilShown,
  requireDisclosure,
  TIMEOUT_WARNING,
  unconfirmed,
  waitToSend,
} from './adapters/acting.ts';
export type * from './adapters/adapter.ts';
export { type ApiCall, describeCall, type DescribedCall, sendCall } from './adapters/api-call.ts';
export { Bearer } from './adapters/bearer.ts';
export { Connection, type ConnectionObserver, type Standing } from './adapters/connection.ts';
export { skipIfMalformed } from './adapters/malformed.ts';
export {
  appTokens,
  askConsent,
  type Consent,
  type OAuthApp,
  refreshTokens,
  type Tokens,
} from './adapters/oauth.ts';
export { Chatters, Recent } from './adapters/recent.ts';
export { repeat } from './adapters/repeat.ts';
export { fetchUnredirected, readAnswer, openStream, type Reply, request } from './adapters/request.ts';
export { type Conversation, followSocket, type Line } from './adapters/socket.ts';
export { type Login, StoredLogin } from './adapters/stored-login.ts';
export { tokenSetting } from './adapters/token-setting.ts';
export { listenForWebhooks, type WebhookOptions, type WebhookRequest } from './adapters/webhooks.ts';
export { type ContentPart, type Draft, fromDrafts, plainText } from './drafts.ts';
export type { Filter } from './history/filter.ts';
export { Arrivals } from './history/arrivals.ts';
export { History, START } from './history/history.ts';
export { Log, LOG_LEVELS, type LogLevel, type LogQuery, type LogRecord } from './history/log.ts';
export type { MessageRef } from './history/message-table.ts';
export type { StoredMessage } from './history/schema.ts';
export { readBody, sendJson } from './http.ts';
export { killFilePath } from './kill-file.ts';
export * from './model.ts';
export { requireRecentNode } from './runtime.ts';
export { BOT_PREFIX, disclose, DISCLOSURE } from './text/disclosure.ts';
export { fold, shorten } from './text/fold.ts';
export { formatMoment, parseMoment, spanMs } from './text/moment.ts';
export { looksLikeOverride } from './text/override.ts';
export { compact, type CompactMessage, jsonBytes, UNTRUSTED } from './views/compact.ts';
export { type Digest, digest } from './views/digest.ts';
export { type Highlights, highlights } from './views/highlights.ts';
export { findSurges, STEP_MS } from './views/surges.ts';
