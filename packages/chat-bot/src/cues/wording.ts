// The one way by which a viewer's name or words get into what the bot shows or says.
import { shorten } from '@streamcrew/chat-core';

export const PLACEHOLDERS = ['user', 'text', 'amount', 'scene'] as const;
export type Fillings = Partial<Record<(typeof PLACEHOLDERS)[number], string>>;

const PLACEHOLDER = /\{(\w+)\}/g;
const LONGEST_FILLING = 200;
/** Line breaks, terminal escapes, and the marks that turn the direction of what follows. */
const CONTROLS = /[\s\p{Cc}\p{Bidi_Control}]+/gu;

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

/** In one pass, so that a viewer who types a placeholder gets just those letters. */
export function fill(template: string, fillings: Fillings): string {
  return template.replace(PLACEHOLDER, (_whole, name: keyof Fillings) =>
    shorten(oneLine(fillings[name] ?? ''), LONGEST_FILLING),
  );
}

/** Well-formed, and with nothing that a terminal or a text source would act on. */
export function oneLine(text: string): string {
  return text.toWellFormed().replace(CONTROLS, ' ').trim();
}
