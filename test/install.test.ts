import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { SHOW } from './support/collections.ts';
import { startServer } from './support/mcp-client.ts';
import { lacks } from './support/needs.ts';
import { programOf } from './support/obs-state.ts';
import { useObs } from './support/obs-suite.ts';
import { freePort, ROOT, scratchFolder } from './support/system.ts';

// As in a user's shell: without what the running `npm test` has exported.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;

describe.skipIf(lacks('installing the package', 'obs', 'Xvfb', 'git'))(
  'the installed package',
  { timeout: 300_000 },
  () => {
    const rig = useObs({ collection: SHOW });
    const scratch = scratchFolder();
    const clone = join(scratch.path, 'clone');
    afterAll(scratch.remove);
    env.STREAMCREW_HOME = join(scratch.path, 'state');

    beforeAll(async () => {
      const files = (
        await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
      ).split('\0');
      for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
        cpSync(join(ROOT, file), join(clone, file));
      await run(clone, 'git', 'init');
      await run(clone, 'git', 'add', '.');
      await run(
        clone,
        'git',
        '-c',
        'user.name=test',
        '-c',
        'user.email=test@example.com',
        'commit',
        '-m',
        'Copy',
      );
    });

    async function switchSceneFrom(prefix: string, scene: string) {
      const server = await startServer('obs-mcp', {
        command: join(prefix, 'bin/obs-mcp'),
        env: rig.obs.settings,
        sdk: 1,
      });
      onTestFinished(() => server.close());
      await server.act('obs_set_current_scene', { scene_name: scene });
      return programOf(rig.obs.direct);
    }

    /** It loads a native add-on, in a process of its own. */
    const listCameras = (prefix: string) =>
      run(scratch.path, join(prefix, 'bin/streamcrew'), 'call', 'obsbot_devices');

    /** As a new user: an empty home folder, `setup`, and then only what it wrote. */
    async function setUpAndSwitchScene(prefix: string, scene: string) {
      const home = join(scratch.path, 'new user');
      // As installing OBS leaves it, so that the port and the password need no setting.
      mkdirSync(join(home, '.config'), { recursive: true });
      symlinkSync(join(rig.obs.configHome, 'obs-studio'), join(home, '.config/obs-studio'));
      const user = { HOME: home, CHAT_PORT: String(await freePort()) };
      const streamcrew = (words: string[], settings = {}) =>
        promisify(execFile)(join(prefix, 'bin/streamcrew'), words, {
          env: { ...user, PATH: env.PATH, ...settings },
        });
      await streamcrew(['setup', 'cursor', '--yes']);
      expect((await streamcrew(['doctor'])).stdout).toMatch(/^ok +OBS .* on air[^]*^ok +Cursor /m);
      await expect(streamcrew(['doctor'], { OBS_WS_PASSWORD: 'not this one' })).rejects.toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/^PROBLEM +OBS +OBS refused the password/m),
      });

      const entry = JSON.parse(readFileSync(join(home, '.cursor/mcp.json'), 'utf8')).mcpServers.streamcrew;
      expect(entry).toEqual({ command: process.execPath, args: [expect.stringContaining(prefix), 'mcp'] });
      const server = await startServer('streamcrew', {
        ...entry,
        env: { ...user, PATH: '', STREAMCREW_HOME: '' },
        sdk: 1,
      });
      onTestFinished(() => server.close());
      await server.act('obs_set_current_scene', { scene_name: scene });
      return programOf(rig.obs.direct);
    }

    it('installs from a git URL into a path with a space', async () => {
      const prefix = join(scratch.path, 'from git');
      await run(
        scratch.path,
        'npm',
        'install',
        '--global',
        '--prefix',
        prefix,
        `git+${pathToFileURL(clone).href}`,
      );
      expect(await switchSceneFrom(prefix, 'Gaming')).toBe('Gaming');
      expect(await listCameras(prefix)).toContain('"cameras":');
    });

    it('installs from the tarball into a path with a space, with libraries that import and type-check', async () => {
      const prefix = join(scratch.path, 'from tarball');
      // The test above builds a clean copy, so this one packs the build that is there.
      cpSync(join(ROOT, 'dist'), join(clone, 'dist'), { recursive: true });
      const tarball = (await run(clone, 'npm', 'pack', '--silent', '--ignore-scripts')).trim();
      await run(scratch.path, 'npm', 'install', '--global', '--prefix', prefix, join(clone, tarball));
      expect(await switchSceneFrom(prefix, 'Twins')).toBe('Twins');
      expect(await setUpAndSwitchScene(prefix, 'Gaming')).toBe('Gaming');

      for (const name of Object.keys(manifest.bin)) {
        expect(await run(scratch.path, join(prefix, 'bin', name), '--version')).toBe(`${manifest.version}\n`);
      }
      expect(await listCameras(prefix)).toContain('"cameras":');

      const project = join(prefix, 'lib/project');
      mkdirSync(project);
      const program = `import { loadEnvironment, openObs, setProgram } from 'streamcrew/obs';
      export { startBot } from 'streamcrew/bot';
      export { openCameras } from 'streamcrew/camera';
      export { History } from 'streamcrew/chat';

      const obs = openObs(loadEnvironment(${JSON.stringify({ ...rig.obs.settings, STREAMCREW_HOME: project })}));
      const changed: boolean = (await obs.planner.action(setProgram({ name: 'Intro' })).perform()).changed;
      obs.client.close();`;
      writeFileSync(join(project, 'main.mts'), program);
      const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
      await run(
        project,
        join(ROOT, 'node_modules/.bin/tsc'),
        '--strict',
        '--module',
        'nodenext',
        ...types,
        'main.mts',
      );
      await run(project, process.execPath, 'main.mjs');
      expect(await programOf(rig.obs.direct)).toBe('Intro');
    });
  },
);
