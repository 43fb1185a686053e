import type { EmoteSet, FeedEmote, FeedMessage } from '@streamcrew/chat-hub/feed';
import { element } from './element.ts';
import { describeEvent } from './events.ts';
import { nameColors } from './name-color.ts';
import { platformMark } from './platforms.ts';

/** All that is needed to draw a message, so that a search result can be drawn too. */
export type Drawable = Pick<FeedMessage, 'service' | 'kind' | 'authorName' | 'parts'> & Partial<FeedMessage>;

/** No script stacks more marks than this on one letter. */
const PILED_MARKS = /(\p{M}[\p{M}\p{Cf}]{3})[\p{M}\p{Cf}]+/gu;
/** Overrides, embeddings and isolates. Text that is really right-to-left needs none of them. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const BREAKS = /[\p{Cc}\u2028\u2029]+/gu;

const ROLES = new Map([
  ['broadcaster', 'host'],
  ['moderator', 'mod'],
  ['vip', 'vip'],
]);

/** A viewer's text, without what would let it spill over or reorder its neighbours. */
export function tame(text: string): string {
  return text.replace(DIRECTION_CONTROLS, '').replace(BREAKS, ' ').replace(PILED_MARKS, '$1');
}

export function textOf({ parts }: Pick<FeedMessage, 'parts'>): string {
  return parts.map((part) => (typeof part === 'string' ? part : part.code)).join('');
}

/** `.message`, holding `.author` (`.mark`, `.role`, `.name`), then `.deed` for an event, then `.text`. */
export function renderMessage(message: Drawable, emoteSets?: readonly EmoteSet[]): HTMLElement {
  const { service, kind, authorName, color, badges = [], parts } = message;
  const role = badges.map((badge) => ROLES.get(badge)).find(Boolean);
  const deed = describeEvent(message);
  const drawPart = (part: string | FeedEmote): Node | string => {
    if (typeof part === 'string') return tame(part);
    return (emoteSets?.includes(part.set) ?? true) ? renderEmote(part) : tame(part.code);
  };
  const line = element(
    'div',
    `message kind-${kind}${message.action ? ' is-action' : ''}`,
    element(
      'span',
      'author',
      platformMark(service),
      role && element('span', `role role-${role}`, role),
      element('bdi', 'name', tame(authorName)),
    ),
    ' ',
    deed && element('span', 'deed', tame(deed), ' '),
    parts.length > 0 && element('bdi', 'text', ...parts.map(drawPart)),
  );
  const { onDark, onLight } = nameColors(authorName, color);
  line.style.setProperty('--name-on-dark', onDark);
  line.style.setProperty('--name-on-light', onLight);
  return line;
}

function renderEmote({ code, url }: FeedEmote): HTMLImageElement {
  const image = element('img', 'emote');
  image.alt = tame(code);
  image.onerror = () => image.replaceWith(image.alt);
  image.src = url;
  return image;
}
