/** Whole thousandths of a dollar. */
export type Mills = number;

/** What we count for one of each. X can change its prices, and lists none for chat. */
export const PRICES = {
  post: 5,
  chat: 5,
  user: 10,
  follower: 10,
  reply: 15,
  replyWithLink: 200,
} satisfies Record<string, Mills>;

/** X's price for a mention or a follower when the streamer also owns the app. It is shown, and never counted. */
export const OWNED_READ: Mills = 1;

export type Ware = keyof typeof PRICES;

export function toMills(dollars: number): Mills {
  return Math.round(dollars * 1000);
}

export function toDollars(mills: Mills): number {
  return mills / 1000;
}

export function formatDollars(mills: Mills): string {
  return `$${toDollars(mills).toFixed(mills % 10 === 0 ? 2 : 3)}`;
}
