import { type ContentPart, type Draft, fromDrafts, plainText } from '@streamcrew/chat-core';
import type { HubLink } from '@streamcrew/chat-hub';
import { Failure, isRecord, parseJson } from '@streamcrew/safety';
import * as z from 'zod';
import { type Chat, id, MOST_ENTRIES, name, tool } from '../arguments.ts';
import { requireWritable } from '../gate.ts';

const group = 'local';
const ids = z.array(id).max(MOST_ENTRIES);
const optionalText = z.string().optional();

// Loose, because this format has many fields for styling, which we accept and do not keep.
const contents = z.array(
  z.looseObject({
    type: z.enum(['text', 'image', 'hyperlink', 'html']),
    data: z.looseObject({ text: optionalText, url: optionalText, html: optionalText }),
  }),
);
const event = z.looseObject({
  id: name.optional(),
  eventType: name.optional(),
  contents: contents.optional(),
  author: z
    .looseObject({ id: name.optional(), name: name.optional(), serviceId: name.optional() })
    .optional(),
  publishedAt: name.optional(),
  reply: z.looseObject({ name: name.optional(), messageId: name.optional() }).optional(),
  markedAsDeleted: z.boolean().optional(),
});
const oneOrMoreEvents = z.preprocess((given) => {
  const value = typeof given === 'string' ? parseJson(given) : given;
  return isRecord(value) ? [value] : given;
}, z.array(event).max(MOST_ENTRIES));

function writable({ hub, environment }: Chat): HubLink {
  requireWritable(environment.settings, 'local');
  return hub;
}

function asContents(text: string): ContentPart[] {
  return [{ type: 'text', data: { text } }];
}

async function addMessages(
  hub: HubLink,
  args: { text?: string; authorName?: string; serviceId?: string; events?: Draft[] },
): Promise<object> {
  if (Boolean(args.text?.trim()) === Boolean(args.events))
    throw new Failure('bad_arguments', 'Give either text or events.');
  const drafts = args.events ?? [{ contents: asContents(args.text ?? '') }];
  const named = drafts.map((draft) => ({ ...draft, author: { name: args.authorName, ...draft.author } }));
  const { messages, ignored } = await fromDrafts(named, args.serviceId || undefined);
  return { ...(await hub.call('add', { messages })), ignoredMessages: ignored };
}

async function editMessage(
  hub: HubLink,
  args: { id: string; text?: string; contents?: ContentPart[] },
): Promise<object> {
  if ((args.text === undefined) === (args.contents === undefined))
    throw new Failure('bad_arguments', 'Give either text or contents.');
  return hub.call('edit', {
    id: args.id,
    text: await plainText(args.contents ?? asContents(args.text ?? '')),
  });
}

export const localTools = [
  tool({
    name: 'send_message',
    title: 'Add a local message',
    description: 'Adds a message to the local chat only. To post on a platform, use platform_send.',
    group,
    effect: 'write',
    input: {
      text: optionalText,
      authorName: name.optional(),
      serviceId: name.optional(),
      events: oneOrMoreEvents.optional(),
    },
    run: (args, chat) => addMessages(writable(chat), args),
  }),
  tool({
    name: 'edit_message',
    title: 'Edit locally',
    description: "Replaces a message's text in the local chat only.",
    group,
    effect: 'write',
    idempotent: true,
    input: { id, text: optionalText, contents: contents.optional() },
    run: (args, chat) => editMessage(writable(chat), args),
  }),
  tool({
    name: 'delete_messages',
    title: 'Delete locally',
    description: 'Deletes messages from the local chat only, for good. On a platform, use platform_moderate.',
    group,
    effect: 'destructive',
    idempotent: true,
    input: { ids: ids.optional(), userId: id.optional().describe('An authorId: all their messages') },
    run: (args, chat) => writable(chat).call('remove', args),
  }),
  tool({
    name: 'clear_chat',
    title: 'Clear local history',
    description: 'Deletes the whole local history, for good. No platform is touched.',
    group,
    effect: 'destructive',
    input: {},
    run: (_args, chat) => writable(chat).call('clear', {}),
  }),
  tool({
    name: 'select_messages',
    title: 'Feature messages',
    description: 'Picks and unpicks featured messages by id. Returns all that are featured.',
    group,
    core: true,
    effect: 'write',
    idempotent: true,
    input: {
      select: ids.optional(),
      unselect: ids.optional(),
      clear: z.boolean().optional().describe('Unpick all first'),
    },
    run: (args, chat) => writable(chat).call('select', args),
  }),
  tool({
    name: 'set_service_enabled',
    title: 'Switch a connection',
    description: 'Switches a chat connection on or off, until it is switched again.',
    group,
    effect: 'write',
    idempotent: true,
    input: { instanceId: id, enabled: z.boolean() },
    run: (args, chat) => writable(chat).call('setEnabled', args),
  }),
];
