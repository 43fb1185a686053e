import { randomUUID } from 'node:crypto';
import { Failure } from '@streamcrew/safety';
import { START } from './history/history.ts';
import { type ChatMessage, qualify, serviceId } from './model.ts';
import { parseMoment } from './text/moment.ts';

const LONGEST_TEXT = 4000;
const LINE_BREAKS = new Set(['br', 'p', 'div', 'li', 'tr']);

export interface ContentPart {
  type: 'text' | 'image' | 'hyperlink' | 'html';
  data: { text?: string; url?: string; html?: string };
}

/** A message that a tool wants added, in AxelChat's event format. */
export interface Draft {
  id?: string;
  eventType?: string;
  contents?: ContentPart[];
  author?: { id?: string; name?: string; serviceId?: string };
  publishedAt?: string;
  reply?: { name?: string; messageId?: string };
  markedAsDeleted?: boolean;
}

/** The messages to add, and the ids of drafts that are no message or have nothing in them. */
export async function fromDrafts(
  drafts: readonly Draft[],
  defaultService = 'mcp',
): Promise<{ messages: ChatMessage[]; ignored: string[] }> {
  const all = await Promise.all(drafts.map((draft) => fromDraft(draft, defaultService)));
  return {
    messages: all.filter(({ text }) => text.trim() !== ''),
    ignored: all.filter(({ text }) => text.trim() === '').map(({ id }) => id),
  };
}

async function fromDraft(draft: Draft, defaultService: string): Promise<ChatMessage> {
  if (draft.markedAsDeleted)
    throw new Failure(
      'bad_arguments',
      'send_message only adds. Use delete_messages instead of markedAsDeleted.',
    );
  if (draft.id === START)
    throw new Failure('bad_arguments', `The id "${START}" is kept for the first cursor.`);
  const { author = {}, reply, publishedAt, eventType = 'Message' } = draft;
  const service = serviceId(author.serviceId || defaultService);
  const authorName = author.name || 'Assistant';
  return {
    id: draft.id || qualify(service, randomUUID()),
    service,
    channel: '',
    kind: 'message',
    time: publishedAt ? parseMoment('publishedAt', publishedAt) : Date.now(),
    authorId: author.id || qualify(service, `local_${authorName}`),
    authorName,
    text: eventType === 'Message' ? await plainText(draft.contents ?? []) : '',
    details: { origin: 'tool', replyTo: reply && { id: reply.messageId, authorName: reply.name } },
  };
}

export async function plainText(contents: readonly ContentPart[]): Promise<string> {
  const text = (await Promise.all(contents.map(partText))).join('');
  if (text.length > LONGEST_TEXT)
    throw new Failure('too_large', `A message can have ${LONGEST_TEXT} characters at most.`);
  return text;
}

async function partText({ type, data: { text = '', url = '', html = '' } }: ContentPart): Promise<string> {
  switch (type) {
    case 'text':
      return text;
    case 'image':
      return text || '[image]';
    case 'hyperlink':
      return text && url && text !== url ? `${text} (${url})` : text || url;
    case 'html':
      return htmlText(html);
  }
}

async function htmlText(html: string): Promise<string> {
  const { Parser } = await import('htmlparser2');
  let text = '';
  let isCode = false;
  new Parser({
    onopentagname(name) {
      isCode = name === 'script' || name === 'style';
      if (LINE_BREAKS.has(name) && text !== '') text += ' ';
    },
    onclosetag: () => (isCode = false),
    ontext: (piece) => (text += isCode ? '' : piece),
  }).end(html);
  return text;
}
