// Installs and builds. Plain JavaScript with no imports from npm, because it runs before anything is installed.
// All output goes to stderr: stdout belongs to the MCP server that may start next.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const PNPM = 'npx --yes pnpm@12.31.0';
const { env } = process;

function run(command) {
  const childEnv = { ...env, npm_config_global: 'false', STREAMCREW_IN_SETUP: '1' };
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: childEnv });
  if (status !== 0) process.exit(status ?? 1);
}

/** In a global install from git, npm links the package's folder to a temporary clone, then deletes the clone. */
function linkToTemporaryClone() {
  if (!env._PACOTE_NO_PREPARE_ || env.npm_config_global !== 'true') return undefined;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const installed = join(env.npm_config_global_prefix, lib, 'node_modules', 'streamcrew');
  return existsSync(installed) && realpathSync(installed) === realpathSync('.') ? installed : undefined;
}

function replaceLink(installed) {
  rmSync(installed);
  mkdirSync(installed);
  // Making the link also removed the add-ons that npm had put there.
  const { optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const addOns = Object.entries(optionalDependencies).map(([name, range]) => `"${name}@${range}"`);
  run(
    `npm install --prefix "${installed}" --no-save --ignore-scripts --no-audit --no-fund ${addOns.join(' ')}`,
  );
}

// pnpm runs `prepare`, which is this script, at the end of each install.
const isCalledByPnpm =
  env.STREAMCREW_IN_SETUP ||
  (env.npm_lifecycle_event === 'prepare' && env.npm_config_user_agent?.startsWith('pnpm'));
const link = linkToTemporaryClone();
if (link) {
  // npm runs this script again to pack the clone, and that run builds.
  replaceLink(link);
} else if (!isCalledByPnpm) {
  run(`${PNPM} install --frozen-lockfile --config.confirm-modules-purge=false`);
  run('npm run --silent build');
}
