import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, loadEnvironment, type Redactor, type Variables } from '@streamcrew/safety';
import manifest from '../../../package.json' with { type: 'json' };
import type { Catalog } from './describe.ts';

export const VERSION: string = manifest.version;

/** These paths hold for built code, which is in `dist/chunks/BINARY`. */
const distFolder = (): string => join(import.meta.dirname, '..', '..');

export function binaryPath(name: string): string {
  return join(distFolder(), 'bin', `${name}.cjs`);
}

export function readCatalog(name: string): Catalog {
  return JSON.parse(readFileSync(join(distFolder(), `${name}.catalog.json`), 'utf8')) as Catalog;
}

/** The environment of a binary. Never the working folder's `.env`: clients start servers anywhere. */
export function processEnvironment(redactor?: Redactor, overrides: Variables = {}): Environment {
  const root = join(distFolder(), '..');
  const checkout = existsSync(join(root, 'pnpm-workspace.yaml')) ? root : undefined;
  return loadEnvironment({ ...process.env, ...overrides }, checkout, redactor);
}
