import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

/** Passes JSON between a client and OBS, and notes when each write arrives. */
export async function tapObs(obsUrl: string, onSent = (_message: { op: number; d: any }) => {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const writes: { type: string; data: any; at: number }[] = [];

  server.on('connection', (client) => {
    const obs = new WebSocket(obsUrl, client.protocol || undefined);
    obs.on('message', (data: Buffer) => client.send(data.toString()));
    client.on('pong', () => obs.pong());
    client.on('message', (data: Buffer) => {
      const at = performance.now();
      const { op, d } = JSON.parse(data.toString());
      onSent({ op, d });
      for (const { requestType: type, requestData } of d.requests ?? [d])
        if (type && !type.startsWith('Get')) writes.push({ type, data: requestData, at });
      obs.send(data.toString());
    });
    obs.on('error', () => {}).on('close', () => client.terminate());
    client.on('error', () => {}).on('close', () => obs.terminate());
  });

  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    writes,
    close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
