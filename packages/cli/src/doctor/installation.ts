import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { type Environment, unwritable } from '@streamcrew/safety';
import { type Finding, findingOf } from './finding.ts';

/** What Notepad, and file managers that refuse a leading dot, make of `.env`. */
const MISNAMED = ['.env.txt', 'env.txt', 'env'];
const READABLE_BY_OTHERS = 0o044;
const ENTERABLE_BY_OTHERS = 0o011;

export function checkNode(): Finding[] {
  try {
    requireRecentNode();
    return [{ check: 'Node', status: 'ok', message: `${process.version} at ${process.execPath}` }];
  } catch (error) {
    return [findingOf('Node', error)];
  }
}

export function checkStateFolder({ stateFolder }: Environment): Finding[] {
  let nearest = stateFolder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw unwritable(stateFolder, error);
  }
  return [{ check: 'State folder', status: 'ok', message: stateFolder }];
}

export function checkSettings({ stateFolder, settings }: Environment): Finding[] {
  const check = 'Settings';
  const path = join(stateFolder, '.env');
  const misnamed = MISNAMED.map((name) => join(stateFolder, name)).find((other) => existsSync(other));
  const edits = settings.flag('CHAT_READ_ONLY', true)
    ? 'Featuring and editing chat are off; `streamcrew setup --allow-edits` allows them.'
    : 'Featuring and editing chat are allowed.';

  const warnings = [
    misnamed && `${misnamed} is not read. Settings belong in a file that is named just .env.`,
    isExposed(path) && `Other users of this computer can read ${path}. Run: chmod 600 "${path}"`,
  ].flatMap((warning) => (warning ? [findingOf(check, warning, 'warning')] : []));
  const found: Finding = existsSync(path)
    ? { check, status: 'ok', message: `Read from ${path}. ${edits}` }
    : { check, status: 'off', message: `There is no ${path}. \`streamcrew setup\` starts one.` };
  return [found, ...warnings];
}

function isExposed(path: string): boolean {
  if (process.platform === 'win32' || !existsSync(path)) return false;
  return Boolean(
    statSync(path).mode & READABLE_BY_OTHERS && statSync(dirname(path)).mode & ENTERABLE_BY_OTHERS,
  );
}
