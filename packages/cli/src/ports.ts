import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

export const ANY_PORT = 0;

/** Rejects if the port is not to be had. Listening, unlike connecting, also finds the ports that Windows reserves. */
export async function freePort(wanted: number, host = '127.0.0.1'): Promise<number> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(wanted, host), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
