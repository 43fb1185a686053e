import type { ChatRecord, Post, User } from '../api/wire.ts';

export type Badge = 'verified' | 'follower' | 'subscriber' | 'moderator';
export type Source = 'mention' | 'reply' | 'search' | 'hashtag' | 'live_chat';

/** A post or a chat message on its way through the pipeline, however it came. */
export interface Item {
  id: string;
  source: Source;
  kind: 'mention' | 'reply' | 'message';
  text: string;
  time: number;
  authorId: string;
  /** What came with it about its author. */
  username?: string;
  badges: Badge[];
  /** The chat message that it answers. */
  replyTo?: string;
  /** The other people whom a reply to it would tag. */
  bystanders?: string[];
  /** A tool's word for it is all that we have. */
  isFromTool?: boolean;
}

/** An item that has passed the filter, with all that is known of its author. */
export interface Shown extends Item {
  username: string;
}

/** What posts are classified against. */
export interface Stream {
  userId: string;
  livePostId?: string;
  hashtag?: string;
}

export function isChat({ source }: Item): boolean {
  return source === 'live_chat';
}

export function fromMention(post: Post, users: readonly User[], { userId }: Stream): Item {
  const source = post.in_reply_to_user_id === userId ? 'reply' : 'mention';
  return fromPost(post, users, source, source);
}

export function fromSearch(post: Post, users: readonly User[], stream: Stream): Item {
  const source = searchSource(post, stream) ?? (stream.livePostId ? 'search' : 'hashtag');
  return fromPost(post, users, source, post.in_reply_to_user_id === stream.userId ? 'reply' : 'message');
}

/** Undefined for a post that no search of ours would find. */
export function searchSource(post: Post, { livePostId, hashtag }: Stream): 'search' | 'hashtag' | undefined {
  if (livePostId && post.conversation_id === livePostId) return 'search';
  const tags: string[] = post.text.toLowerCase().match(/#[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return hashtag && tags.includes(`#${hashtag.toLowerCase()}`) ? 'hashtag' : undefined;
}

export function fromPost(post: Post, users: readonly User[], source: Source, kind: Item['kind']): Item {
  const author = users.find(({ id }) => id === post.author_id);
  return {
    id: post.id,
    source,
    kind,
    text: post.text,
    time: post.created_at,
    authorId: post.author_id,
    username: author?.username,
    badges: verifiedBadge(author),
    bystanders: post.entities?.mentions.flatMap(({ id }) => (id && id !== post.author_id ? [id] : [])),
  };
}

export function fromChat(message: ChatRecord, badges: Badge[] = []): Item {
  const username = message.author_username ?? message.author_name;
  return {
    id: message.id,
    source: 'live_chat',
    kind: message.reply_to ? 'reply' : 'message',
    text: message.text,
    time: message.created_at_ms,
    authorId: message.author_id ?? `@${username ?? 'unknown'}`,
    username,
    badges,
    replyTo: message.reply_to,
  };
}

export function verifiedBadge(user: User | undefined): Badge[] {
  const isVerified = user?.verified || ['blue', 'business', 'government'].includes(user?.verified_type ?? '');
  return isVerified ? ['verified'] : [];
}
