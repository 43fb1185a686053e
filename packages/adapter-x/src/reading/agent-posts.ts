import { isRecord } from '@streamcrew/safety';
import * as z from 'zod';
import { maybe, post, toPage, type User, user } from '../api/wire.ts';
import { fromPost, type Item, searchSource, type Stream } from './item.ts';

const handle = z
  .string()
  .transform((name) => name.trim().replace(/^@/, ''))
  .pipe(z.string().min(1));

const handedPost = post.extend({
  author_id: maybe(post.shape.author_id),
  author: maybe(user.extend({ id: maybe(user.shape.id), username: maybe(handle) })),
  author_username: maybe(handle),
  username: maybe(handle),
  source: maybe(z.enum(['mention', 'reply', 'search', 'hashtag'])),
});

/** The posts in a value that an agent hands in: a post, a page of X's API, or a list of those. Undefined marks a bad one. */
export function handedItems(value: unknown, stream: Stream): (Item | undefined)[] {
  return [value].flat().flatMap((entry) => {
    const isPage = isRecord(entry) && ('data' in entry || 'meta' in entry);
    const { data, users } = isPage ? toPage(entry) : { data: [entry], users: [] };
    return data.map((candidate) => toItem(candidate, users, stream));
  });
}

function toItem(candidate: unknown, users: readonly User[], stream: Stream): Item | undefined {
  const given = handedPost.safeParse(candidate).data;
  const authorId = given?.author_id ?? given?.author?.id;
  if (!given || !authorId) return undefined;

  const found = { ...given, author_id: authorId };
  const answersStreamer = found.in_reply_to_user_id === stream.userId;
  const isSearched = given.source === 'search' || given.source === 'hashtag';
  const stated = isSearched && answersStreamer ? 'reply' : given.source;
  const source = stated ?? searchSource(found, stream) ?? (answersStreamer ? 'reply' : 'mention');
  const kind = source === 'reply' || source === 'mention' ? source : 'message';

  const item = fromPost(found, [...users, { ...given.author, id: authorId }], source, kind);
  return { ...item, username: item.username ?? given.author_username ?? given.username };
}
