import { join } from 'node:path';
import { isRecord, readStored, type StoredFormat, updateStored } from '@streamcrew/safety';

const MOST_KEPT = 5000;

interface Ban {
  userId: string;
  banId: string;
}

const FORMAT: StoredFormat<{ bans: Ban[] }> = {
  version: 1,
  maxBytes: 2 * 1024 * 1024,
  parse: (content) =>
    isRecord(content) && Array.isArray(content.bans) && content.bans.every(isBan)
      ? { bans: content.bans }
      : undefined,
};

function isBan(entry: unknown): entry is Ban {
  return isRecord(entry) && typeof entry.userId === 'string' && typeof entry.banId === 'string';
}

/** An unban needs the ban's id, which YouTube tells only once. */
export class Bans {
  readonly #path: string;

  constructor(stateFolder: string) {
    this.#path = join(stateFolder, 'youtube', 'bans.json');
  }

  async idFor(userId: string): Promise<string | undefined> {
    return (await readStored(this.#path, FORMAT))?.bans.find((ban) => ban.userId === userId)?.banId;
  }

  /** Without a `banId`, the user's ban is forgotten. */
  async set(userId: string, banId?: string): Promise<void> {
    await updateStored(this.#path, FORMAT, (stored) => {
      const others = (stored?.bans ?? []).filter((ban) => ban.userId !== userId);
      return { bans: banId ? [...others, { userId, banId }].slice(-MOST_KEPT) : others };
    });
  }
}
