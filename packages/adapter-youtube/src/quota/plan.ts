// How the units that are left are shared out over the hours that are left.
import type { Book } from './book.ts';

export const PAGE_UNITS = 5;
export const BAN_UNITS = 200;
/** Streams overrun, so the plan always reaches this far past the hours wanted. */
const GRACE_MS = 30 * 60_000;
/** Replies stop before they would slow reading beyond this. */
const SLOWEST_USEFUL_MS = 60_000;

export type Purpose = 'reading' | 'reply' | 'moderation';

export interface Budget {
  dailyUnits: number;
  reserveUnits: number;
  wantedMs: number;
}

/** What else draws on the reading units. */
export interface Load {
  chats: number;
  /** For finding broadcasts and counting viewers. */
  checkUnitsPerMs: number;
}

/** Moderation may take the last unit. Reading leaves the reserve, and replies leave what reading and a ban need. */
export function unitsFor(purpose: Purpose, book: Book, budget: Budget, now: number): number {
  const left = budget.dailyUnits - book.spent;
  const reserved = Math.max(0, budget.reserveUnits - book.written);
  if (purpose === 'moderation') return Math.max(0, left);
  if (purpose === 'reading') return Math.max(0, left - reserved);
  const forReading = (horizonMs(book, budget, now) / SLOWEST_USEFUL_MS) * PAGE_UNITS;
  return Math.max(0, Math.min(reserved, left) - BAN_UNITS, left - forReading - BAN_UNITS);
}

/** The pause between one chat's pages that makes the units last. */
export function evenPauseMs(book: Book, budget: Budget, load: Load, now: number): number {
  const horizon = horizonMs(book, budget, now);
  const units = unitsFor('reading', book, budget, now);
  const forPages = Math.max(units - load.checkUnitsPerMs * horizon, units / 2, PAGE_UNITS);
  return (horizon * PAGE_UNITS * Math.max(1, load.chats)) / forPages;
}

/** How long the reading units last at this pause. */
export function lastsMs(book: Book, budget: Budget, load: Load, now: number, pauseMs: number): number {
  const unitsPerMs = (PAGE_UNITS * Math.max(1, load.chats)) / pauseMs + load.checkUnitsPerMs;
  return unitsFor('reading', book, budget, now) / unitsPerMs;
}

/** Units cannot be carried over midnight, so none are saved for after it. */
function horizonMs({ readMs, resetsAt }: Book, { wantedMs }: Budget, now: number): number {
  return Math.min(Math.max(0, wantedMs - readMs), resetsAt - now) + GRACE_MS;
}
