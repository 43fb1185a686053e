import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { getMcpConfigForManifest, unpackExtension, validateManifest } from '@anthropic-ai/mcpb';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isSecretField } from '../../packages/safety/src/index.ts';
import { chatRig, untilConnected } from '../support/chat-rig.ts';
import { startServer } from '../support/mcp-client.ts';
import { ROOT, scratchFolder } from '../support/system.ts';

describe('the .mcpb bundle', () => {
  const scratch = scratchFolder();
  const folder = join(scratch.path, 'Claude Extensions');
  let manifest: any;
  afterAll(scratch.remove);

  beforeAll(async () => {
    const mcpbPath = join(scratch.path, 'streamcrew.mcpb');
    await promisify(execFile)(process.execPath, ['--import=tsx', 'scripts/bundle.ts', mcpbPath], {
      cwd: ROOT,
    });
    await unpackExtension({ mcpbPath, outputDir: folder, silent: true });
    manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  });

  /** As the desktop app starts it: the form filled in by the official library, and words added to argv. */
  async function startWith(userConfig: Record<string, string | boolean>) {
    const rig = await chatRig();
    const options = { manifest, extensionPath: folder, systemDirs: {}, userConfig, pathSeparator: '/' };
    const { args = [], env } = (await getMcpConfigForManifest(options))!;
    const server = await startServer('streamcrew', {
      command: process.execPath,
      args: [...args, '/app/nodeHost.js', '--type=utility'],
      env: { ...env, ...rig.twitch.endpoints, CHAT_PORT: String(rig.port), PATH: '' },
      sdk: 1,
    });
    onTestFinished(() => server.close());
    return server;
  }

  it('is valid, hides its secrets, and carries the build and the add-on for Windows', () => {
    expect(validateManifest(folder)).toBe(true);
    for (const [key, field] of Object.entries<any>(manifest.user_config))
      expect([key, field.sensitive === true]).toEqual([key, isSecretField(key)]);
    const filesIn = (root: string) =>
      readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' }).filter(
        (name) => !name.endsWith('.d.ts'),
      );
    expect(filesIn(folder)).toEqual(filesIn(ROOT));
    expect(existsSync(join(folder, 'node_modules/@koromix/koffi-win32-x64/win32_x64/koffi.node'))).toBe(true);
  });

  it('serves the tools that it lists with the form left empty, and keeps edits off', async () => {
    const server = await startWith({});
    const { tools } = await server.client.listTools();
    expect(tools.map(({ name }: any) => name)).toEqual(manifest.tools.map(({ name }: any) => name));
    expect((await server.call('get_state')).services).toEqual([]);
    expect((await server.fail('select_messages', { clear: true })).code).toBe('read_only');
  });

  it.runIf(process.platform === 'linux' && process.arch === 'x64')('loads the add-on for the camera', () => {
    const koffi = createRequire(join(folder, 'dist/bin/streamcrew.cjs'))('koffi');
    expect(koffi.load('libc.so.6').func('int getpid()')()).toBe(process.pid);
  });

  it('takes its settings from the form', async () => {
    const server = await startWith({ twitch_channel: 'twitch.tv/streamer', streamcrew_allow_edits: true });
    await untilConnected(server);
    expect(await server.raw('select_messages', { clear: true })).not.toHaveProperty('isError', true);
  });
});
