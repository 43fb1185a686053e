import { statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Action, errorCode, Failure, messageOf, unknownName } from '@streamcrew/safety';
import type { Cameras, Outcome, Target } from '../cameras.ts';
import { throwIfCancelled } from '../changes/change.ts';
import { wake } from '../changes/power.ts';
import { type Borrow, checkVideoIsFree } from './borrowing.ts';
import { captureFailed, type Program, type Running, troubleOf } from './ffmpeg.ts';
import { recordingPath } from './recording-path.ts';
import { previewArgs, recordingArgs } from './session-args.ts';
import type { Input, VideoSource } from './video.ts';

const FIRST_FRAME_MS = 25_000;
const GRACE_MS = 5000;
const DEFAULT_DURATION_SEC = 3600;

export interface PreviewOptions extends Pick<Target, 'camera'> {
  source?: VideoSource;
}

export interface RecordOptions extends PreviewOptions {
  durationSec?: number;
  audio?: boolean;
  outputPath?: string;
  /** Returns only once the recording has ended. */
  wait?: boolean;
}

export interface SessionListing {
  id: string;
  kind: 'record' | 'preview';
  pid: number | undefined;
  source: VideoSource;
  outputPath?: string;
  durationSec?: number;
  startedAtIso: string;
  /** Why it ended early. It stays listed until it is stopped. */
  failed?: string;
}

export interface Stopped {
  kind: SessionListing['kind'];
  outputPath?: string;
  bytes?: number;
  /** False if the program failed, or had to be killed. */
  graceful: boolean;
  note?: string;
}

interface Session {
  listing: SessionListing;
  running: Running;
  isFed: boolean;
  hasEnded: boolean;
}

interface Opening {
  input: Input;
  /** The handle of a camera that has to be woken first. */
  sleeper?: string;
}

interface Launch extends Opening {
  about: Pick<SessionListing, 'kind' | 'source' | 'outputPath' | 'durationSec'>;
  program: Program;
  args: string[];
}

/** The recordings and previews of one process. They end with it. */
export class CaptureSessions {
  readonly #cameras: Cameras;
  readonly #borrow: Borrow | undefined;
  readonly #sessions = new Map<string, Session>();
  #lastNumber = 0;

  /** `borrow` tells whether OBS is using a camera. */
  constructor(cameras: Cameras, borrow?: Borrow) {
    this.#borrow = borrow;
    this.#cameras = cameras;
  }

  record(options: RecordOptions = {}, signal?: AbortSignal): Action {
    const { source = 'device', durationSec = DEFAULT_DURATION_SEC, audio = true } = options;
    const prepare = async (): Promise<Launch> => {
      const outputPath = recordingPath(options.outputPath);
      const { input, sleeper } = await this.#open(source, audio, { camera: options.camera, signal });
      return {
        about: { kind: 'record', source, outputPath, durationSec },
        program: 'ffmpeg',
        args: recordingArgs(input, outputPath, durationSec),
        input,
        sleeper,
      };
    };
    return this.#starting(prepare, signal, options.wait);
  }

  preview({ source = 'device', camera }: PreviewOptions = {}, signal?: AbortSignal): Action {
    return this.#starting(async () => {
      const { input, sleeper } = await this.#open(source, false, { camera, signal });
      return {
        about: { kind: 'preview', source },
        program: 'ffplay',
        args: previewArgs(input),
        input,
        sleeper,
      };
    }, signal);
  }

  /** Also tells how a session went that has ended by itself. */
  stop(id: string): Action<Outcome & Stopped> {
    const find = (): Session => {
      const session = this.#sessions.get(id);
      if (!session) throw unknownName('capture session', id, [...this.#sessions.keys()]);
      return session;
    };
    return {
      preview: async () => ({ requests: [], stops: find().listing }),
      perform: async () => ({ ...this.#cameras.outcome(), ...(await this.#end(find())) }),
    };
  }

  list(): Outcome & { sessions: SessionListing[] } {
    const sessions = [...this.#sessions.values()]
      .filter(({ hasEnded, listing }) => !hasEnded || listing.failed)
      .map(({ listing }) => listing);
    return { ...this.#cameras.outcome(), sessions };
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#sessions.values()].map((session) => this.#end(session)));
  }

  async #open(source: VideoSource, audio: boolean, target: Target): Promise<Opening> {
    const cameras = this.#cameras;
    if (source !== 'device') return { input: await (await cameras.video(source)).input({ audio }) };
    return cameras.read(async ({ camera: { device, handle }, status }) => {
      if (this.#borrow) await checkVideoIsFree(this.#borrow, device, target.signal);
      const input = await (await cameras.video(source, device)).input({ audio });
      return { input, sleeper: status?.awake === false ? handle : undefined };
    }, target);
  }

  async #wakeFor({ program, sleeper }: Launch, signal: AbortSignal | undefined): Promise<Outcome['woke']> {
    if (sleeper === undefined) return undefined;
    // The lens stays parked if the program is missing.
    await this.#cameras.ffmpeg.start(program, ['-version']).ended;
    return (await this.#cameras.action(wake(), { camera: sleeper, signal }).perform()).woke;
  }

  #starting(prepare: () => Promise<Launch>, signal: AbortSignal | undefined, wait = false): Action {
    return {
      async preview() {
        const { program, args, about } = await prepare();
        return { requests: [], command: [program, ...args], ...about };
      },
      perform: async () => {
        const launch = await prepare();
        if (launch.about.outputPath) await makeFolderFor(launch.about.outputPath);
        const woke = await this.#wakeFor(launch, signal);
        const session = await this.#start(launch, signal);
        const { id: sessionId, outputPath, durationSec } = session.listing;
        const started = { ...this.#cameras.outcome(), woke, sessionId, outputPath, durationSec };
        if (!wait) return started;
        await whicheverFirst(session.running.ended, signal);
        return { ...started, ...(await this.#end(session)) };
      },
    };
  }

  async #start({ about, program, args, input }: Launch, signal: AbortSignal | undefined): Promise<Session> {
    throwIfCancelled(signal);
    const running = this.#cameras.ffmpeg.start(program, args);
    const { child } = running;
    input.feed?.(child.stdin);

    let hasFrame = false;
    const firstFrame = new Promise<void>((resolve) => {
      // ffmpeg's heartbeat starts with the stream's number, and ffplay's status with a running clock.
      const [stream, sign] = program === 'ffmpeg' ? [child.stdout, /^0,/m] : [child.stderr, /\d M-V/];
      stream.on('data', (text: Buffer | string) => {
        hasFrame ||= sign.test(text.toString());
        if (hasFrame) resolve();
      });
    });
    await whicheverFirst(Promise.race([firstFrame, running.ended]), signal, FIRST_FRAME_MS);
    if (!hasFrame || signal?.aborted) {
      child.kill('SIGKILL');
      throwIfCancelled(signal);
      throw captureFailed(running.log());
    }

    const listing: SessionListing = {
      id: `cap${++this.#lastNumber}`,
      ...about,
      pid: child.pid,
      startedAtIso: new Date().toISOString(),
    };
    const session = { listing, running, isFed: input.feed !== undefined, hasEnded: false };
    void running.ended.then(() => {
      session.hasEnded = true;
      listing.failed = troubleOf(running);
    });
    this.#sessions.set(listing.id, session);
    return session;
  }

  async #end({ listing: { id, kind, outputPath, failed }, running, isFed }: Session): Promise<Stopped> {
    const { child } = running;
    if (kind === 'preview') child.kill();
    else child.stdin.end(isFed ? undefined : 'q');
    const timer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
    const exitCode = await running.ended;
    clearTimeout(timer);
    this.#sessions.delete(id);

    if (outputPath === undefined)
      return { kind, graceful: !failed && child.signalCode !== 'SIGKILL', note: failed };
    const bytes = statSync(outputPath, { throwIfNoEntry: false })?.size;
    if (!bytes)
      throw new Failure(
        'capture_failed',
        `${outputPath} was not written. ${captureFailed(running.log()).message}`,
      );
    const trouble = troubleOf(running);
    const note = trouble && `${trouble} The file may lack its last seconds, or not play if it is that short.`;
    return { kind, outputPath, bytes, graceful: exitCode === 0, note };
  }
}

/** Waits for `work`, but not past a cancellation or a time limit. */
async function whicheverFirst(
  work: Promise<unknown>,
  signal: AbortSignal | undefined,
  limitMs?: number,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const givenUp = new Promise((resolve) => {
    if (signal?.aborted) resolve(undefined);
    signal?.addEventListener('abort', resolve, { once: true });
    if (limitMs !== undefined) timer = setTimeout(resolve, limitMs);
  });
  await Promise.race([work, givenUp]).finally(() => clearTimeout(timer));
}

async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw new Failure(
      'unwritable_file',
      `Cannot make the folder for ${path} (${errorCode(error) ?? messageOf(error)}).`,
    );
  });
}
