import { createHash } from 'node:crypto';
import { errorCode, type Failure, isRecord, type JsonObject, parseJson } from '@streamcrew/safety';
import { type RawData, WebSocket } from 'ws';
import type { Address } from './address.ts';
import { badPassword, silent, tooOld, unreachable } from './failures.ts';
import { CloseCode, Op, Subscription } from './protocol.ts';

const HELLO_WAIT_MS = 3000;
const PROBE_WAIT_MS = 500;

export interface Message {
  op?: unknown;
  d: JsonObject;
}

export function parseMessage(data: RawData): Message & JsonObject {
  const message = parseJson((data as Buffer).toString());
  return isRecord(message) ? { ...message, d: isRecord(message.d) ? message.d : {} } : { d: {} };
}

/** Opens a socket and identifies on it. */
export function openSocket(address: Address): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address.url, { perMessageDeflate: false });
    const send = (message: object): void => socket.send(JSON.stringify(message));

    // Version 4 never speaks first, so it looks silent until it is asked something in its own words.
    const probeTimer = setTimeout(() => {
      if (socket.readyState === WebSocket.OPEN) send({ 'request-type': 'GetVersion', 'message-id': 'probe' });
    }, HELLO_WAIT_MS);
    const giveUpTimer = setTimeout(() => fail(silent(address)), HELLO_WAIT_MS + PROBE_WAIT_MS);

    function stopListening(): void {
      clearTimeout(probeTimer);
      clearTimeout(giveUpTimer);
      socket.removeAllListeners();
      // An error is always followed by `close`, which the socket's next owner handles.
      socket.on('error', () => {});
    }

    function fail(failure: Failure): void {
      stopListening();
      socket.terminate();
      reject(failure);
    }

    socket.on('error', (error) => fail(unreachable(address, errorCode(error) ?? error.message)));
    socket.on('unexpected-response', () => fail(silent(address)));
    socket.on('close', (code) => {
      if (code === CloseCode.wrongPassword) fail(badPassword(address));
      else if (code === CloseCode.unsupportedVersion) fail(tooOld(address));
      else fail(unreachable(address, `closed with code ${code}`));
    });
    socket.on('message', (data) => {
      const message = parseMessage(data);
      if ('message-id' in message || 'update-type' in message) fail(tooOld(address));
      else if (message.op === Op.hello) identify(message.d.authentication);
      else if (message.op === Op.identified) {
        stopListening();
        resolve(socket);
      }
    });

    function identify(challenge: unknown): void {
      clearTimeout(probeTimer);
      const { password } = address;
      if (isRecord(challenge) && password === undefined) return fail(badPassword(address));
      const authentication = isRecord(challenge)
        ? sha256(sha256(`${password}${String(challenge.salt)}`) + String(challenge.challenge))
        : undefined;
      send({
        op: Op.identify,
        d: { rpcVersion: 1, authentication, eventSubscriptions: Subscription.everyday },
      });
    }
  });
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}
