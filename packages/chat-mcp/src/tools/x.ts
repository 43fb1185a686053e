import { X_SETTINGS } from '@streamcrew/adapter-x';
import type * as Writing from '@streamcrew/adapter-x/writing';
import type { Action } from '@streamcrew/safety';
import * as z from 'zod';
import { type Chat, tool } from '../arguments.ts';
import { requireWritable } from '../gate.ts';

type Session = Awaited<ReturnType<typeof Writing.openSession>>;

const x = { group: 'x', listedWith: X_SETTINGS } as const;
const text = z.string().trim().min(1).max(4000);
/** As X spells it, or as the hub does. */
const id = z
  .string()
  .trim()
  .regex(/^(x_)?\d{1,19}$/, 'Must be the id of a post or a user on X')
  .overwrite((given) => given.replace('x_', ''));
const ids = z.array(id).max(100).optional();

/** These run here and not in the hub, so that this client's own settings decide what it may post. */
async function withX<Result>(
  { environment }: Chat,
  use: (writing: typeof Writing, session: Session) => Result,
): Promise<Awaited<Result>> {
  const writing = await import('@streamcrew/adapter-x/writing');
  return await use(writing, await writing.openSession(environment));
}

function planned(
  chat: Chat,
  plan: (writing: typeof Writing, session: Session) => Action | Promise<Action>,
): Action {
  return {
    preview: async () => (await withX(chat, plan)).preview(),
    async perform(signal) {
      requireWritable(chat.environment.settings, 'platform');
      return (await withX(chat, plan)).perform(signal);
    },
  };
}

export const xTools = [
  tool({
    ...x,
    name: 'x_draft',
    title: 'Draft for X',
    description: `Saves a post as a file for the user to read. A draft is never published. The text must contain "I'm a bot."`,
    effect: 'write',
    input: { kind: z.enum(['announce', 'reply']), text, inReplyTo: id.optional().describe('A post id') },
    plan: (args, chat) => planned(chat, ({ draft }, session) => draft(session, args)),
  }),
  tool({
    ...x,
    name: 'x_get_drafts',
    title: 'Drafts for X',
    description: "Lists the saved drafts, the bot's included, newest first.",
    effect: 'read',
    paged: true,
    input: {},
    run: (_args, chat) => withX(chat, ({ listDrafts }, session) => listDrafts(session)),
  }),
  tool({
    ...x,
    name: 'x_reply',
    title: 'Reply on X',
    description:
      "Replies to a post in public, marked as a bot's. It costs money. Show the user the dry run; if they agree, repeat it unchanged with its approval_id.",
    effect: 'write',
    openWorld: true,
    input: {
      postId: id,
      text,
      approval_id: z.string().trim().max(100).optional().describe('Works once, for 10 minutes'),
      targetAuthorId: id.optional(),
      mentionedUserIds: ids.describe('All but targetAuthorId are left untagged'),
      excludeReplyUserIds: ids.describe('Leave exactly these untagged'),
    },
    plan: ({ approval_id: approvalId, ...args }, chat) =>
      planned(chat, ({ reply }, session) => reply(session, { ...args, approvalId })),
  }),
  tool({
    ...x,
    name: 'x_hand_in_posts',
    title: 'Hand in posts from X',
    description: 'With X_READ_MODE=agent, adds posts that you have read on X to chat. Repeats are skipped.',
    effect: 'write',
    idempotent: true,
    input: {
      posts: z
        .array(z.record(z.string(), z.unknown()))
        .min(1)
        .max(1000)
        .describe(
          "Pages of X's API, or posts of strings: id, text, author_id, created_at, username, source (mention, reply, search or hashtag)",
        ),
    },
    run({ posts }, { hub, environment }, { signal }) {
      requireWritable(environment.settings, 'platform');
      return hub.call('handIn', { service: 'x', input: posts }, signal);
    },
  }),
];
