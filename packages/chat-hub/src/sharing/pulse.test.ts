import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { giveUpIfFrozen } from './pulse.ts';

it('waits for a process that shows signs of life, and gives up on one that shows none', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });

  const sent = get({ host: '127.0.0.1', port });
  giveUpIfFrozen(sent, port, 'It');
  await once(server, 'request');
  for (let beat = 0; beat < 10; beat += 1) {
    vi.advanceTimersByTime(5000);
    const [{ socket }, response] = await once(server, 'request');
    // So it is the prober that closes, once it has the answer.
    response.setHeader('connection', 'keep-alive').end();
    await once(socket, 'close');
  }
  expect(sent.destroyed).toBe(false);

  vi.advanceTimersByTime(20_000);
  expect(await once(sent, 'error')).toMatchObject([{ code: 'frozen' }]);
});
