import { type ClientRequest, get } from 'node:http';
import { Failure } from '@streamcrew/safety';
import { HELLO_PATH } from './protocol.ts';

const BEAT_MS = 5000;
const MOST_MISSED_BEATS = 3;

/**
 * Ends `sent` with the failure `frozen` if the process on `port` stops answering. A suspended one keeps its
 * sockets open, so only asking it something else tells it from one that is working on a long call.
 */
export function giveUpIfFrozen(sent: ClientRequest, port: number, whom: string): void {
  let probe: ClientRequest | undefined;
  let missed = 0;
  const beat = setInterval(() => {
    probe?.destroy();
    if (missed === MOST_MISSED_BEATS) return void sent.destroy(frozen(whom));
    missed += 1;
    probe = get({ host: '127.0.0.1', port, path: HELLO_PATH, agent: false }, (answer) => {
      missed = 0;
      answer.on('error', () => {}).resume();
    }).on('error', () => {});
  }, BEAT_MS);
  sent.on('close', () => {
    clearInterval(beat);
    probe?.destroy();
  });
}

function frozen(whom: string): Failure {
  return new Failure(
    'frozen',
    `${whom} has stopped answering. If it was suspended, as by Ctrl-Z, resume or end it. A change may have happened: check before repeating it.`,
  );
}
