import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../test/support/system.ts';

/** Packs the build, installs it in `folder` as a user would, and returns the folder of its binaries. */
export function install(folder: string): string {
  // As in a user's shell: without what `npm run` has exported.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
  const npm = (cwd: string, ...args: string[]): string =>
    execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' });

  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  const tarball = npm(ROOT, 'pack', '--ignore-scripts', '--pack-destination', folder)
    .trim()
    .split('\n')
    .at(-1);
  npm(folder, 'install', '--no-audit', '--no-fund', `./${tarball}`);
  return join(folder, 'node_modules', 'streamcrew', 'dist', 'bin');
}
