const SYLLABLES = 'ka ro mi te su lan po ver chi do ne gra al is ou ing er an th st'.split(' ');
const COMMON =
  'the you is that lol gg what no this so was chat Kappa PogChamp LUL nice play game 草 😂 привет'.split(' ');

/** Repeatable made-up chat: a few very common words, a long tail of rare ones, and thousands of authors. */
export class MadeUpChat {
  #state = 1;

  random(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  word(): string {
    if (this.random() < 0.5) return COMMON[Math.floor(this.random() ** 2 * COMMON.length)] ?? '';
    const rank = Math.floor(160_000 ** this.random()) + SYLLABLES.length;
    return Array.from(
      rank.toString(SYLLABLES.length),
      (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)],
    ).join('');
  }

  text(): string {
    return Array.from({ length: 1 + Math.floor(this.random() * 12) }, () => this.word()).join(' ');
  }

  author(): number {
    return Math.floor(this.random() ** 3 * 20_000);
  }
}
