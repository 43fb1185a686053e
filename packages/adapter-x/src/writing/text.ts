import { Failure } from '@streamcrew/safety';

const LONGEST_POST = 280;
const LINK_LENGTH = 23;
/** Wider than X's own rule: a link that we miss would cost 13 times what we reserve. */
const LINK =
  /https?:\/\/[!-~]*|www\.[!-~]*|(?<![\p{L}\p{N}-])(?:[\p{L}\p{N}-]+\.){1,20}\p{L}{2,}(?:\/[!-~]*)?/giu;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\uFE0F|\p{Emoji_Modifier}/u;
/** Code points that count 1. All others count 2. */
const NARROW = [
  [0, 0x10ff],
  [0x2000, 0x200d],
  [0x2010, 0x201f],
  [0x2032, 0x2037],
] as const;

export function hasLink(text: string): boolean {
  return text.search(LINK) >= 0;
}

/** The length as X counts it, or more where X may not take something for a link. */
export function weightedLength(text: string): number {
  const normal = text.normalize('NFC');
  const links = Array.from(normal.matchAll(LINK), ([link]) =>
    /^https?:\/\/\w/i.test(link) ? LINK_LENGTH : Math.max(LINK_LENGTH, plainLength(link)),
  );
  return links.reduce((sum, length) => sum + length, plainLength(normal.replace(LINK, '')));
}

export function requireFitsPost(text: string): void {
  const length = weightedLength(text);
  if (length <= LONGEST_POST) return;
  throw new Failure(
    'too_large',
    `With its disclosure the text counts ${length}, and X allows ${LONGEST_POST}. A link counts ${LINK_LENGTH}, and an emoji or CJK character 2.`,
  );
}

function plainLength(text: string): number {
  let length = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (EMOJI.test(segment)) length += 2;
    else for (const character of segment) length += isNarrow(character.codePointAt(0) ?? 0) ? 1 : 2;
  }
  return length;
}

function isNarrow(codePoint: number): boolean {
  return NARROW.some(([first, last]) => codePoint >= first && codePoint <= last);
}
