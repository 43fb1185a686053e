// These only list devices, so they need no camera.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../support/mcp-client.ts';
import { ROOT, scratchFolder } from '../support/system.ts';

const childrenOf = (pid: number) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);

function scratch() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

async function start(options: Parameters<typeof startServer>[1] = {}) {
  const server = await startServer('obsbot-mcp', { sdk: 1, ...options });
  onTestFinished(() => server.close());
  return server;
}

describe.skipIf(process.platform !== 'linux')("the driver's process", () => {
  it('starts with the first call, is never the simulator, and ends with the server', async () => {
    const server = await start();
    await server.client.listTools();
    expect(childrenOf(server.pid)).toEqual([]);
    expect(JSON.stringify(await server.call('obsbot_devices'))).not.toContain('simulat');
    const [driver] = childrenOf(server.pid);
    await server.client.close();
    await expect
      .poll(() => existsSync(`/proc/${driver}`) && readFileSync(`/proc/${driver}/cmdline`).length > 0)
      .toBe(false);
  });

  it('can hang or crash without taking the server along', async () => {
    const server = await start({ env: { OBSBOT_DRIVER_TIMEOUT_MS: '3000' } });
    await server.call('obsbot_devices');
    process.kill(childrenOf(server.pid)[0], 'SIGSTOP');
    expect(await server.fail('obsbot_devices')).toMatchObject({ code: 'driver_stuck' });
    await server.call('obsbot_devices');

    await expect.poll(() => childrenOf(server.pid)).toHaveLength(1);
    process.kill(childrenOf(server.pid)[0], 'SIGKILL');
    await expect.poll(() => childrenOf(server.pid)).toEqual([]);
    expect(await server.call('obsbot_devices')).toMatchObject({ ok: true });
  });

  it('is a thread inside a desktop app, which cannot start Node', async () => {
    const preload = join(scratch(), 'electron.cjs');
    writeFileSync(preload, "process.versions.electron = '40.0.0';");
    const server = await start({ env: { NODE_OPTIONS: `--require ${preload}` } });
    expect(await server.call('obsbot_devices')).toMatchObject({ ok: true });
    expect(childrenOf(server.pid)).toEqual([]);
  });

  it.each([
    ['v4l2', 'koffi'],
    ['usb', 'usb@2'],
  ])('names what is missing when %s lacks %s', async (transport, addOn) => {
    const folder = scratch();
    cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
    const server = await start({
      command: process.execPath,
      args: [join(folder, 'dist/bin/obsbot-mcp.cjs')],
      env: { OBSBOT_TRANSPORT: transport },
    });
    expect(await server.fail('obsbot_devices')).toMatchObject({
      code: 'missing_add_on',
      error: expect.stringContaining(`optional package ${addOn}`),
    });
  });

  it('works from streamcrew/camera too, and keeps no program from ending', async () => {
    const program = `import { loadEnvironment, openCameras, setTracking } from 'streamcrew/camera';
      const { ok } = await openCameras(loadEnvironment()).list();
      const { verified } = await openCameras(loadEnvironment(), { simulate: true }).action(setTracking(true)).perform();
      process.stdout.write(JSON.stringify([ok, verified]));`;
    const options = { cwd: ROOT, env: { STREAMCREW_HOME: scratch() } };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--input-type=module', '--eval', program],
      options,
    );
    expect(stdout).toBe('[true,"normal"]');
  });
});
