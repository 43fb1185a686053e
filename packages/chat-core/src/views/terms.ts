import type { Emote } from '../model.ts';
import { fold } from '../text/fold.ts';

const FILLER = new Set(
  `a about after all also am an and any are as at be because been but by can could did do does dont for from get got had
   has have he her here him his i if im in is it its just like me my no not now of on one or our out she so some than
   that thats the their them then there they this to too u up ur us use using was we were will with would yes you your youre`.split(
    /\s+/,
  ),
);
const QUESTION_WORDS = new Set('how hows what whats when where wheres which who whos why'.split(' '));
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*|\p{Extended_Pictographic}/gu;
const LONGEST_TERM = 30;

export interface Said {
  text: string;
  emotes?: Emote[];
}

let segmenter: Intl.Segmenter | undefined;

/** The distinct words and emoji of a text that carry meaning. Emotes, links and mentions are left out. */
export function termsOf({ text, emotes = [] }: Said): Set<string> {
  const plain = fold(text).replace(/https?:\/\/\S+|@\S+|['’]/g, '');
  const words = (plain.match(WORD) ?? []).flatMap((word) => {
    if (!UNSPACED_SCRIPT.test(word)) return word;
    segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    return Array.from(segmenter.segment(word), ({ segment }) => segment);
  });
  const terms = new Set(
    words.filter((word) => word.length <= LONGEST_TERM && !FILLER.has(word) && !QUESTION_WORDS.has(word)),
  );
  for (const { code } of emotes) terms.delete(fold(code));
  return terms;
}

export class Tally {
  readonly #counts = new Map<string, number>();

  add(key: string): void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  top(most: number): [key: string, count: number][] {
    return [...this.#counts].sort((a, b) => b[1] - a[1]).slice(0, most);
  }
}

/** Counts the messages that use each term and each emote, so that one pasted wall of text counts once. */
export function countTerms(messages: readonly Said[]): Record<'terms' | 'emotes', Tally> {
  const tallies = { terms: new Tally(), emotes: new Tally() };
  for (const message of messages) {
    for (const { code } of message.emotes ?? []) tallies.emotes.add(code);
    for (const term of termsOf(message)) tallies.terms.add(term);
  }
  return tallies;
}
