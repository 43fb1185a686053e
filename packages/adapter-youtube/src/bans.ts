import { join } from 'node:path';
import { isRecord, readStored, type StoredFormat, updateStored } from '@streamcrew/safety';

const MOST_KEPT = 5000;

interface Ban {
  userId: string;
  banId: string;
  isTimeout?: boolean;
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

  /** A timeout does not displace a ban, or an unban would lift the one and leave the other. */
  add(ban: Ban): Promise<void> {
    return this.#replace(ban.userId, (held) => (held && ban.isTimeout && !held.isTimeout ? held : ban));
  }

  forget(userId: string): Promise<void> {
    return this.#replace(userId, () => undefined);
  }

  async #replace(userId: string, choose: (held: Ban | undefined) => Ban | undefined): Promise<void> {
    await updateStored(this.#path, FORMAT, (stored) => {
      const bans = stored?.bans ?? [];
      const chosen = choose(bans.find((ban) => ban.userId === userId));
      const others = bans.filter((ban) => ban.userId !== userId);
      return { bans: chosen ? [...others, chosen].slice(-MOST_KEPT) : others };
    });
  }
}
