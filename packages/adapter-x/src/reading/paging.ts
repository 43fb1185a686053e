import { fieldOf, type Page } from '../api/wire.ts';
import type { Ware } from '../spend/prices.ts';
import type { Purchase } from '../spend/tally.ts';

export const MOST_PAGES = 10;

/** A second page means a burst, and ten small pages would not reach its start. */
export function usualPageSize(isFirst: boolean): number {
  return isFirst ? 10 : 100;
}

export interface Pages {
  /** Newest first. */
  pages: Page[];
  /** Why the rest is missing. What was bought before it is still good. */
  failure?: unknown;
  /** There were more than `MOST_PAGES`. */
  hasGap?: boolean;
}

export async function readPages(
  read: (token: string | undefined) => Promise<Page>,
  isFarEnough: (page: Page) => boolean = () => false,
): Promise<Pages> {
  const pages: Page[] = [];
  try {
    while (pages.length < MOST_PAGES) {
      const page = await read(pages.at(-1)?.nextToken);
      pages.push(page);
      if (!page.nextToken || isFarEnough(page)) return { pages };
    }
    return { pages, hasGap: true };
  } catch (failure) {
    return { pages, failure };
  }
}

/** All that a page holds is billed, whether or not we can use it. */
export function purchasesIn({ data, users }: Page, ware: Ware): Purchase[] {
  const idOf = (entry: unknown): string => {
    const id = fieldOf(entry, 'id');
    return typeof id === 'string' ? id : crypto.randomUUID();
  };
  return [
    ...data.map((entry) => ({ ware, id: idOf(entry) })),
    ...users.map(({ id }) => ({ ware: 'user' as const, id })),
  ];
}
