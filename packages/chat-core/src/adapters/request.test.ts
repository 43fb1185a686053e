import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openStream, request } from './request.ts';

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it('can abort a stalled body after a garbage collection', { timeout: 20_000 }, async () => {
  const stop = new AbortController();
  const url = await serve((_request, response) => response.write('['));
  const reading = (await openStream(url, {}, stop.signal)).body!.pipeTo(new WritableStream());
  await sleep(10);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  stop.abort();
  await expect(reading).rejects.toThrow('aborted');
});

it('follows no redirect', async () => {
  const elsewhere = vi.fn();
  const location = await serve(elsewhere);
  const url = await serve((_request, response) => response.writeHead(307, { location }).end());
  await expect(request(url)).rejects.toThrow('unexpected redirect');
  expect(elsewhere).not.toHaveBeenCalled();
});
