import { Failure } from '@streamcrew/safety';
import type { ErrorBody } from './wire.ts';

export const LOG_IN = 'Run `streamcrew login youtube`.';

/** Our code and advice for each of YouTube's reasons. Most come as 403, so the status says little. */
const REASONS = new Map<string, [code: string, advice: string]>([
  ['quotaExceeded', ['quota_spent', '']],
  ['rateLimitExceeded', ['rate_limited', 'Try again in a moment.']],
  ['liveChatEnded', ['chat_ended', 'The chat is over.']],
  ['liveChatNotFound', ['chat_ended', 'The chat is over, or its id is wrong.']],
  ['liveChatDisabled', ['chat_ended', 'Live chat is switched off for this broadcast.']],
  [
    'liveChatBanNotFound',
    ['not_found', 'That ban has ended or was lifted. If the viewer is still blocked, use YouTube Studio.'],
  ],
  ['pageTokenInvalid', ['stale_cursor', '']],
  ['messageTextInvalid', ['not_sent', 'It refused the text. Links are not allowed.']],
  ['forbidden', ['forbidden', 'The account must own or moderate this chat, and cannot act on its owner.']],
  ['insufficientPermissions', ['login_needed', `The token lacks the scope youtube.force-ssl. ${LOG_IN}`]],
  ['accessNotConfigured', ['bad_setting', 'Enable YouTube Data API v3 in your Google Cloud project.']],
  ['liveStreamingNotEnabled', ['bad_setting', 'Enable live streaming for this channel in YouTube Studio.']],
]);

export function refusal(status: number, body: unknown): Failure {
  const { message = '', errors } = (body as ErrorBody | undefined)?.error ?? {};
  const reason = errors?.[0]?.reason ?? 'no reason given';
  const [code, advice] = REASONS.get(reason) ?? byStatus(status, message);
  return new Failure(code, `YouTube answered ${status} (${reason}). ${advice}`.trim());
}

function byStatus(status: number, message: string): [code: string, advice: string] {
  if (status === 401)
    return [
      'login_needed',
      `The token has expired or was revoked. Replace or remove any YOUTUBE_ACCESS_TOKEN. ${LOG_IN}`,
    ];
  if (/API key/i.test(message)) return ['bad_setting', 'Check YOUTUBE_API_KEY.'];
  return [status === 429 ? 'rate_limited' : 'platform_refused', message.slice(0, 300)];
}
