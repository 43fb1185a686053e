import type { Environment } from '@streamcrew/safety';
import { configFolders, readLocalConfig } from './local-config.ts';

const DEFAULT_PORT = 4455;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export interface Address {
  url: URL;
  isLocal: boolean;
  password: string | undefined;
  passwordIsFromObs: boolean;
  /** OBS's own configuration says that its server, on this port, is off. */
  isSwitchedOff: boolean;
}

/** Looked up for every connection, because the streamer may just have changed OBS's settings. */
export function findAddress({ settings, redactor }: Environment): Address {
  const url = settings.url('OBS_WS_URL', ['ws', 'wss']) ?? new URL('ws://127.0.0.1');
  const isLocal = LOOPBACK.test(url.hostname);
  const config = isLocal ? readLocalConfig(configFolders(settings)) : undefined;
  const configuredPort = String(config?.port ?? DEFAULT_PORT);

  // A URL drops `:80`, so only the text shows whether a port was given.
  const hasPort = url.port !== '' || /:80(\/|$)/.test(settings.text('OBS_WS_URL') ?? '');
  if (url.protocol === 'ws:' && !hasPort) url.port = configuredPort;

  const ownPassword = settings.text('OBS_WS_PASSWORD');
  if (config?.password) redactor.remember(config.password);
  return {
    url,
    isLocal,
    password: ownPassword ?? config?.password,
    passwordIsFromObs: ownPassword === undefined,
    isSwitchedOff: config?.enabled === false && url.port === configuredPort,
  };
}
