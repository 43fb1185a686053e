import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { errorCode, expandHome, Failure, messageOf, type Settings } from '@streamcrew/safety';
import { throwIfCancelled } from '../changes/change.ts';

const KEPT_LOG_CHARACTERS = 20_000;
const RUN_TIMEOUT_MS = 30_000;
/** How ffmpeg exits after a signal that it could catch. */
const EXIT_ON_SIGNAL = 255;

const INSTALL_COMMANDS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install Gyan.FFmpeg',
};

export type Program = 'ffmpeg' | 'ffplay';

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** The end of what it has written to stderr. */
  log(): string;
  /** Its exit code, or null if it was killed. Rejects if it could not be started. */
  ended: Promise<number | null>;
}

export interface Finished {
  exitCode: number | null;
  output: Buffer;
  log: string;
}

/** Starts ffmpeg and ffplay, never through a shell. */
export class Ffmpeg {
  readonly #path: string;

  constructor(settings: Settings) {
    this.#path = expandHome(settings.text('OBSBOT_FFMPEG') ?? 'ffmpeg');
  }

  start(program: Program, args: string[]): Running {
    const beside = join(dirname(this.#path), basename(this.#path).replace('ffmpeg', program));
    const child = spawn(program === 'ffmpeg' ? this.#path : beside, ['-hide_banner', ...args], {
      windowsHide: program === 'ffmpeg',
    });
    let log = '';
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (log = (log + text).slice(-KEPT_LOG_CHARACTERS)));
    // A program that stops reading says why as it ends.
    child.stdin.on('error', () => {});
    const ended = new Promise<number | null>((resolve, reject) => {
      child.on('error', (error) => reject(cannotStart(program, error))).on('close', resolve);
    });
    return { child, ended, log: () => log };
  }

  /** Runs ffmpeg to its end, whatever its exit code. */
  async run(
    args: string[],
    { stdin, signal }: { stdin?: Buffer; signal?: AbortSignal } = {},
  ): Promise<Finished> {
    throwIfCancelled(signal);
    const running = this.start('ffmpeg', args);
    const chunks: Buffer[] = [];
    running.child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
    running.child.stdin.end(stdin);

    const kill = (): boolean => running.child.kill('SIGKILL');
    const timer = setTimeout(kill, RUN_TIMEOUT_MS);
    signal?.addEventListener('abort', kill);
    try {
      const exitCode = await running.ended;
      throwIfCancelled(signal);
      return { exitCode, output: Buffer.concat(chunks), log: running.log() };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', kill);
    }
  }

  /** What ffmpeg writes to stdout. Throws if it fails. */
  async output(args: string[], options: { stdin?: Buffer; signal?: AbortSignal } = {}): Promise<Buffer> {
    const { exitCode, output, log } = await this.run(['-v', 'error', ...args], options);
    if (exitCode !== 0) throw captureFailed(log);
    return output;
  }
}

export function captureFailed(log: string): Failure {
  if (/Device or resource busy|Could not run (graph|filter)/.test(log)) {
    return new Failure(
      'camera_in_use',
      'Another program, or a recording or preview of ours, has the video. Close that program, or end ours (obsbot_capture_list, obsbot_capture_stop). If it is OBS, record there, and switch its WebSocket server on for snapshots.',
    );
  }
  const said =
    log
      .trim()
      .split(/[\r\n]+/)
      .slice(-3)
      .join(' ') || 'no picture came';
  const advice =
    process.platform === 'darwin'
      ? ' Check that your AI app may use the camera, under System Settings > Privacy & Security.'
      : '';
  return new Failure('capture_failed', `ffmpeg failed: ${said}.${advice}`);
}

/** Why a program that has ended did not end well. */
export function troubleOf(running: Running): string | undefined {
  const { exitCode, signalCode } = running.child;
  if (signalCode || exitCode === EXIT_ON_SIGNAL)
    return `The program was ended by ${signalCode ?? 'a signal'}.`;
  return exitCode ? captureFailed(running.log()).message : undefined;
}

function cannotStart(program: Program, error: unknown): Failure {
  const install = INSTALL_COMMANDS[process.platform] ?? 'sudo apt install ffmpeg';
  return new Failure(
    'no_ffmpeg',
    `Cannot start ${program} (${errorCode(error) ?? messageOf(error)}). Install it with "${install}", or set OBSBOT_FFMPEG to the path of ffmpeg.`,
  );
}
