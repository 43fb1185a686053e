import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type Action,
  type Environment,
  expandHome,
  Failure,
  unquoted,
  writeNewFile,
  writePrivateFile,
} from '@streamcrew/safety';
import { toBackup } from './backup-file.ts';
import { type Collection, sourcesOfType } from './collection/model.ts';
import { readCollection, readCollectionName } from './collection/read.ts';
import type { ObsClient } from './connection/client.ts';
import { fileNameFor } from './planner/journal.ts';
import { hideObsSecrets } from './secrets.ts';

const MOST_AUTOMATIC_BACKUPS = 100;
const AUTOMATIC_NAME = /^auto-.*\.json$/;

export interface BackupTarget {
  /** Relative to the backups folder. Left out, a new name is made there. */
  path?: string;
  overwrite: boolean;
}

export class Backups {
  readonly #client: ObsClient;
  readonly #environment: Environment;
  readonly #folder: string;

  constructor(client: ObsClient, environment: Environment) {
    this.#client = client;
    this.#environment = environment;
    this.#folder = join(environment.stateFolder, 'obs', 'backups');
  }

  /** A server's working folder is wherever its client started it, so paths are never relative to that. */
  resolve(path: string): string {
    return resolve(this.#folder, expandHome(unquoted(path)));
  }

  save(target: BackupTarget): Action {
    return {
      preview: async () => {
        const path = this.#freePath(target, await readCollectionName(this.#client));
        return { requests: [], path, ...countsOf(await readCollection(this.#client, {})) };
      },
      perform: async () => {
        const collection = await readCollection(this.#client);
        return { ok: true, path: await this.#write(collection, target), ...countsOf(collection) };
      },
    };
  }

  /** The same action with a backup before it. If the backup fails, nothing is changed. */
  before(action: Action, target: BackupTarget): Action {
    // A recipe that is run again with nothing left to do must not trip over its first run's backup.
    const isNeedless = (requests: readonly object[]): boolean =>
      requests.length === 0 && this.#isTaken(target);
    return {
      preview: async () => {
        const preview = await action.preview();
        if (isNeedless(preview.requests)) return preview;
        const name = await readCollectionName(this.#client);
        return { ...preview, backup: this.#freePath(target, name) };
      },
      perform: async (signal) => {
        if (isNeedless((await action.preview()).requests)) return action.perform(signal);
        const backup = await this.#write(await readCollection(this.#client), target);
        return { ...(await action.perform(signal)), backup };
      },
    };
  }

  async #write(collection: Collection, target: BackupTarget): Promise<string> {
    const name = await readCollectionName(this.#client);
    const path = this.#freePath(target, name);
    const backup = toBackup(collection, name, (await this.#client.info()).obsVersion);
    const text = JSON.stringify(this.#environment.redactor.redact(backup, hideObsSecrets), undefined, 2);
    await (target.overwrite ? writePrivateFile : writeNewFile)(path, `${text}\n`);
    if (target.path === undefined) this.#pruneAutomatic();
    return path;
  }

  #freePath(target: BackupTarget, collectionName: string): string {
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    const path = this.resolve(target.path ?? `auto-${stamp}-${fileNameFor(collectionName)}.json`);
    if (this.#isTaken(target)) {
      throw new Failure(
        'file_exists',
        `${path} already exists. Choose another path, or pass overwrite: true.`,
      );
    }
    return path;
  }

  #isTaken({ path, overwrite }: BackupTarget): boolean {
    return path !== undefined && !overwrite && existsSync(this.resolve(path));
  }

  #pruneAutomatic(): void {
    const oldestFirst = readdirSync(this.#folder)
      .filter((name) => AUTOMATIC_NAME.test(name))
      .sort();
    for (const name of oldestFirst.slice(0, -MOST_AUTOMATIC_BACKUPS))
      rmSync(join(this.#folder, name), { force: true });
  }
}

function countsOf(collection: Collection): object {
  return {
    scenes: sourcesOfType(collection, 'scene').length,
    inputs: sourcesOfType(collection, 'input').length,
  };
}
