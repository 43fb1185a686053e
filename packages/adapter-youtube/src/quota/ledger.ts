import { join } from 'node:path';
import { formatMoment } from '@streamcrew/chat-core';
import { Failure, readStored, updateStored } from '@streamcrew/safety';
import type { Clock } from '../clock.ts';
import { type Book, BOOK_FORMAT, type Cursor } from './book.ts';
import { nextReset } from './pacific-day.ts';
import { type Budget, type Purpose, unitsFor } from './plan.ts';

/** YouTube allows 100, apart from the units. */
const MOST_SEARCHES = 90;
const RESET_DOUBT_MS = 10 * 60_000;
const CURSOR_LIFE_MS = 24 * 3_600_000;

export interface Expense {
  purpose: Purpose;
  units: number;
  isSearch?: boolean;
  /** Saved with the charge, so that neither a crash nor a retry can bring the next page forward. */
  cursor?: Cursor;
}

/** The day's spending, in a file that all our processes share. */
export class Ledger {
  readonly budget: Budget;
  readonly #path: string;
  readonly #clock: Clock;

  constructor(stateFolder: string, budget: Budget, clock: Clock) {
    this.#path = join(stateFolder, 'youtube', 'quota.json');
    this.budget = budget;
    this.#clock = clock;
  }

  async read(): Promise<Book> {
    return this.#today(await readStored(this.#path, BOOK_FORMAT));
  }

  async unitsFor(purpose: Purpose): Promise<number> {
    return unitsFor(purpose, await this.read(), this.budget, this.#clock.now());
  }

  /** Fails as `spend` would, and enters nothing. */
  async check(expense: Expense): Promise<void> {
    this.#require(await this.read(), expense);
  }

  async spend(expense: Expense): Promise<void> {
    await this.#update((book) => {
      this.#require(book, expense);
      book.spent += expense.units;
      if (expense.purpose !== 'reading') book.written += expense.units;
      if (expense.isSearch) book.searches += 1;
      if (expense.cursor) place(book, expense.cursor);
    });
  }

  async advance(cursor: Cursor, readMs: number): Promise<void> {
    await this.#update((book) => {
      book.readMs += Math.round(readMs);
      place(book, cursor);
    });
  }

  /** Other programs may share the project, so YouTube's word outranks our count. */
  async exhaust({ isSearch }: Expense): Promise<Failure> {
    const now = this.#clock.now();
    const book = await this.#update((today) => {
      if (isSearch) today.searches = MOST_SEARCHES;
      else today.spent = Math.max(today.spent, this.budget.dailyUnits);
      // Just after our midnight it may still be yesterday for YouTube, and that must not cost the whole day.
      if (nextReset(now - RESET_DOUBT_MS) <= now) today.resetsAt = now + RESET_DOUBT_MS;
    });
    return overBudget(
      `YouTube says that the project's quota${isSearch ? ' of searches' : ''} is used up.`,
      book,
    );
  }

  #require(book: Book, { purpose, units, isSearch }: Expense): void {
    if (isSearch && book.searches >= MOST_SEARCHES)
      throw overBudget(
        "Today's searches for the channel's broadcast are used up. YOUTUBE_VIDEO needs none.",
        book,
      );
    if (units <= unitsFor(purpose, book, this.budget, this.#clock.now())) return;
    const left = Math.max(0, this.budget.dailyUnits - book.spent);
    const kept =
      units > left ? '' : `, kept for ${purpose === 'reading' ? 'replies' : 'reading'} and moderation`;
    throw overBudget(
      `The YouTube quota has ${left} units left${kept}, so a call that costs ${units} was not sent.`,
      book,
    );
  }

  #update(change: (book: Book) => void): Promise<Book> {
    return updateStored(this.#path, BOOK_FORMAT, (stored) => {
      const book = this.#today(stored);
      change(book);
      return book;
    });
  }

  #today(stored: Book | undefined): Book {
    const now = this.#clock.now();
    if (stored && now < stored.resetsAt) return stored;
    const cursors = (stored?.cursors ?? []).filter(({ notBefore }) => now - notBefore < CURSOR_LIFE_MS);
    return { resetsAt: nextReset(now), spent: 0, written: 0, searches: 0, readMs: 0, cursors };
  }
}

function place(book: Book, cursor: Cursor): void {
  book.cursors = [...book.cursors.filter(({ chatId }) => chatId !== cursor.chatId), cursor];
}

function overBudget(reason: string, { resetsAt }: Book): Failure {
  return new Failure(
    'quota_spent',
    `${reason} Quotas reset at midnight Pacific time: wait until ${formatMoment(resetsAt)}.`,
  );
}
