// What X sends. A field that we can do without may be absent or of any shape.
import { parseMoment } from '@streamcrew/chat-core';
import { isRecord } from '@streamcrew/safety';
import * as z from 'zod';
import { BROADCAST_ID, NUMERIC_ID } from '../ids.ts';

export const numericId = z.string().regex(NUMERIC_ID);
export const broadcastId = z.string().regex(BROADCAST_ID);
export const isoTime = z
  .string()
  .regex(/^\d{4}-/)
  .transform(toEpochMs)
  .pipe(z.number());
const text = z.string().min(1);
const epochMs = z.coerce.number().positive().max(8e15);

export function maybe<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

export const user = z.object({
  id: text,
  username: maybe(text),
  verified: maybe(z.boolean()),
  verified_type: maybe(text),
  connection_status: maybe(z.array(z.string())),
  subscription: maybe(z.object({ subscribes_to_you: z.boolean() })),
  subscribes_to_you: maybe(z.boolean()),
  public_metrics: maybe(z.object({ followers_count: z.number() })),
});
export type User = z.output<typeof user>;

export const post = z.object({
  id: numericId,
  text,
  author_id: text,
  created_at: isoTime,
  conversation_id: maybe(text),
  in_reply_to_user_id: maybe(text),
  entities: maybe(z.object({ mentions: z.array(z.object({ id: maybe(numericId) })) })),
});
export type Post = z.output<typeof post>;

export const broadcast = z.object({
  id: broadcastId,
  state: maybe(text),
  start_ms: maybe(epochMs),
  title: maybe(text),
  total_watching: maybe(z.coerce.number()),
});
export type Broadcast = z.output<typeof broadcast>;

export const chatMessage = z.object({
  id: numericId,
  text,
  created_at_ms: epochMs,
  author_id: maybe(text),
  author_username: maybe(text),
  author_name: maybe(text),
  reply_to: maybe(text),
});
export type ChatRecord = z.output<typeof chatMessage>;

/** The envelope of every answer. `data` is a list here even where X sends one thing. */
export interface Page {
  data: unknown[];
  users: User[];
  newestId?: string;
  nextToken?: string;
}

const envelope = z
  .object({
    data: z.unknown().optional(),
    includes: maybe(z.object({ users: z.array(z.unknown()) })),
    meta: maybe(z.object({ newest_id: maybe(numericId), next_token: maybe(text) })),
  })
  .catch({});

export function toPage(body: unknown): Page {
  const { data, includes, meta } = envelope.parse(body);
  return {
    data: [data ?? []].flat(),
    users: validOf(user, includes?.users ?? []),
    newestId: meta?.newest_id,
    nextToken: meta?.next_token,
  };
}

export function validOf<Schema extends z.ZodType>(
  schema: Schema,
  values: readonly unknown[],
): z.output<Schema>[] {
  return values.map((value) => schema.safeParse(value).data).filter((value) => value !== undefined);
}

export function fieldOf(value: unknown, name: string): unknown {
  return isRecord(value) ? value[name] : undefined;
}

function toEpochMs(time: string): number {
  try {
    return parseMoment('created_at', time);
  } catch {
    return NaN;
  }
}
