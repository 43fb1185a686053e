// What every server has to do, whatever it serves.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { renderReference } from '../packages/mcp-kit/src/index.ts';
import { catalogs } from '../scripts/products.ts';
import { binary, type ServerOptions, startServer } from './support/mcp-client.ts';
import { freePort, ROOT, scratchFolder } from './support/system.ts';

const home = scratchFolder();
afterAll(home.remove);
const env = { PATH: process.env.PATH, HOME: home.path, STREAMCREW_HOME: home.path };

describe.each(catalogs)('$name', (catalog) => {
  async function start(options: ServerOptions = {}) {
    const server = await startServer(catalog.name, {
      ...options,
      env: { CHAT_PORT: String(await freePort()) },
    });
    onTestFinished(() => server.close());
    return server;
  }
  const listTools = async (options: ServerOptions) =>
    (await (await start(options)).client.listTools()).tools as any[];

  it('lists the same tools in both protocol eras', async () => {
    const modern = await start({ startsTwice: true });
    expect(modern.client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect((await modern.client.listTools()).tools).toEqual(await listTools({ sdk: 1 }));
  });

  it("passes MCP Inspector's strict check", async () => {
    const settings = ['-e', `STREAMCREW_HOME=${home.path}`, '-e', `CHAT_PORT=${await freePort()}`];
    const args = [
      '--cli',
      process.execPath,
      binary(catalog.name),
      ...settings,
      '--method',
      'tools/list',
      '--strict',
    ];
    const { status, stderr } = spawnSync(join(ROOT, 'node_modules/.bin/mcp-inspector'), args, {
      env,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  it('uses no schema keyword that some client rejects', () => {
    const schemas = JSON.stringify(catalog.tools.map(({ listing }) => listing.inputSchema));
    expect(schemas).not.toMatch(
      /"(\$ref|\$schema|anyOf|oneOf|allOf|const|exclusiveM\w+|prefixItems|propertyNames)"|"type":\[/,
    );
  });

  it('offers no write with --read-only', async () => {
    const server = await start({ args: ['--read-only'] });
    const { tools } = await server.client.listTools();
    expect(tools.length).toBeGreaterThan(0);
    expect(tools.filter((tool: any) => !tool.annotations.readOnlyHint)).toEqual([]);
    const write = catalog.tools.find(({ effect }) => effect !== 'read')!;
    expect(await server.fail(write.listing.name)).toMatchObject({ code: 'read_only' });
  });

  it('offers only the groups that --tools names', async () => {
    const core = catalog.tools.filter((tool) => tool.core).map(({ listing }) => listing.name);
    expect((await listTools({ args: ['--tools', 'core'] })).map(({ name }) => name)).toEqual(core);
    const { group } = catalog.tools[0]!;
    const server = await start({ args: [`--tools=${group}`] });
    const other = catalog.tools.find((tool) => tool.group !== group)!;
    expect(await server.fail(other.listing.name)).toMatchObject({ code: 'not_offered' });
  });

  it('refuses a misspelt flag rather than run without it', () => {
    const { status, stderr } = spawnSync(process.execPath, [binary(catalog.name), '--readonly'], {
      env,
      encoding: 'utf8',
    });
    expect(status).toBe(2);
    expect(stderr).toContain('Did you mean "read-only"?');
  });

  it.each(['end of input', 'SIGTERM'])('exits cleanly on %s', async (cause) => {
    const child = spawn(process.execPath, [binary(catalog.name)], {
      env: { ...env, CHAT_PORT: String(await freePort()) },
    });
    child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    await once(child.stdout, 'data');
    if (cause === 'SIGTERM') child.kill('SIGTERM');
    else child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('has a current reference page (npm run docs)', () => {
    expect(readFileSync(join(ROOT, `docs/${catalog.name}-reference.md`), 'utf8')).toBe(
      renderReference(catalog),
    );
  });
});

it('has 40 core tools or fewer in all, which is what some clients take', () => {
  expect(catalogs.flatMap(({ tools }) => tools.filter((tool) => tool.core)).length).toBeLessThanOrEqual(40);
});
