import type { EmoteSet, OverlayOptions, Theme } from '@streamcrew/chat-hub/feed';

export type Options = Required<Omit<OverlayOptions, 'fade'>> & Pick<OverlayOptions, 'fade'>;

const THEMES: Theme[] = ['dark', 'light', 'outline', 'neon'];
const EMOTE_SETS: EmoteSet[] = ['platform', 'bttv', 'ffz', '7tv'];
const YES = ['', 'true', '1', 'yes', 'on'];
const NO = ['false', '0', 'no', 'off'];

/** Throws for a slip, because a misspelt `hide_users` that was passed over would put someone on air. */
export function readOptions(search: string): Options {
  const query = new URLSearchParams(search);
  const read = <T>(name: keyof OverlayOptions, parse: (text: string, name: string) => T): T | undefined =>
    query.has(name) ? parse(query.getAll(name).join().trim().toLowerCase(), name) : undefined;

  const options: Options = {
    theme: read('theme', oneOf(THEMES)) ?? 'dark',
    size: read('size', numberIn(8, 200, 'px')) ?? 24,
    fade: read('fade', numberIn(0, 600, 's')),
    hide_bots: read('hide_bots', flag) ?? true,
    hide_commands: read('hide_commands', flag) ?? true,
    hide_users: read('hide_users', list) ?? [],
    emotes: read('emotes', emoteSets) ?? EMOTE_SETS,
  };
  const names = Object.keys(options);
  if ([...query.keys()].some((name) => name !== 'token' && !names.includes(name)))
    throw new Error(`This address has an unknown option. There are: ${names.join(', ')}.`);
  return options;
}

function oneOf<Word extends string>(words: readonly Word[]): (text: string, name: string) => Word {
  return (text, name) => words.find((word) => word === text) ?? refuse(name, `one of ${words.join(', ')}`);
}

function numberIn(min: number, max: number, unit: string): (text: string, name: string) => number {
  return (text, name) => {
    const value = Number(new RegExp(`^(\\d+(?:\\.\\d+)?) ?(?:${unit})?$`).exec(text)?.[1]);
    return value >= min && value <= max ? value : refuse(name, `a number from ${min} to ${max}`);
  };
}

function flag(text: string, name: string): boolean {
  return YES.includes(text) || (NO.includes(text) ? false : refuse(name, 'true or false'));
}

function list(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function emoteSets(text: string, name: string): EmoteSet[] {
  return text === 'none' ? [] : list(text).map((entry) => oneOf(EMOTE_SETS)(entry, name));
}

/** The value is left out, as it may hold the token. */
function refuse(name: string, expected: string): never {
  throw new Error(`The option ${name} must be ${expected}.`);
}
