import { Failure } from '@streamcrew/safety';
import { fold } from '../text/fold.ts';

const REMEMBERED_CHATTERS = 10_000;

/** A map that forgets what was set longest ago. */
export class Recent<Value> extends Map<string, Value> {
  readonly #most: number;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > this.#most) this.delete(this.keys().next().value ?? key);
    return this;
  }
}

/** Who has spoken lately, for platforms that cannot turn a shown name into an id. */
export class Chatters {
  readonly #names = new Recent<string>(REMEMBERED_CHATTERS);

  saw(id: string, name: string): void {
    this.#names.set(id, name);
  }

  /** Fails if two have the name: a guess could punish the wrong one. */
  idOf(name: string): string | undefined {
    const plain = (text: string): string => fold(text).trim().replace(/^@/, '');
    const wanted = plain(name);
    const [match, another] = [...this.#names].filter(([, known]) => plain(known) === wanted);
    if (another)
      throw new Failure('ambiguous', 'Several viewers have that name. Pass messageId or userId instead.');
    return match?.[0];
  }
}
