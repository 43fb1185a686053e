// Drafts are files for a person to read. Nothing here can reach X.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DISCLOSURE, requireDisclosure } from '@streamcrew/chat-core';
import {
  type Action,
  Failure,
  messageOf,
  peekStored,
  type StoredFormat,
  writeStored,
} from '@streamcrew/safety';
import * as z from 'zod';
import type { Session } from '../session.ts';
import { requireTurn } from './gates.ts';
import { requireFitsPost } from './text.ts';

const FILE_NAME = /^[\da-f-]{36}\.json$/;

const schema = z.object({
  id: z.string(),
  kind: z.enum(['announce', 'reply']),
  text: z.string(),
  bot: z.literal(true),
  disclosure: z.string(),
  status: z.literal('draft'),
  createdAt: z.string(),
  inReplyTo: z.string().optional(),
});
type Draft = z.output<typeof schema>;

const FORMAT: StoredFormat<Draft> = {
  version: 1,
  maxBytes: 64 * 1024,
  parse: (content) => schema.safeParse(content).data,
};

export function draft(
  session: Session,
  { kind, text: given, inReplyTo }: Pick<Draft, 'kind' | 'text' | 'inReplyTo'>,
): Action<{ id: string; path: string }> {
  const folder = folderOf(session);
  const text = session.environment.redactor.text(given);
  requireDisclosure(text);
  requireFitsPost(text);
  if ((kind === 'reply') !== (inReplyTo !== undefined))
    throw new Failure('bad_arguments', 'A reply needs inReplyTo, and an announcement takes none.');

  const content = { kind, text, bot: true, disclosure: DISCLOSURE, status: 'draft', inReplyTo } as const;
  return {
    preview: async () => ({ requests: [], draft: content, folder }),
    async perform() {
      if (kind === 'reply') await requireTurn(session, 'drafts');
      const saved = { id: randomUUID(), ...content, createdAt: new Date().toISOString() };
      const path = join(folder, `${saved.id}.json`);
      await writeStored(path, FORMAT, saved);
      return { ...saved, path };
    },
  };
}

/** Newest first. The folder is the user's, so whatever else is in it is left alone. */
export function listDrafts(session: Session): { drafts: Draft[]; unreadable?: string[] } {
  const folder = folderOf(session);
  const drafts: Draft[] = [];
  const unreadable: string[] = [];
  for (const name of (existsSync(folder) ? readdirSync(folder) : []).filter((entry) =>
    FILE_NAME.test(entry),
  )) {
    try {
      const found = peekStored(join(folder, name), FORMAT);
      if (found) drafts.push(found);
    } catch (error) {
      unreadable.push(messageOf(error));
    }
  }
  drafts.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return { drafts, ...(unreadable.length > 0 && { unreadable }) };
}

function folderOf({ settings }: Session): string {
  if (!settings.draftFolder) throw new Failure('bad_setting', 'Set X_DRAFT_DIR to the folder for drafts.');
  return settings.draftFolder;
}
