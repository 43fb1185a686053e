import { byId } from '../controls.ts';
import { explain } from '../explain.ts';
import type { FoundMessage } from '../results.ts';
import type { Tools } from '../tools.ts';
import { type LineActions, LineList } from './line-list.ts';
import { type Amendments, fromSearch } from './line.ts';

const TYPING_MS = 250;
const MOST_RESULTS = 50;

/** Searches the whole history. The results stand in place of live chat until the field is emptied. */
export class Search {
  readonly list: LineList;
  readonly #tools: Tools;
  readonly #field = byId<HTMLInputElement>('chat-search');
  readonly #summary = byId('chat-found');
  /** Of the search under way: what was taken down since it was sent, which its answer may still hold. */
  #amendedMeanwhile: Amendments[] | undefined;
  #typing: number | undefined;

  constructor(tools: Tools, actions: LineActions) {
    this.#tools = tools;
    this.list = new LineList(byId('chat-results'), actions);
    this.#field.addEventListener('input', () => {
      clearTimeout(this.#typing);
      this.#typing = window.setTimeout(() => void this.run(), TYPING_MS);
    });
  }

  async run(): Promise<void> {
    const words = this.#field.value.trim();
    const amended: Amendments[] = [];
    this.#amendedMeanwhile = words ? amended : undefined;
    this.list.clear();
    byId('chat').classList.toggle('is-searching', words !== '');
    if (!words) return;

    this.#summary.textContent = 'Searching…';
    const outcome = await this.#find(words).catch((error: unknown) => ({ error }));
    if (this.#amendedMeanwhile !== amended) return;
    this.#amendedMeanwhile = undefined;
    if ('error' in outcome) return this.#summary.replaceChildren(...explain(outcome.error));

    this.list.append(outcome.messages.map(fromSearch));
    for (const amendments of amended) this.list.amend(amendments);
    const { length } = outcome.messages;
    this.#summary.textContent = length < MOST_RESULTS ? `${length} found` : `The latest ${length} matches`;
  }

  amend(amendments: Amendments): void {
    this.#amendedMeanwhile?.push(amendments);
    this.list.amend(amendments);
  }

  #find(words: string): Promise<{ messages: FoundMessage[] }> {
    const author = /^from:\s*@?(.+)/i.exec(words)?.[1];
    return author
      ? this.#tools.call('get_messages', { author, count: MOST_RESULTS })
      : this.#tools.call('search_messages', { query: words, count: MOST_RESULTS });
  }
}
