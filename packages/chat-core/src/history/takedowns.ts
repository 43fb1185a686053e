// What each act of a moderator does to the stored messages.
import type { Takedown } from '../model.ts';
import type { Database } from './database.ts';
import type { Condition } from './filter.ts';
import type { MessageTable } from './message-table.ts';
import { BY_AUTHOR } from './search-index.ts';

/** A timeout or a cleared chat empties the screen, and should not cost a month of history. A ban takes everything. */
const SCREEN_MS = 24 * 3_600_000;
/** A platform stamps messages and takedowns on different clocks. What was said later than this is spared. */
const CLOCK_SLACK_MS = 5000;

/** False if it was known already. */
export function noteTakedown(database: Database, takedown: Takedown): boolean {
  const { time, service, channel, action, authorName = null } = takedown;
  const sql = 'INSERT OR IGNORE INTO takedowns VALUES (?, ?, ?, ?, ?, ?)';
  return database.run(sql, time, service, channel, action, targetOf(takedown), authorName) > 0;
}

export function applyTakedown(messages: MessageTable, takedown: Takedown, now: number): void {
  switch (takedown.action) {
    case 'delete':
      return eraseOne(messages, takedown, now);
    case 'clear':
      return clearScreen(messages, reachOf(takedown, now));
    case 'ban':
      return void messages.erase(byAuthor(takedown.authorId, reachOf(takedown, now)));
    case 'timeout':
    case 'removal':
      return silence(messages, byAuthor(takedown.authorId, reachOf(takedown, now)));
  }
}

/** A deletion can overtake its message. The emptied row then keeps that out. */
function eraseOne(messages: MessageTable, deletion: Takedown & { action: 'delete' }, now: number): void {
  const { messageId: id, service, channel, time } = deletion;
  const nothing = { authorId: '', authorName: '', text: '', details: {} };
  messages.insert({ id, service, channel, time, kind: 'message', ...nothing }, now);
  messages.erase({ sql: 'id = ?', values: [id] });
}

function clearScreen(messages: MessageTable, reach: Condition): void {
  messages.erase({ ...reach, sql: `${reach.sql} AND kind = 'message'` });
  messages.takeEventsOffScreen(reach);
}

/** Takes someone's words down, but not the fact that they subscribed or paid. */
function silence(messages: MessageTable, theirs: Condition): void {
  clearScreen(messages, theirs);
  for (const event of messages.read(
    `${theirs.sql} AND NOT deleted AND messages.text <> ''`,
    ...theirs.values,
  ))
    messages.edit(event, '');
}

function reachOf({ action, service, channel, time }: Takedown, now: number): Condition {
  const span = action === 'ban' ? [0, Infinity] : [now - SCREEN_MS, time + CLOCK_SLACK_MS];
  return {
    sql: 'service = ? AND channel = ? AND received >= ? AND time <= ?',
    values: [service, channel, ...span],
  };
}

function byAuthor(authorId: string, { sql, values }: Condition): Condition {
  return { sql: `${BY_AUTHOR} AND ${sql}`, values: [authorId, ...values] };
}

function targetOf(takedown: Takedown): string {
  if (takedown.action === 'clear') return '';
  return takedown.action === 'delete' ? takedown.messageId : takedown.authorId;
}
