import { expect, it } from 'vitest';
import { freePort } from '../../../../test/support/system.ts';
import { listenForWebhooks, type WebhookOptions } from './webhooks.ts';

it('passes raw bodies on one path, refuses the rest, and stops when told', async () => {
  const stopper = new AbortController();
  const { promise: ready, resolve } = Promise.withResolvers<void>();
  const options: WebhookOptions = {
    port: await freePort(),
    path: '/hook',
    signal: stopper.signal,
    listening: resolve,
    answer: async ({ body }) => ({ status: 200, body: { hex: body.toString('hex') } }),
  };
  const listening = listenForWebhooks(options);
  await ready;
  const post = (path: string, body: string) =>
    fetch(`http://127.0.0.1:${options.port}${path}`, { method: 'POST', body });
  expect(await (await post('/hook', ' é')).json()).toEqual({ hex: '20c3a9' });
  expect([(await post('/mcp', '')).status, (await post('/hook', 'x'.repeat(300_000))).status]).toEqual([
    404, 413,
  ]);
  await expect(listenForWebhooks(options)).rejects.toThrow('EADDRINUSE');
  stopper.abort();
  await listening;
  await expect(post('/hook', '')).rejects.toThrow('fetch failed');
});
