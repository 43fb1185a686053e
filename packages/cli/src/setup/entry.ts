// Our entry in a client's file.
import { isDeepStrictEqual } from 'node:util';
import { errorCode, Failure, isRecord, type JsonObject, messageOf, parseJson } from '@streamcrew/safety';
import type { Change } from './change.ts';
import type { Client, ClientFile } from './clients.ts';
import type { KeyPath, Value } from './config-format.ts';
import type { Launch } from './launch.ts';
import { readUserFile, type UserFile } from './user-file.ts';

export const ENTRY_NAME = 'streamcrew';
/** Claude Code keeps its history in the same file. */
const MAX_CONFIG_BYTES = 64 * 1024 * 1024;

type Edit = [path: KeyPath, value: Value];

export function newEntry({ node, script, stateFolder }: Launch, wantsType = false): Value {
  return {
    ...(wantsType && { type: 'stdio' }),
    command: node,
    args: [script, 'mcp'],
    ...(stateFolder && { env: { STREAMCREW_HOME: stateFolder } }),
  };
}

export function readEntry({ client, path }: ClientFile): { file: UserFile; entry?: JsonObject } {
  const file = readUserFile(path, MAX_CONFIG_BYTES);
  return { file, entry: namingFile(path, () => entryIn(client, file.text)) };
}

/** The settings that an entry gives the server, which outrank `.env`. */
export function variablesOf(entry: JsonObject | undefined): JsonObject {
  return isRecord(entry?.env) ? entry.env : {};
}

/** `saved` is what goes into `.env` in the same run. */
export function planEntry(target: ClientFile, launch: Launch, saved: Record<string, string> = {}): Change {
  const { client, path } = target;
  const { file, entry } = readEntry(target);
  if (entry && isForeign(entry)) {
    throw new Failure(
      'foreign_entry',
      `${path} has an entry named ${ENTRY_NAME} that does not run \`streamcrew mcp\`. Rename or remove it.`,
    );
  }

  const edits: Edit[] = entry ? editsFor(entry, launch) : [[[], newEntry(launch, client.wantsType)]];
  const text = namingFile(path, () => applied(client, file.text, edits));
  const lines = edits.flatMap(([keys, value]) =>
    keys.length > 0 ? shown(keys.join('.'), value) : Object.entries(value).map((field) => shown(...field)),
  );
  const overridden = [...Object.keys(saved), ...(launch.stateFolder ? [] : ['STREAMCREW_HOME'])];
  const warnings = overridden
    .filter((name) => variablesOf(entry)[name] && variablesOf(entry)[name] !== saved[name])
    .map((name) => `Its entry sets ${name}, which outranks what setup saves. Remove it there to use ours.`);
  return { file, text, lines, warnings: [...warnings, ...syntaxWarnings(client, { ...file, text })] };
}

/** We keep what the user wrote, but the client may not take it. */
export function syntaxWarnings({ title, isStrict }: Client, { bom, text }: UserFile): string[] {
  if (!isStrict || parseJson(bom + text) !== undefined) return [];
  const extra = bom ? 'a byte-order mark' : 'comments or a trailing comma';
  const fix = bom ? 'Save it as UTF-8 without BOM.' : 'Remove them.';
  return [`${title} may refuse its file, which has ${extra}. ${fix}`];
}

function entryIn({ format, serversKey }: Client, text: string): JsonObject | undefined {
  const servers = format.parse(text)[serversKey];
  const entry = isRecord(servers) ? servers[ENTRY_NAME] : undefined;
  return isRecord(entry) ? entry : undefined;
}

function isForeign({ url, args = [] }: JsonObject): boolean {
  return url !== undefined || !Array.isArray(args) || (args.length > 0 && !args.includes('mcp'));
}

/** Only what is ours: the two paths and the state folder. */
function editsFor(entry: JsonObject, { node, script, stateFolder }: Launch): Edit[] {
  const edits: Edit[] = [];
  if (entry.command !== node) edits.push([['command'], node]);

  const args = Array.isArray(entry.args) ? entry.args.map(String) : [];
  const place = args.indexOf('mcp') - 1;
  if (!args[place]?.endsWith('streamcrew.cjs'))
    edits.push([['args'], [script, 'mcp', ...args.slice(place + 2)]]);
  else if (args[place] !== script) edits.push([['args', place], script]);

  if (stateFolder && variablesOf(entry).STREAMCREW_HOME !== stateFolder)
    edits.push([['env', 'STREAMCREW_HOME'], stateFolder]);
  return edits;
}

/** Reads the result back, so that no file is written which a client could not use. */
function applied(client: Client, before: string, edits: Edit[]): string {
  const { format, serversKey } = client;
  const after = edits.reduce(
    (text, [keys, value]) => format.set(text, [serversKey, ENTRY_NAME, ...keys], value),
    before,
  );
  const entry = entryIn(client, after);
  const isSet = ([keys, value]: Edit): boolean =>
    isDeepStrictEqual(
      structuredClone(keys.reduce<unknown>((outer, key) => Object(outer)[key], entry)),
      value,
    );
  if (!edits.every(isSet)) throw new Error(`${serversKey} is not a list of servers by name`);
  return after;
}

function shown(name: string, value: Value): string {
  return `${name}: ${JSON.stringify(value)}`;
}

function namingFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : messageOf(error);
    const separator = errorCode(error) === 'broken_file' ? ',' : ':';
    throw new Failure(
      'broken_file',
      `Cannot use ${path}${separator} ${cause}. Correct it, then run setup again.`,
    );
  }
}
