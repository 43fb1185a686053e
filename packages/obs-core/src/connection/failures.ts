import { Failure } from '@streamcrew/safety';
import type { Address } from './address.ts';
import type { Reply } from './protocol.ts';

const SERVER_SETTINGS = 'Tools > WebSocket Server Settings';

/** No connection could be made, so nothing was sent. */
export class ConnectFailure extends Failure {}

export function unreachable({ url, isLocal, isSwitchedOff }: Address, cause: string): ConnectFailure {
  if (isSwitchedOff) {
    return new ConnectFailure(
      'obs_server_off',
      `OBS's WebSocket server is switched off. In OBS, open ${SERVER_SETTINGS} and tick "Enable WebSocket server".`,
    );
  }
  const fix = isLocal
    ? `OBS is not running: open it and try again. If it is open, check the port under ${SERVER_SETTINGS}.`
    : 'Check OBS_WS_URL, that OBS is open there with its WebSocket server on, and the firewall.';
  return new ConnectFailure('obs_closed', `Cannot reach OBS at ${url.host} (${cause}). ${fix}`);
}

export function badPassword({ password, passwordIsFromObs }: Address): ConnectFailure {
  const fix = `Set OBS_WS_PASSWORD to the one under ${SERVER_SETTINGS} > Show Connect Info.`;
  if (password === undefined)
    return new ConnectFailure('obs_needs_password', `OBS asks for a password. ${fix}`);
  const origin = passwordIsFromObs ? "saved in OBS's configuration" : 'in OBS_WS_PASSWORD';
  return new ConnectFailure('obs_wrong_password', `OBS refused the password ${origin}. ${fix}`);
}

export function tooOld({ url }: Address): ConnectFailure {
  return new ConnectFailure(
    'obs_too_old',
    `The server at ${url.host} does not speak obs-websocket 5. Update to OBS 28 or newer, and use its port (4455, not the old plugin's 4444).`,
  );
}

export function silent({ url }: Address): ConnectFailure {
  return new ConnectFailure(
    'obs_silent',
    `${url.host} does not answer as OBS does. If OBS is frozen, restart it; otherwise check the address and port in OBS_WS_URL.`,
  );
}

export function lostAnswer(wasWrite: boolean, cause: string): Failure {
  return wasWrite
    ? new Failure(
        'outcome_unknown',
        `${cause}, so it is unknown whether the change happened. It was not sent again: check OBS before repeating it.`,
      )
    : new Failure('obs_no_answer', `${cause}. Check that OBS is running, then try again.`);
}

/** OBS sends these codes without a comment. */
const BARE_CODES: Record<number, string> = {
  206: 'it cannot be run this way',
  207: 'OBS is starting, closing or switching scene collection',
  500: 'the output is running; stop it first',
  501: 'the output is not running',
  502: 'the output is paused',
  503: 'the output is not paused',
  504: 'the output is disabled in Settings > Output',
  505: 'studio mode is on',
  506: 'studio mode is off',
};

export function reasonOf({ requestStatus: { code, comment } }: Reply): string {
  return `${comment?.replace(/\.$/, '') ?? BARE_CODES[code] ?? 'no reason given'} (code ${code})`;
}

export function refused(reply: Reply): Failure {
  return new Failure('obs_refused', `OBS refused ${reply.requestType}: ${reasonOf(reply)}.`);
}
