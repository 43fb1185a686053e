import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

/** Passes JSON between a client and OBS, and notes when each write arrives. `disguise` has OBS show one input kind as another. */
export async function tapObs(obsUrl: string, disguise?: { kind: string; as: string }) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const writes: { type: string; data: any; at: number }[] = [];
  /** Every request and batch, reads too. */
  const questions: any[] = [];

  server.on('connection', (client) => {
    const obs = new WebSocket(obsUrl, client.protocol || undefined);
    obs.on('message', (data: Buffer) => client.send(swap(data, disguise?.kind, disguise?.as)));
    client.on('pong', () => obs.pong());
    client.on('message', (data: Buffer) => {
      const at = performance.now();
      const { d } = JSON.parse(data.toString());
      if (d.requestId !== undefined) questions.push(d);
      for (const { requestType: type, requestData } of d.requests ?? [d])
        if (type && !type.startsWith('Get')) writes.push({ type, data: requestData, at });
      obs.send(swap(data, disguise?.as, disguise?.kind));
    });
    obs.on('error', () => {}).on('close', () => client.terminate());
    client.on('error', () => {}).on('close', () => obs.terminate());
  });

  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    writes,
    questions,
    close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}

function swap(data: Buffer, from?: string, to?: string) {
  return from ? data.toString().replaceAll(`"${from}"`, `"${to}"`) : data.toString();
}
