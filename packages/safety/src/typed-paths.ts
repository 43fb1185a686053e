import { homedir } from 'node:os';

/** No shell stands between a client's settings file and us, so `~` arrives as it was typed. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Windows's "Copy as path" adds the quotes. */
export function unquoted(path: string): string {
  return path.trim().replace(/^"(.*)"$/, '$1');
}
