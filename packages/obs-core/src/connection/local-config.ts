import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isRecord, parseJson, readText, type Settings } from '@streamcrew/safety';

const MAX_CONFIG_BYTES = 4_000_000;

/** What Tools > WebSocket Server Settings holds in the OBS on this computer. */
export interface LocalConfig {
  enabled: boolean;
  port: number | undefined;
  password: string | undefined;
}

/** Of several installs, the one that was used last wins. */
export function readLocalConfig(folders: readonly string[]): LocalConfig | undefined {
  const found = folders.flatMap((folder) => {
    try {
      const config = readFolder(folder);
      return config ? [{ config, usedAt: lastUsed(folder) }] : [];
    } catch {
      // OBS's files are only a convenience. Without them, the connection error says what to set.
      return [];
    }
  });
  return found.sort((a, b) => b.usedAt - a.usedAt)[0]?.config;
}

export function configFolders(settings: Settings, platform: string = process.platform): string[] {
  const chosen = settings.text('OBS_CONFIG_DIR');
  if (chosen !== undefined) return [chosen];
  const home = homedir();
  const parents = {
    win32: [settings.text('APPDATA') ?? join(home, 'AppData', 'Roaming')],
    darwin: [join(home, 'Library', 'Application Support')],
  }[platform] ?? [
    settings.text('XDG_CONFIG_HOME') ?? join(home, '.config'),
    join(home, '.var', 'app', 'com.obsproject.Studio', 'config'),
  ];
  return parents.map((parent) => join(parent, 'obs-studio'));
}

/** OBS 30.2 moved these settings from global.ini to a JSON file. */
function readFolder(folder: string): LocalConfig | undefined {
  const json = parseJson(
    readText(join(folder, 'plugin_config/obs-websocket/config.json'), MAX_CONFIG_BYTES) ?? '',
  );
  if (isRecord(json)) return toConfig(json.server_enabled, json.server_port, json.server_password);

  const ini = readText(join(folder, 'global.ini'), MAX_CONFIG_BYTES);
  if (ini === undefined) return undefined;
  // Not an INI library: those end a value at `#` or `;` and strip quotes, which OBS leaves in a password.
  const section = ini.split(/^(?=\[)/m).find((part) => part.startsWith('[OBSWebSocket]')) ?? '';
  const value = (key: string): string | undefined =>
    new RegExp(`^${key}=([^\\r\\n]*)`, 'm').exec(section)?.[1]?.replaceAll('\\\\', '\\');
  return toConfig(value('ServerEnabled') === 'true', value('ServerPort'), value('ServerPassword'));
}

function toConfig(enabled: unknown, port: unknown, password: unknown): LocalConfig {
  const number = Number(port);
  return {
    enabled: enabled === true,
    port: Number.isInteger(number) && number > 0 && number <= 65_535 ? number : undefined,
    password: typeof password === 'string' && password !== '' ? password : undefined,
  };
}

/** OBS adds a log file at every start. */
function lastUsed(folder: string): number {
  return statSync(join(folder, 'logs'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
