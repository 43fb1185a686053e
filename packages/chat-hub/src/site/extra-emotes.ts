import { request } from '@streamcrew/chat-core';
import { badSetting, messageOf } from '@streamcrew/safety';
import type { Hub } from '../hub.ts';
import type { Provider, Source } from './emote-providers.ts';
import type { FeedEmote } from './feed-types.ts';

const FRESH_MS = 15 * 60_000;
const RETRY_MS = 60_000;

type Table = ReadonlyMap<string, FeedEmote>;

/** The emotes of BTTV, FFZ and 7TV, for those of them that CHAT_EMOTES names. */
export class ExtraEmotes {
  readonly #hub: Hub;
  readonly #onChanged: () => void;
  /** By address. The last good answer outlasts an outage. */
  readonly #lists = new Map<string, FeedEmote[]>();
  #table: Table = new Map();
  #twitchId: string | undefined;
  #dueAt = 0;
  #isLoading = false;
  #problem = '';

  constructor(hub: Hub, onChanged: () => void) {
    this.#hub = hub;
    this.#onChanged = onChanged;
  }

  get(code: string): FeedEmote | undefined {
    return this.#table.get(code);
  }

  /** Called with each update, in place of a timer. */
  refreshIfDue(): void {
    const twitchId = this.#hub.connections.all.find(({ instanceId }) => instanceId === 'twitch')?.adapter
      .platformId;
    if (this.#isLoading || (performance.now() < this.#dueAt && twitchId === this.#twitchId)) return;
    this.#twitchId = twitchId;
    this.#isLoading = true;
    void this.#load()
      .catch((error: unknown) => [messageOf(error)])
      .then((problems) => {
        const problem = problems.join(' ');
        if (problem && problem !== this.#problem)
          this.#hub.log.write('warning', `Emotes are missing. ${problem}`);
        this.#problem = problem;
        this.#dueAt = performance.now() + (problem ? RETRY_MS : FRESH_MS);
        this.#isLoading = false;
        this.refreshIfDue();
      });
  }

  /** Returns what went wrong. A channel's emote wins over a global one. */
  async #load(): Promise<string[]> {
    const { settings } = this.#hub.environment;
    const providers = await chosenProviders(settings.text('CHAT_EMOTES'));
    const twitchId = this.#twitchId;
    const wanted = [
      ...providers.map((provider) => ({ provider, ...provider.global })),
      ...(twitchId ? providers.map((provider) => ({ provider, ...provider.channel(twitchId) })) : []),
    ].map((source) => ({
      ...source,
      url: settings.baseUrl(source.provider.setting, source.provider.api) + source.path,
    }));

    const outcomes = await Promise.allSettled(
      wanted.map(async ({ provider, url, answer }) =>
        this.#lists.set(url, await fetchList(provider, url, answer)),
      ),
    );
    const table = new Map(
      wanted.flatMap(({ url }) => this.#lists.get(url) ?? []).map((emote) => [emote.code, emote]),
    );
    if (JSON.stringify([...table]) !== JSON.stringify([...this.#table])) {
      this.#table = table;
      this.#onChanged();
    }
    return outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [messageOf(outcome.reason)] : []));
  }
}

async function chosenProviders(setting = ''): Promise<Provider[]> {
  const names: string[] = setting.toLowerCase().match(/[^\s,;]+/g) ?? [];
  if (names.length === 0) return [];
  const { PROVIDERS } = await import('./emote-providers.ts');
  const chosen = PROVIDERS.filter(({ set }) => names.includes(set));
  if (chosen.length < new Set(names).size) throw badSetting('CHAT_EMOTES', 'a list out of bttv, ffz and 7tv');
  return chosen;
}

async function fetchList(provider: Provider, url: string, answer: Source['answer']): Promise<FeedEmote[]> {
  const { status, ok, body } = await request(url);
  // The channel has no account there.
  if (status === 404) return [];
  const listed = ok ? answer.safeParse(body).data : undefined;
  if (!listed) throw new Error(`${provider.set} sent no list of emotes (status ${status}).`);
  return listed
    .filter(({ id }) => /^\w+$/.test(id))
    .map(({ id, code, isSmall }) => ({ code, url: provider.image(id, isSmall), set: provider.set }));
}
