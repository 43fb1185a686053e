import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import { type Environment, readText, writeNewFile, writePrivateFile } from '@streamcrew/safety';
import { parseCues } from './parse.ts';
import { type CueSheet, FORMAT_VERSION, jsonSchema } from './schema.ts';

export const MAX_FILE_BYTES = 256 * 1024;
const SCHEMA_FILE = 'cues.schema.json';
const WATCH_INTERVAL_MS = 500;

/** What a missing file stands for. */
export const STARTER = `# yaml-language-server: $schema=${SCHEMA_FILE}
# What the bot does, and when. A running bot takes up each save.
# !starting, !live, !brb and !ending need no cue. A cue for one of those commands replaces it.
#
# A cue looks like this, under "cues:":
#   lurk:
#     when: command
#     command: "!lurk"
#     cooldown: 30s
#     do:
#       - say: Enjoy the lurk, {user}!
version: ${FORMAT_VERSION}

persona:
  name: Crewbot
  style: Friendly and brief.

cues:
`;

export function cueFilePath({ stateFolder }: Environment): string {
  return join(stateFolder, 'bot', 'cues.yaml');
}

export function readCueSource(environment: Environment): string {
  return readText(cueFilePath(environment), MAX_FILE_BYTES) ?? STARTER;
}

export function loadCues(environment: Environment): CueSheet {
  return parseCues(readCueSource(environment), cueFilePath(environment));
}

/** Fails with `file_exists` rather than replace the streamer's cues. */
export async function createCueFile(environment: Environment): Promise<void> {
  await writeSchema(environment);
  await writeNewFile(cueFilePath(environment), STARTER);
}

export function writeSchema({ stateFolder }: Environment): Promise<void> {
  return writePrivateFile(join(stateFolder, 'bot', SCHEMA_FILE), JSON.stringify(jsonSchema(), undefined, 2));
}

/** Polls, because editors save by replacing the file, and it may not exist yet. */
export function watchCues(environment: Environment, onSave: () => void, signal: AbortSignal): void {
  const path = cueFilePath(environment);
  const listener = ({ mtimeMs }: { mtimeMs: number }): void => {
    // A file that has gone is usually about to be replaced.
    if (mtimeMs > 0) onSave();
  };
  watchFile(path, { interval: WATCH_INTERVAL_MS, persistent: false }, listener);
  signal.addEventListener('abort', () => unwatchFile(path, listener));
}
