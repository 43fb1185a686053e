import { Failure, hasBrokenText, isDeeperThan, isRecord, parseJson, readText } from '@streamcrew/safety';
import * as z from 'zod';
import type { Collection } from './collection/model.ts';
import { serviceSchema, sourceSchema, studioSchema, toStored } from './collection/schema.ts';

const BACKUP_FORMAT = 'streamcrew-obs-backup';
const BACKUP_VERSION = 1;
const MAX_BACKUP_BYTES = 32_000_000;
const MAX_BACKUP_DEPTH = 100;

const backupSchema = z.object({
  name: z.string(),
  canvas: z.object({ width: z.number(), height: z.number() }),
  sources: z
    .array(sourceSchema)
    .refine((sources) => sources.some(({ type }) => type === 'scene'), 'there is no scene'),
  studio: studioSchema,
  service: serviceSchema.optional(),
});
export type Backup = z.infer<typeof backupSchema>;

/** What a backup file holds, with its secrets not yet hidden. */
export function toBackup(collection: Collection, name: string, obsVersion: string): object {
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    createdAt: new Date().toISOString(),
    obsVersion,
    name,
    ...collection,
    sources: [...collection.sources.values()].map((source) => ({ ...toStored(source), uuid: source.uuid })),
  };
}

export function readBackup(path: string): Backup {
  const text = readText(path, MAX_BACKUP_BYTES);
  if (text === undefined) throw new Failure('not_found', `There is no file ${path}.`);
  const content = parseJson(text);
  if (content === undefined)
    throw new Failure('bad_backup', `${path} is not valid JSON. It may be cut short, or have been edited.`);
  if (!isRecord(content) || content.format !== BACKUP_FORMAT) {
    throw new Failure(
      'bad_backup',
      `${path} is not a streamcrew backup. OBS's own exports open under Scene Collection > Import.`,
    );
  }
  if (Number(content.version) > BACKUP_VERSION)
    throw new Failure('newer_format', `${path} was written by a newer streamcrew. Upgrade to use it.`);
  if (isDeeperThan(content, MAX_BACKUP_DEPTH))
    throw new Failure('bad_backup', `${path} is nested more than ${MAX_BACKUP_DEPTH} levels deep.`);
  if (hasBrokenText(JSON.stringify(content)))
    throw new Failure('bad_backup', `${path} is damaged: a text holds a NUL or half of an emoji.`);
  const { data, error } = backupSchema.safeParse(content);
  if (data) return data;
  throw new Failure(
    'bad_backup',
    `${path} is damaged at ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}.`,
  );
}
