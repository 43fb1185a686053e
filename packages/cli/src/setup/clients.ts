import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Settings } from '@streamcrew/safety';
import type { ConfigFormat } from './config-format.ts';
import { json } from './json-config.ts';
import { toml } from './toml-config.ts';

/** What decides where a client keeps its files. */
export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  variables: Settings;
}

interface Place {
  file: string;
  /** A folder that shows the client to be installed. Left out, the file's own. */
  sign?: string;
}

export interface Client {
  id: string;
  title: string;
  format: ConfigFormat;
  /** The key that holds its servers. */
  serversKey: string;
  /** Whether its entries state their transport. */
  wantsType?: boolean;
  /** Whether it reads nothing but plain JSON. */
  isStrict?: boolean;
  howToReload: string;
  /** The usual one comes first. A later one is for another build of the client. */
  places(computer: Computer): [Place, ...Place[]];
}

export interface ClientFile {
  client: Client;
  path: string;
}

const CLAUDE_DESKTOP_FILE = join('Claude', 'claude_desktop_config.json');

export const CLIENTS: readonly Client[] = [
  {
    id: 'claude-desktop',
    title: 'Claude Desktop',
    format: json,
    serversKey: 'mcpServers',
    isStrict: true,
    howToReload: 'Quit it, from its tray or menu bar icon too, and open it again.',
    places: (computer) => [
      { file: join(appFolder(computer), CLAUDE_DESKTOP_FILE) },
      ...(computer.platform === 'win32' ? [claudeFromStore(computer)] : []),
    ],
  },
  {
    id: 'cursor',
    title: 'Cursor',
    format: json,
    serversKey: 'mcpServers',
    howToReload: 'Restart it.',
    places: ({ home }) => [{ file: join(home, '.cursor', 'mcp.json') }],
  },
  {
    id: 'claude-code',
    title: 'Claude Code',
    format: json,
    serversKey: 'mcpServers',
    wantsType: true,
    isStrict: true,
    howToReload: 'Start a new session.',
    places({ home, variables }) {
      const chosen = variables.text('CLAUDE_CONFIG_DIR');
      return [{ file: join(chosen ?? home, '.claude.json'), sign: chosen ?? join(home, '.claude') }];
    },
  },
  {
    id: 'vscode',
    title: 'VS Code',
    format: json,
    serversKey: 'servers',
    wantsType: true,
    howToReload: 'Restart it.',
    places: (computer) => [
      { file: join(appFolder(computer), 'Code', 'User', 'mcp.json') },
      { file: join(appFolder(computer), 'Code - Insiders', 'User', 'mcp.json') },
    ],
  },
  {
    id: 'codex',
    title: 'Codex',
    format: toml,
    serversKey: 'mcp_servers',
    howToReload: 'Start a new session.',
    places: ({ home, variables }) => [
      { file: join(variables.text('CODEX_HOME') ?? join(home, '.codex'), 'config.toml') },
    ],
  },
];

export function thisComputer(): Computer {
  return { platform: process.platform, home: homedir(), variables: new Settings([process.env]) };
}

/**
 * Empty if the client is not installed. While one of its files exists, no other is made: the Store build of
 * Claude Desktop would read a new file of its own in place of the one that has the user's servers.
 */
export function findFiles(client: Client, computer: Computer): ClientFile[] {
  const places = client.places(computer);
  const written = places.filter(({ file }) => existsSync(file));
  const installed = places.filter(({ file, sign = dirname(file) }) => existsSync(sign));
  return (written.length > 0 ? written : installed).map(({ file }) => ({ client, path: file }));
}

/** For a client that the user has named, and that may never have been opened. */
export function findOrChooseFiles(client: Client, computer: Computer): ClientFile[] {
  const found = findFiles(client, computer);
  return found.length > 0 ? found : [{ client, path: client.places(computer)[0].file }];
}

function appFolder({ platform, home, variables }: Computer): string {
  if (platform === 'win32') return variables.text('APPDATA') ?? join(home, 'AppData', 'Roaming');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  return variables.text('XDG_CONFIG_HOME') ?? join(home, '.config');
}

function claudeFromStore({ home, variables }: Computer): Place {
  const local = variables.text('LOCALAPPDATA') ?? join(home, 'AppData', 'Local');
  const sign = join(local, 'Packages', 'Claude_pzs8sxrjxfjjc');
  return { file: join(sign, 'LocalCache', 'Roaming', CLAUDE_DESKTOP_FILE), sign };
}
