import type { Access } from '../sharing/access.ts';
import type { OverlayName, OverlayOptions } from './feed-types.ts';

export const OVERLAYS: readonly OverlayName[] = ['chat', 'featured', 'viewers', 'alerts'];

type OverlayAccess = Pick<Access, 'port' | 'overlayToken'>;

export function overlayLink(
  { port, overlayToken }: OverlayAccess,
  name: OverlayName,
  options: OverlayOptions = {},
  host = '127.0.0.1',
): string {
  const url = new URL(`http://${host}:${port}/overlay/${name}`);
  for (const [option, value] of Object.entries(options))
    if (value !== undefined) url.searchParams.set(option, String(value));
  url.searchParams.sort();
  // Last and in the query, so that options can be typed after it.
  url.searchParams.set('token', overlayToken);
  return url.href;
}

/** Each holds the overlay token. They are for the person at the terminal, never for a tool's result. */
export function overlayLinks(access: OverlayAccess, host?: string): { name: OverlayName; url: string }[] {
  return OVERLAYS.map((name) => ({ name, url: overlayLink(access, name, {}, host) }));
}
