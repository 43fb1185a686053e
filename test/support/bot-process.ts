import { once } from 'node:events';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary } from './mcp-client.ts';
import { eventually, kill, shareCodeCache, spawnTied } from './system.ts';

export const MODERATOR = { badges: 'moderator/1', mod: 1, 'display-name': 'Moddy', 'user-id': 2001 };

/** Saves as editors do, by replacing the file. */
export function saveCues(home: string, content: string | Buffer) {
  mkdirSync(join(home, 'bot'), { recursive: true });
  writeFileSync(join(home, 'bot/cues.tmp'), content);
  renameSync(join(home, 'bot/cues.tmp'), join(home, 'bot/cues.yaml'));
}

/** The built chat-bot. */
export function spawnBot(env: Record<string, string>, flags: string[]) {
  shareCodeCache(env.STREAMCREW_HOME);
  const child = spawnTied(process.execPath, [binary('chat-bot'), ...flags], {
    env: { PATH: process.env.PATH, ...env },
  });
  let output = '';
  for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (text) => (output += text));
  const count = (words: string) => output.split(words).length - 1;
  return {
    child,
    count,
    output: () => output,
    exitCode: once(child, 'close').then(([code]) => code as number | null),
    until: (words: string, times = 1) =>
      eventually(words, () => count(words) >= times, 30_000).catch(() => {
        throw new Error(`The bot did not print "${words}" ${times} time(s):\n${output.slice(-3000)}`);
      }),
    close: () => kill(child),
  };
}
