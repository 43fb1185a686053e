// The kinds of value that a cue file holds.
import { fold, spanMs } from '@streamcrew/chat-core';
import { unknownName } from '@streamcrew/safety';
import * as z from 'zod';
import { PLACEHOLDERS, placeholdersIn } from './wording.ts';

const SPAN_ADVICE = 'Give a time with its unit, such as 10s, 5m or 1h30m.';
const DAY_MS = 86_400_000;

/** What may follow the `!` of a command. */
export const COMMAND_WORD = /[\p{L}\p{M}\p{N}_-]+/u;

/** OBS drops the connection on half of a surrogate pair, which YAML's escapes can spell. */
export function text(longest: number): z.ZodString {
  return z
    .string()
    .max(longest)
    .refine((value) => value.isWellFormed() && !value.includes('\0'), 'It holds a broken character.');
}

export const name = text(200).min(1);

/** Text in which `{user}` and the like are filled in. */
export const template = text(2000).superRefine((value, context) => {
  const stranger = placeholdersIn(value).find((used) => !PLACEHOLDERS.some((known) => known === used));
  if (stranger !== undefined) context.addIssue(unknownName('placeholder', stranger, PLACEHOLDERS).message);
});

/** Read as milliseconds. */
export function span(leastMs = 0, mostMs = DAY_MS): z.ZodType<number, string> {
  return z
    .string(SPAN_ADVICE)
    .transform((value) => spanMs(value.trim().toLowerCase()))
    .pipe(
      z
        .number(SPAN_ADVICE)
        .min(leastMs, `The shortest is ${formatSpan(leastMs)}.`)
        .max(mostMs, `The longest is ${formatSpan(mostMs)}.`),
    );
}

export function formatSpan(ms: number): string {
  return ms > 0 && ms % 60_000 === 0 ? `${ms / 60_000}m` : `${ms / 1000}s`;
}

/** Read in one case and without its `!`. */
export const command = name
  .transform((value) => fold(value).trim().replace(/^!/, ''))
  .refine((word) => COMMAND_WORD.exec(word)?.[0] === word, 'A command is one word, such as "!discord".');
