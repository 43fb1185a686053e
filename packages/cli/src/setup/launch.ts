import { existsSync, realpathSync } from 'node:fs';
import { binaryPath } from '@streamcrew/mcp-kit/installation';
import { type Environment, Failure } from '@streamcrew/safety';

/** How a client starts our server. Clients have a bare PATH and any working folder, so every path is absolute. */
export interface Launch {
  node: string;
  script: string;
  /** Only if a client would not find it by itself. */
  stateFolder?: string;
}

const PACKAGE_CACHE = /[\\/](_npx|pnpm(-cache)?[\\/]dlx|dlx-\d+|bunx-[^\\/]+)[\\/]/;
const VERSION_MANAGER = /[\\/]\.?(nvm|fnm|volta|asdf|mise|nodenv)[\\/]/i;

export function thisLaunch({ settings, stateFolder }: Environment): Launch {
  // Clients do not pass these on.
  const isMoved = ['STREAMCREW_HOME', 'XDG_DATA_HOME'].some((name) => settings.text(name));
  const launch = {
    node: lastingPath(process.execPath),
    script: binaryPath('streamcrew'),
    stateFolder: isMoved ? stateFolder : undefined,
  };
  const cached = [launch.script, launch.node].find((path) => PACKAGE_CACHE.test(path));
  if (cached === undefined) return launch;
  throw new Failure(
    'temporary_install',
    `${cached} is in a package cache, which gets emptied, so a client would lose it. Install with \`npm install --global\`, then run \`streamcrew setup\`.`,
  );
}

export function launchWarnings({ node }: Launch): string[] {
  return VERSION_MANAGER.test(node)
    ? ['This Node belongs to a version manager. Before you remove this version, run setup under another.']
    : [];
}

/** Homebrew and Snap delete a version's folder after an upgrade, and keep a link to the current one. */
export function lastingPath(node: string): string {
  const link = node
    .replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/')
    .replace(/^\/snap\/([^/]+)\/\d+\//, '/snap/$1/current/');
  return existsSync(link) && realpathSync(link) === node ? link : node;
}
