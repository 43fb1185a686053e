// Packs the build as a Claude Desktop extension: `tsx scripts/bundle.ts [FILE]`.
import { execSync } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { packExtension } from '@anthropic-ai/mcpb';
import project from '../package.json' with { type: 'json' };
import { bundleManifest, ENTRY_POINT, ENTRY_SOURCE } from './bundle-manifest.ts';

/** Where the app loads add-ons. On macOS it refuses them, so `usb` stays out. */
const CAMERA_SYSTEMS = ['win32-x64', 'win32-arm64', 'linux-x64'];
/** What is only for compiling koffi, or for a system that has no desktop app. */
const LEFT_OUT = ['vendor', 'doc', 'lib', '*.cc', '*.hh', '*.inc', '*.S', '*.asm', 'musl_*'];

/** A checkout holds only its own system's binary. These are of the version that the lockfile names. */
async function addCameraAddOn(folder: string): Promise<void> {
  const { version } = JSON.parse(await readFile('node_modules/koffi/package.json', 'utf8')) as {
    version: string;
  };
  const names = ['koffi', ...CAMERA_SYSTEMS.map((system) => `@koromix/koffi-${system}`)];
  const flags = '--prefix . --force --omit=optional --ignore-scripts --no-save --no-audit --prefer-offline';
  execSync(`npm install ${flags} --loglevel=error ${names.map((name) => `${name}@${version}`).join(' ')}`, {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await writeFile(join(folder, '.mcpbignore'), LEFT_OUT.map((name) => `node_modules/**/${name}\n`).join(''));
}

const outputPath = resolve(process.argv[2] ?? `${project.name}.mcpb`);
const folder = await mkdtemp(join(tmpdir(), 'streamcrew-bundle-'));
try {
  await addCameraAddOn(folder);
  for (const path of ['dist', 'package.json', 'LICENSE'])
    await cp(path, join(folder, path), { recursive: true });
  await writeFile(join(folder, ENTRY_POINT), ENTRY_SOURCE);
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(bundleManifest(), undefined, 2));
  // It validates the manifest first, and prints what is wrong with it.
  if (!(await packExtension({ extensionPath: folder, outputPath, silent: true })))
    throw new Error('The bundle is not valid.');
  process.stdout.write(`${outputPath}\n`);
} finally {
  await rm(folder, { recursive: true, force: true });
}
