/** The only places that a page loads images from. The pages' security policy names the same. */
export const EMOTE_ORIGINS = [
  'https://static-cdn.jtvnw.net',
  'https://files.kick.com',
  'https://cdn.betterttv.net',
  'https://cdn.frankerfacez.com',
  'https://cdn.7tv.app',
];

export function isEmoteAddress(url: string): boolean {
  return EMOTE_ORIGINS.some((origin) => url.startsWith(`${origin}/`));
}
