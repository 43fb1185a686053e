// What IRC and EventSub say in different words.
import { type Details, type Emote, type Kind, Recent } from '@streamcrew/chat-core';

export const ANONYMOUS = { id: '274598607', name: 'Anonymous' };
const PRIVILEGED_BADGES = new Set(['broadcaster', 'moderator', 'lead_moderator']);
const TIERS: Record<string, string> = { Prime: 'prime', 1000: '1', 2000: '2', 3000: '3' };
const REMEMBERED_BUNDLES = 200;

/** The kind of an event, with its amount. */
export type Meaning = { kind: Kind } & Pick<Details, 'amount' | 'tier'>;

export function counted(kind: Kind, value: unknown, unit: string, plan?: string): Meaning {
  const number = Number(value);
  return { kind, amount: number > 0 ? { value: number, unit } : undefined, tier: plan && TIERS[plan] };
}

export function isPrivileged(
  userId: string,
  channelId: string | undefined,
  badges: readonly string[] = [],
): boolean {
  return userId === channelId || badges.some((badge) => PRIVILEGED_BADGES.has(badge));
}

export function emote(id: string, code: string): Emote {
  return {
    code,
    url: `https://static-cdn.jtvnw.net/emoticons/v2/${encodeURIComponent(id)}/default/dark/2.0`,
  };
}

/** Unwraps `/me`. */
export function splitAction(text: string): { text: string; action?: true } {
  if (!text.startsWith('\u0001ACTION ')) return { text };
  return { text: text.slice('\u0001ACTION '.length, text.endsWith('\u0001') ? -1 : undefined), action: true };
}

/** Twitch's sentence, then the viewer's words without the invisible mark that some clients add to a repeat. */
export function shownText(words: string, sentence?: string): string {
  const text = words.replaceAll('\u{E0000}', '').trimEnd();
  return sentence ? `${sentence.trim()} ${text}`.trimEnd() : text;
}

/** Twitch announces a bundle of gifts, and then each gift in it. Only the bundle may count. */
export class GiftBundles {
  readonly #announced = new Recent<true>(REMEMBERED_BUNDLES);

  bundle(id: string | undefined, count: unknown, plan?: string): Meaning {
    if (id) this.#announced.set(id, true);
    return counted('gift', count, 'subs', plan);
  }

  /** Undefined for a gift that its bundle has told of. One that overtakes its bundle is shown, but not counted. */
  gift(id: string | undefined, isInBundle: boolean, plan?: string): Meaning | undefined {
    if (id && this.#announced.has(id)) return undefined;
    return isInBundle ? { kind: 'notice' } : counted('gift', 1, 'subs', plan);
  }
}
