import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { OBSWebSocket } from 'obs-websocket-js';
import { eventually, freePort, kill, scratchFolder, spawnTied } from './system.ts';

export interface ObsOptions {
  /** The content of a scene collection file, for what no request can create: groups, stingers, global audio. */
  collection?: object;
  /** Profile values by INI section, over the defaults. */
  profile?: Record<string, Record<string, string | number>>;
  env?: Record<string, string>;
}

/** A real OBS Studio under Xvfb, with a profile of its own. `direct` is an independent client, for checking. */
export class HeadlessObs {
  readonly password = 'obs#pass;word"42';
  readonly direct = new OBSWebSocket();
  readonly #scratch = scratchFolder();
  readonly folder = this.#scratch.path;
  readonly configHome = join(this.folder, 'config');
  readonly recordings = join(this.folder, 'recordings');
  port = 0;
  process: ChildProcess | undefined;
  #xvfb: ChildProcess | undefined;
  #env = {};

  static async start(options: ObsOptions = {}) {
    const obs = new HeadlessObs();
    obs.port = await freePort();
    obs.#writeConfig(options);
    obs.#xvfb = spawnTied('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(obs.#xvfb.stdout!, 'data');
    obs.#env = { DISPLAY: `:${String(display).trim()}`, ...options.env };
    await obs.open();
    return obs;
  }

  get url() {
    return `ws://127.0.0.1:${this.port}`;
  }

  /** The settings that point one of our servers at this OBS. */
  get settings() {
    return { OBS_WS_URL: this.url, OBS_WS_PASSWORD: this.password };
  }

  async open() {
    let hasLoaded = false;
    this.process = spawnTied('obs', ['--multi', '--disable-missing-files-check'], {
      stdio: ['ignore', 'pipe', 'ignore'],
      env: {
        PATH: process.env.PATH,
        HOME: this.folder,
        XDG_CONFIG_HOME: this.configHome,
        XDG_RUNTIME_DIR: this.folder,
        LIBGL_ALWAYS_SOFTWARE: '1',
        // OBS looks for updates when it starts. A proxy that is not there keeps that on this computer.
        all_proxy: `http://127.0.0.1:${await freePort()}`,
        ...this.#env,
      },
    });
    createInterface(this.process.stdout!).on(
      'line',
      (line) => (hasLoaded ||= line.includes('Switched to scene')),
    );
    await eventually('OBS to load', () => hasLoaded);
    await eventually('OBS to listen', () => this.direct.connect(this.url, this.password));
    await eventually(
      'a program scene',
      async () => (await this.direct.call('GetSceneList')).currentProgramSceneName,
    );
  }

  /** SIGINT makes OBS save and quit; the default is a crash. */
  async close(signal?: NodeJS.Signals) {
    await kill(this.process, signal);
    await this.direct.disconnect();
  }

  async dispose() {
    await this.close();
    await kill(this.#xvfb, 'SIGTERM');
    this.#scratch.remove();
  }

  #writeConfig({ collection, profile = {} }: ObsOptions) {
    const write = (file: string, content: string) => {
      const path = join(this.configHome, 'obs-studio', file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    };
    mkdirSync(this.recordings);
    write(
      'global.ini',
      toIni({
        General: { FirstRun: 'true', LastVersion: 486539266, ConfirmOnExit: 'false' },
        Basic: {
          Profile: 'Untitled',
          ProfileDir: 'Untitled',
          SceneCollection: 'Untitled',
          SceneCollectionFile: 'Untitled',
        },
        BasicWindow: { PreviewEnabled: 'false', SysTrayEnabled: 'false' },
        OBSWebSocket: {
          FirstLoad: 'false',
          ServerEnabled: 'true',
          ServerPort: this.port,
          AlertsEnabled: 'false',
          AuthRequired: 'true',
          ServerPassword: this.password,
        },
      }),
    );
    // Rendering is in software: a small canvas at a low frame rate leaves the CPU to the tests.
    const Video = { BaseCX: 640, BaseCY: 360, OutputCX: 640, OutputCY: 360, FPSType: 1, FPSInt: 10 };
    const SimpleOutput = {
      FilePath: this.recordings,
      RecFormat: 'mkv',
      RecQuality: 'Small',
      RecEncoder: 'x264',
      RecRB: 'true',
      VBitrate: 500,
      Preset: 'ultrafast',
    };
    write(
      'basic/profiles/Untitled/basic.ini',
      toIni({
        General: { Name: 'Untitled' },
        ...profile,
        Video: { ...Video, ...profile.Video },
        Output: { Mode: 'Simple', ...profile.Output },
        SimpleOutput: { ...SimpleOutput, ...profile.SimpleOutput },
      }),
    );
    if (collection) write('basic/scenes/Untitled.json', JSON.stringify({ name: 'Untitled', ...collection }));
  }
}

function toIni(sections: Record<string, Record<string, string | number>>) {
  return Object.entries(sections)
    .flatMap(([name, values]) => [
      `[${name}]`,
      ...Object.entries(values).map(([key, value]) => `${key}=${value}`),
    ])
    .join('\n');
}
