import { Failure } from '@streamcrew/safety';
import { codePoints, shorten } from './fold.ts';

export const DISCLOSURE = "I'm a bot.";
export const BOT_PREFIX = '[bot] ';

/** One line, marked as a bot's, at most `maxLength` long. The prefix also keeps it from being a command. */
export function disclose(
  text: string,
  maxLength: number,
  lengthOf = codePoints,
): { text: string; isShortened: boolean } {
  const body = text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^(\[bot\] ?)+/i, '');
  if (body === '') throw new Failure('bad_arguments', 'The text is empty.');

  const whole = BOT_PREFIX + (body.includes(DISCLOSURE) ? body : `${body} ${DISCLOSURE}`);
  if (lengthOf(whole) <= maxLength) return { text: whole, isShortened: false };
  const kept = shorten(
    body.replaceAll(DISCLOSURE, '').trim(),
    maxLength - lengthOf(`${BOT_PREFIX} ${DISCLOSURE}`),
    lengthOf,
  );
  return { text: `${BOT_PREFIX}${kept} ${DISCLOSURE}`, isShortened: true };
}
