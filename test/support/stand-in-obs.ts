import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

/** Response data, a status code to refuse with, or `lost` to drop the connection, or `silence`. */
export type Answer = object | number | 'lost' | 'silence';

export interface StandInOptions {
  /** Leave out for a current OBS. */
  peer?: 'version 4' | 'silent';
  answers?: Record<string, (data: any) => Answer>;
}

/** Only for faults and for versions that Debian's OBS cannot show. It has no scenes of its own. */
export async function startStandInObs({ peer, answers = {} }: StandInOptions = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const handlers: typeof answers = {
    GetVersion: () => ({
      obsVersion: '32.2.2',
      obsWebSocketVersion: '5.7.3',
      platform: 'windows',
      availableRequests: Object.keys(handlers),
    }),
    GetSceneCollectionList: () => ({
      currentSceneCollectionName: 'Untitled',
      sceneCollections: ['Untitled'],
    }),
    ...answers,
  };
  const standIn = {
    settings: { OBS_WS_URL: `ws://127.0.0.1:${(server.address() as AddressInfo).port}` },
    connections: 0,
    received: [] as string[],
    emit(eventType: string, eventData = {}) {
      for (const socket of server.clients)
        socket.send(JSON.stringify({ op: 5, d: { eventType, eventIntent: 1, eventData } }));
    },
    kick() {
      for (const socket of server.clients) socket.close(4011, 'Your session has been invalidated.');
    },
    close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };

  function run(socket: WebSocket, { requestType, requestId, requestData }: any) {
    standIn.received.push(requestType);
    const answer = handlers[requestType]?.(requestData) ?? 204;
    if (answer === 'lost') socket.terminate();
    if (typeof answer === 'string') return undefined;
    return typeof answer === 'number'
      ? { requestType, requestId, requestStatus: { result: false, code: answer } }
      : { requestType, requestId, requestStatus: { result: true, code: 100 }, responseData: answer };
  }

  server.on('connection', (socket) => {
    standIn.connections += 1;
    const send = (message: object) => socket.send(JSON.stringify(message));
    if (!peer)
      send({ op: 0, d: { obsWebSocketVersion: '5.7.3', obsStudioVersion: '32.2.2', rpcVersion: 1 } });
    socket.on('message', (data: Buffer) => {
      const { op, d, 'message-id': oldId } = JSON.parse(data.toString());
      if (peer === 'version 4') send({ 'message-id': oldId, status: 'ok', 'obs-websocket-version': '4.9.1' });
      if (peer) return;
      if (op === 1 || op === 3) return send({ op: 2, d: { negotiatedRpcVersion: 1 } });
      const results = (op === 8 ? d.requests : [d]).map((request: object) => run(socket, request));
      if (results.includes(undefined)) return;
      send(op === 8 ? { op: 9, d: { requestId: d.requestId, results } } : { op: 7, d: results[0] });
    });
  });
  return standIn;
}
