import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as LegacyTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, it } from 'vitest';
import { chatRig } from '../support/chat-rig.ts';
import { lacks } from '../support/needs.ts';

const callOf = (name: string, id = 7) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name, arguments: {} },
});

async function serve(env: Record<string, string> = {}) {
  const rig = await chatRig();
  await (await rig.start(env)).call('get_state');
  const token = env.CHAT_TOKEN ?? JSON.parse(readFileSync(join(rig.home, 'chat/tokens.json'), 'utf8')).token;
  const origin = `http://127.0.0.1:${rig.port}`;
  function curl(path: string, body: unknown, ...headers: string[]) {
    const args = [
      '-s',
      '--noproxy',
      '*',
      '-m',
      '20',
      '-w',
      '\n%{http_code}',
      '--data-binary',
      '@-',
      origin + path,
    ];
    const flags = ['Content-Type: application/json', ...headers].flatMap((header) => ['-H', header]);
    const lines = spawnSync('curl', [...args, ...flags], {
      input: JSON.stringify(body),
      encoding: 'utf8',
    }).stdout.split('\n');
    return { status: Number(lines.pop()), body: lines.join('\n') };
  }
  return { token, origin, curl, bearer: `Authorization: Bearer ${token}` };
}

describe.skipIf(lacks('chat over HTTP with curl', 'curl'))('curl', () => {
  it('gets plain JSON for a bare POST, a batch and a notification', async () => {
    const { curl, bearer, token } = await serve();
    const { status, body } = curl('/mcp', callOf('get_state'), bearer);
    expect(status).toBe(200);
    expect(JSON.parse(JSON.parse(body).result.content[0].text)).toMatchObject({ services: [] });
    const batch = JSON.parse(
      curl(`/mcp?token=${token}`, [
        callOf('get_state', 1),
        callOf('wait_for_events', 2),
        callOf('clear_chat', 3),
      ]).body,
    );
    expect(batch.map(({ result }: any) => JSON.parse(result.content[0].text).code)).toEqual([
      undefined,
      'in_batch',
      'read_only',
    ]);
    expect(curl('/mcp', { jsonrpc: '2.0', method: 'notifications/initialized' }, bearer)).toEqual({
      status: 202,
      body: '',
    });
  });

  it('is refused without the token, from another site, and when too large', async () => {
    const { curl, bearer, origin } = await serve({ CHAT_TOKEN: 'chosen-token' });
    const statusWith = (...headers: string[]) => curl('/mcp', callOf('get_state'), ...headers).status;
    expect(statusWith(bearer, `Origin: ${origin}`)).toBe(200);
    expect([statusWith(), statusWith('Authorization: Bearer wrong')]).toEqual([401, 401]);
    for (const header of ['Origin: https://example.test', 'Origin: null', 'Host: example.test'])
      expect(statusWith(bearer, header)).toBe(403);
    expect(curl('/mcp', 'x'.repeat(3e6), bearer).status).toBe(413);
    expect(curl('/mcp', 'x'.repeat(3e6), bearer, 'Transfer-Encoding: chunked').status).toBe(413);
    // The HTTP token does not open the relay's way in, which has no read-only gate.
    expect(curl('/hub/do/clear', {}, bearer).status).toBe(401);
  });

  it('finds nothing with CHAT_HTTP=false', async () => {
    const { curl, bearer } = await serve({ CHAT_HTTP: 'false' });
    expect(curl('/mcp', callOf('get_state'), bearer).status).toBe(404);
  });
});

it('serves real clients of both protocol eras', async () => {
  const { origin, token } = await serve();
  const url = new URL(`${origin}/mcp?token=${token}`);
  const identity = { name: 'tests', version: '1' };
  const [modern, legacy] = [
    new Client(identity, { versionNegotiation: { mode: 'auto' } }),
    new LegacyClient(identity),
  ];
  await modern.connect(new StreamableHTTPClientTransport(url));
  await legacy.connect(new LegacyTransport(url));
  expect(modern.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  for (const client of [modern, legacy] as any[]) {
    expect((await client.listTools()).tools).toHaveLength(26);
    const { content } = await client.callTool({ name: 'wait_for_events', arguments: { timeoutSec: 0.05 } });
    expect(JSON.parse(content[0].text).timedOut).toBe(true);
    await client.close();
  }
});
