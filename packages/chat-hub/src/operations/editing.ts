// Changes to the hub's own copy of chat. None of them reaches a platform.
import type { ChatMessage, CompactMessage, StoredMessage } from '@streamcrew/chat-core';
import { Failure } from '@streamcrew/safety';
import type { Hub } from '../hub.ts';
import { selected, show } from './reading.ts';

const MOST_SELECTED = 50;

export function add(hub: Hub, { messages }: { messages: ChatMessage[] }): { addedMessages: string[] } {
  const ids = messages.map(({ id }) => id);
  const taken = ids.filter((id, place) => hub.history.get(id) !== undefined || ids.indexOf(id) < place);
  if (taken.length > 0)
    throw new Failure(
      'exists',
      'Nothing was added: some ids are taken. Use edit_message to change a message.',
      { ids: taken },
    );
  hub.recorder.store(
    messages.map((message) => ({ ...message, details: { ...message.details, origin: 'tool' as const } })),
  );
  return { addedMessages: ids };
}

export function edit(hub: Hub, { id, text }: { id: string; text: string }): CompactMessage {
  if (text.trim() === '')
    throw new Failure('bad_arguments', 'The new text is empty. Use delete_messages to remove a message.');
  hub.history.edit(showing(hub, id), text);
  return show(hub, showing(hub, id));
}

export interface Deleted {
  deletedMessages: string[];
  alreadyDeletedMessages: string[];
  notFoundMessages: string[];
  notFoundUser?: string;
}

export function remove({ history }: Hub, { ids = [], userId }: { ids?: string[]; userId?: string }): Deleted {
  if (ids.length === 0 && !userId) throw new Failure('bad_arguments', 'Give ids, userId or both.');
  const distinct = [...new Set(ids)];
  const alreadyDeletedMessages = distinct.filter((id) => history.get(id)?.isDeleted);
  return {
    deletedMessages: history.delete(distinct, userId),
    alreadyDeletedMessages,
    notFoundMessages: distinct.filter((id) => !history.get(id)),
    notFoundUser: userId && !history.hasAuthor(userId) ? userId : undefined,
  };
}

export function clear(hub: Hub): { cleared: number } {
  const cleared = hub.history.clear();
  hub.log.write('info', `A tool cleared ${cleared} messages.`);
  return { cleared };
}

export interface SelectionChange {
  select?: string[];
  unselect?: string[];
  clear?: boolean;
}

export function select(hub: Hub, change: SelectionChange): ReturnType<typeof selected> {
  const { select: picked = [], unselect = [] } = change;
  if (picked.length + unselect.length === 0 && !change.clear)
    throw new Failure('bad_arguments', 'Give select, unselect or clear.');
  const kept = change.clear ? [] : hub.history.selected().filter(({ id }) => !unselect.includes(id));
  const ids = new Set([...kept, ...picked.map((id) => showing(hub, id))].map(({ id }) => id));
  if (ids.size > MOST_SELECTED)
    throw new Failure('too_large', `At most ${MOST_SELECTED} messages can be selected. Unselect some.`);
  hub.history.select([...ids]);
  return selected(hub);
}

function showing(hub: Hub, id: string): StoredMessage {
  const message = hub.history.get(id);
  if (message && !message.isDeleted) return message;
  throw new Failure(
    'not_found',
    `${message ? 'That message was deleted' : 'No message has that id'}. get_messages lists the ids.`,
    { id },
  );
}
