import { randomUUID } from 'node:crypto';
import { type ChatEvent, type ChatMessage, type Emote, qualify, type Takedown } from '@streamcrew/chat-core';
import {
  ANONYMOUS,
  counted,
  emote,
  type GiftBundles,
  isPrivileged,
  type Meaning,
  shownText,
  splitAction,
} from '../conventions.ts';
import { SERVICE } from '../settings.ts';
import { type IrcLine, tag } from './line.ts';

/** Undefined for a line that is no event. */
export function eventOfLine(line: IrcLine, bundles: GiftBundles): ChatEvent | undefined {
  switch (line.command) {
    case 'PRIVMSG':
      return toMessage(line, meaningOfChat(line));
    case 'USERNOTICE': {
      const meaning = meaningOfNotice(line, bundles);
      return meaning && toMessage(line, meaning);
    }
    case 'CLEARMSG':
    case 'CLEARCHAT':
      return toTakedown(line);
    default:
      return undefined;
  }
}

function meaningOfChat(line: IrcLine): Meaning {
  const bits = tag(line, 'bits');
  if (bits) return counted('cheer', bits, 'bits');
  return { kind: tag(line, 'custom-reward-id') ? 'redemption' : 'message' };
}

function meaningOfNotice(line: IrcLine, bundles: GiftBundles): Meaning | undefined {
  const param = (name: string): string | undefined => tag(line, `msg-param-${name}`);
  const type = tag(line, 'msg-id');
  const plan = param('sub-plan');
  const bundleId = param('community-gift-id') ?? param('origin-id');
  switch (type === 'sharedchatnotice' ? tag(line, 'source-msg-id') : type) {
    case 'sub':
    case 'resub':
      return counted('subscription', param('cumulative-months') ?? 1, 'months', plan);
    case 'subgift':
    case 'anonsubgift':
      return bundles.gift(bundleId, param('community-gift-id') !== undefined, plan);
    case 'submysterygift':
    case 'anonsubmysterygift':
      return bundles.bundle(bundleId, param('mass-gift-count'), plan);
    case 'raid':
      return counted('raid', param('viewerCount'), 'viewers');
    case 'charitydonation':
      return counted(
        'donation',
        Number(param('donation-amount')) / 10 ** Number(param('exponent') ?? 2),
        param('donation-currency') ?? 'USD',
      );
    default:
      return { kind: 'notice' };
  }
}

function toMessage(line: IrcLine, { kind, amount, tier }: Meaning): ChatMessage {
  const id = tag(line, 'id') ?? randomUUID();
  // These notices name the channel as their sender.
  const isAnonymous = tag(line, 'msg-id')?.startsWith('anonsub');
  const login = tag(line, 'login') ?? line.source?.split('!', 1)[0] ?? '';
  const author = isAnonymous
    ? ANONYMOUS
    : { id: tag(line, 'user-id') ?? login, name: tag(line, 'display-name')?.trim() || login };
  const roomId = tag(line, 'room-id');
  const isPartner = (tag(line, 'source-room-id') ?? roomId) !== roomId;
  const origin = isPartner ? 'partner' : tag(line, 'historical') ? 'history' : undefined;
  const badges = isAnonymous
    ? undefined
    : tag(line, 'badges')
        ?.split(',')
        .map((badge) => badge.split('/', 1)[0] ?? '');
  const words = line.params[1] ?? '';
  const { text, action } =
    line.command === 'PRIVMSG' ? splitAction(words) : { text: words, action: undefined };
  const parentId = tag(line, 'reply-parent-msg-id');

  return {
    id: qualify(SERVICE, id),
    service: SERVICE,
    channel: channelOf(line),
    kind,
    time: timeOf(line),
    authorId: qualify(SERVICE, author.id),
    authorName: author.name,
    text: shownText(text, tag(line, 'system-msg')),
    details: {
      origin,
      privileged: (!origin && isPrivileged(author.id, roomId, badges)) || undefined,
      badges,
      color: tag(line, 'color'),
      emotes: emotesOf(tag(line, 'emotes'), text),
      replyTo:
        parentId === undefined
          ? undefined
          : {
              id: qualify(SERVICE, parentId),
              authorName: tag(line, 'reply-parent-display-name') ?? tag(line, 'reply-parent-user-login'),
            },
      amount,
      tier,
      first: tag(line, 'first-msg') === '1' || undefined,
      action,
    },
  };
}

/** `id:from-to,from-to/id:...`, in code points. A range can run past the end of the text. */
function emotesOf(ranges: string | undefined, text: string): Emote[] | undefined {
  if (ranges === undefined) return undefined;
  const letters = Array.from(text);
  return [...ranges.matchAll(/(?<=^|\/)([^/:]+):(\d+)-(\d+)/g)]
    .map(([, id = '', from, to]) => emote(id, letters.slice(Number(from), Number(to) + 1).join('')))
    .filter(({ code }) => code !== '');
}

function toTakedown(line: IrcLine): Takedown | undefined {
  const place = { service: SERVICE, channel: channelOf(line), time: timeOf(line) };
  if (line.command === 'CLEARMSG') {
    const id = tag(line, 'target-msg-id');
    return id
      ? { ...place, action: 'delete', messageId: qualify(SERVICE, id), authorName: tag(line, 'login') }
      : undefined;
  }
  const [userId, authorName] = [tag(line, 'target-user-id'), line.params[1]];
  if (userId === undefined) return authorName === undefined ? { ...place, action: 'clear' } : undefined;
  return {
    ...place,
    action: tag(line, 'ban-duration') ? 'timeout' : 'ban',
    authorId: qualify(SERVICE, userId),
    authorName,
  };
}

function channelOf(line: IrcLine): string {
  return line.params[0]?.slice(1) ?? '';
}

function timeOf(line: IrcLine): number {
  return new Date(Number(tag(line, 'tmi-sent-ts'))).getTime() || Date.now();
}
