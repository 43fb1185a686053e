import type { FeedMessage } from '@streamcrew/chat-hub/feed';
import type { Drawable } from '../../shared/message.ts';
import type { FoundMessage } from '../results.ts';

/** A message from the feed or from a search. */
export interface Line extends Drawable {
  id: string;
  time: number;
  isRemoved?: true;
}

/** What the feed tells of messages that were taken down or edited. */
export interface Amendments {
  ids: ReadonlySet<string>;
  edited: readonly Line[];
}

export function fromFeed(messages: readonly FeedMessage[] = []): Line[] {
  return messages.filter((message): message is FeedMessage & Line => message.id !== undefined);
}

export function fromSearch({ kind = 'message', time, text, ...rest }: FoundMessage): Line {
  return { ...rest, kind, time: Date.parse(time), parts: text ? [text] : [] };
}

/** A removed line keeps its author, so that a deletion can be followed by a timeout. */
export function amend(line: Line, { ids, edited }: Amendments): Line {
  if (!ids.has(line.id)) return line;
  return edited.find(({ id }) => id === line.id) ?? { ...line, parts: [], isRemoved: true };
}
