import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type ChatMessage, History } from '../../packages/chat-core/src/index.ts';
import { MadeUpChat } from './chat-lines.ts';

export const MILLION = 1_000_000;
const BATCH = 50_000;

/** Gives a state folder a history of made-up chat. Each size is built once, in `cache`, and then copied. */
export function installHistory(home: string, messages: number, cache: string): { endsAt: number } {
  const original = join(cache, `history-${messages}.db`);
  if (!existsSync(original)) fill(original, messages);
  mkdirSync(join(home, 'chat'), { recursive: true });
  copyFileSync(original, join(home, 'chat', 'history.db'), constants.COPYFILE_FICLONE);
  return { endsAt: statSync(original).birthtimeMs };
}

/** Ten messages a second, up to now. */
function fill(path: string, messages: number): void {
  const history = new History(path);
  const chat = new MadeUpChat();
  const now = Date.now();
  for (let left = messages; left > 0; left -= BATCH) {
    history.record(
      Array.from({ length: Math.min(left, BATCH) }, (_, n): ChatMessage => {
        const author = chat.author();
        const place = { service: 'twitch', channel: 'streamer', time: now - (left - n) * 100 };
        return {
          ...place,
          id: randomUUID(),
          kind: 'message',
          authorId: `twitch_${author}`,
          authorName: `Viewer${author}`,
          text: chat.text(),
          details: {},
        };
      }),
    );
    while (history.indexSome(100));
  }
  history.close();
}
