import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { type Environment, stateFolder } from '@streamcrew/safety';
import { type ClientFile, CLIENTS, findFiles, thisComputer } from '../setup/clients.ts';
import { readEntry, syntaxWarnings, variablesOf } from '../setup/entry.ts';
import { type Finding, findingOf, type Status } from './finding.ts';

export function checkClients(environment: Environment): Finding[] {
  const files = CLIENTS.flatMap((client) => findFiles(client, thisComputer()));
  if (files.length === 0) {
    const message = 'No AI client was found. `streamcrew setup` prints an entry for any.';
    return [{ check: 'Clients', status: 'off', message }];
  }
  return files.map((file) => {
    try {
      const [status, message] = judgeEntry(file, environment);
      return { check: file.client.title, status, message };
    } catch (error) {
      return findingOf(file.client.title, error);
    }
  });
}

function judgeEntry(file: ClientFile, environment: Environment): [Status, string] {
  const { entry, file: content } = readEntry(file);
  const fix = `Run \`streamcrew setup ${file.client.id}\`.`;
  if (!entry) return ['off', `${file.path} has no entry for streamcrew. ${fix}`];
  if (entry.url !== undefined) return ['ok', 'It connects over HTTP, while `streamcrew start` runs.'];

  const command = typeof entry.command === 'string' ? entry.command : '';
  if (!command) return ['problem', `Its entry has no command. ${fix}`];
  const scripts = [entry.args]
    .flat()
    .map(String)
    .filter((word) => word.endsWith('.cjs'));
  const gone = [command, ...scripts].find((path) => isAbsolute(path) && !existsSync(path));
  if (gone) return ['problem', `Its entry starts ${gone}, which no longer exists. ${fix}`];
  if (![command, ...scripts].every((path) => isAbsolute(path)))
    return ['warning', `Its entry has no full path, so the client may not find the program. ${fix}`];

  const [syntax] = syntaxWarnings(file.client, content);
  if (syntax) return ['warning', syntax];

  const { STREAMCREW_HOME: home } = variablesOf(entry);
  const theirs = stateFolder({ STREAMCREW_HOME: typeof home === 'string' ? home : undefined });
  if (theirs !== environment.stateFolder)
    return [
      'warning',
      `Its settings are in ${theirs}, which was not checked. Set STREAMCREW_HOME to that to check it.`,
    ];
  return ['ok', `It starts ${scripts[0] ?? command}`];
}
