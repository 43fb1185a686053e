import { type Action, type Environment, errorCode, Failure, messageOf } from '@streamcrew/safety';
import { asleep, type Camera } from './camera.ts';
import { Ffmpeg } from './capture/ffmpeg.ts';
import type { Video, VideoSource } from './capture/video.ts';
import { type Change, type Context, throwIfCancelled } from './changes/change.ts';
import { wakeUp } from './changes/power.ts';
import { modelOf } from './models.ts';
import { command } from './protocol/commands.ts';
import { Registry } from './registry.ts';
import type { Device, Transport } from './transport/transport.ts';

/** Where cameras come from: this computer, or the simulator. */
export interface Backend {
  transport: Transport;
  /** Only the source `device` comes with one. */
  video(source: VideoSource, device?: Device): Video;
}

export interface CameraOptions {
  /** Left out, the setting OBSBOT_SIMULATE decides. */
  simulate?: boolean;
  /** In place of both this computer's cameras and the simulator. */
  backend?: Backend;
}

export interface Target {
  /** A serial. Left out, the setting OBSBOT_CAMERA, or else the only camera. */
  camera?: string;
  signal?: AbortSignal;
}

/** What every result starts with. */
export interface Outcome {
  ok: true;
  simulated?: true;
  /** The camera was found again after a replug. */
  reconnected?: true;
  /** The camera had to be woken first. */
  woke?: true;
}

export interface DeviceListing {
  serial?: string;
  /** Selects a model that has no serial here. */
  camera?: string;
  locationId?: number;
  name: string;
  status: 'available' | 'bound' | 'busy';
  controls?: 'standard only';
  reason?: string;
}

/** Failures after which a second look may find the camera again. */
const WORTH_REOPENING = new Set(['camera_unplugged', 'camera_refused', 'driver_crashed']);

/** Touches no camera and loads no driver yet. End it with `close()`. */
export function openCameras(environment: Environment, options: CameraOptions = {}): Cameras {
  return new Cameras(environment, options);
}

export class Cameras {
  readonly isSimulated: boolean;
  readonly ffmpeg: Ffmpeg;
  readonly #environment: Environment;
  readonly #options: CameraOptions;
  /** The camera that each handle last led to. */
  readonly #used = new Map<string, Camera>();
  #opened: Promise<{ backend: Backend; registry: Registry }> | undefined;

  constructor(environment: Environment, options: CameraOptions) {
    this.#environment = environment;
    this.#options = options;
    this.isSimulated = options.simulate ?? environment.settings.flag('OBSBOT_SIMULATE', false);
    this.ffmpeg = new Ffmpeg(environment.settings);
  }

  async list(): Promise<Outcome & { cameras: DeviceListing[] }> {
    const sightings = await (await this.#open()).registry.scan();
    const cameras = sightings.map((sighting): DeviceListing => {
      const { device, camera } = sighting;
      const name = modelOf(device).name + (this.isSimulated ? ' (simulator)' : '');
      const known = { name, locationId: device.locationId };
      if (!sighting.camera) return { ...known, status: 'busy', reason: messageOf(sighting.error) };

      const { handle, model } = sighting.camera;
      const status = this.#used.get(handle) === camera ? 'bound' : 'available';
      return model.isSupported
        ? { serial: handle, ...known, status }
        : { camera: handle, ...known, status, controls: 'standard only' };
    });
    return { ...this.outcome(), cameras };
  }

  /** Runs a reading, such as `readStatus`. The camera is left asleep if it is. */
  async read<Result extends object>(
    reading: (context: Context) => Promise<Result>,
    target: Target = {},
  ): Promise<Outcome & Result> {
    const { context, outcome } = await this.#reach(target);
    return { ...outcome, ...(await reading(context)) };
  }

  /** A change, such as `recallPreset(1)`, to preview or perform. One camera's changes run one at a time. */
  action<Result extends object>(change: Change<Result>, target: Target = {}): Action<Outcome & Result> {
    return {
      preview: async () => {
        const { context, outcome } = await this.#reach(target);
        const waking = (await mustWake(change, context)) ? [command.wake()] : [];
        const { writes, notes } = await change.plan(context);
        const requests = context.camera.link.describe([...waking, ...writes]);
        return { ...outcome, requests, ...noteOf(notes) };
      },
      perform: async () => {
        const { context, outcome } = await this.#reach(target);
        const { camera } = context;
        throwIfCancelled(target.signal);
        const work = async (signal?: AbortSignal): Promise<Outcome & Result> => ({
          ...outcome,
          ...(await carryOut(change, camera, signal)),
        });
        return change.interrupts
          ? camera.turns.interrupt(work, target.signal)
          : camera.turns.take(work, target.signal);
      },
    };
  }

  /** For when a newer picture has come from elsewhere, so that no aim goes by an older one. */
  forgetPictures(): void {
    for (const camera of this.#used.values()) camera.lastPicture = undefined;
  }

  /** Whether a call that names no camera would get this one. */
  async isDefault({ id }: Device): Promise<boolean> {
    const { registry } = await this.#open();
    const camera = await registry
      .select(this.#environment.settings.text('OBSBOT_CAMERA'))
      .catch(() => undefined);
    return camera?.device.id === id;
  }

  async video(source: VideoSource, device?: Device): Promise<Video> {
    return (await this.#open()).backend.video(source, device);
  }

  outcome(): Outcome {
    return this.isSimulated ? { ok: true, simulated: true } : { ok: true };
  }

  async close(): Promise<void> {
    const opened = await this.#opened?.catch(() => undefined);
    await opened?.backend.transport.close();
  }

  async #reach({ camera: given, signal }: Target): Promise<{ context: Context; outcome: Outcome }> {
    const { registry } = await this.#open();
    const first = await registry.select(given ?? this.#environment.settings.text('OBSBOT_CAMERA'));
    const context = await contextOf(first, signal)
      .catch(async (error: unknown) => {
        if (!WORTH_REOPENING.has(errorCode(error) ?? '')) throw error;
        registry.forget(first);
        return contextOf(await registry.select(given ?? first.handle), signal);
      })
      .catch((error: unknown) => {
        throw new Failure(errorCode(error) ?? 'internal', messageOf(error), { reason: 'unreachable' });
      });

    const { camera } = context;
    const isBack = (this.#used.get(camera.handle) ?? first) !== camera;
    this.#used.set(camera.handle, camera);
    return { context, outcome: { ...this.outcome(), ...(isBack && { reconnected: true }) } };
  }

  #open(): Promise<{ backend: Backend; registry: Registry }> {
    return (this.#opened ??= this.#loadBackend().then((backend) => ({
      backend,
      registry: new Registry(backend.transport, this.#environment.stateFolder),
    })));
  }

  async #loadBackend(): Promise<Backend> {
    const { settings } = this.#environment;
    if (this.#options.backend) return this.#options.backend;
    return this.isSimulated
      ? (await import('./simulator/backend.ts')).simulatorFrom(settings, this.ffmpeg)
      : (await import('./hardware.ts')).hardware(settings, this.ffmpeg);
  }
}

async function carryOut<Result extends object>(
  change: Change<Result>,
  camera: Camera,
  signal: AbortSignal | undefined,
): Promise<Pick<Outcome, 'woke'> & Result> {
  throwIfCancelled(signal);
  // Read again, since the change before this one may have taken seconds.
  let context = await contextOf(camera, signal);
  const woke = await mustWake(change, context);
  if (woke) context = { ...context, status: await wakeUp(context) };

  const plan = await change.plan(context);
  throwIfCancelled(signal);
  if (!plan.sendsItself) await camera.link.send(...plan.writes);
  const result = await plan.confirm();
  return { ...(woke && { woke }), ...result, ...noteOf(plan.notes) };
}

/** Throws if the camera is asleep and the change has no business waking it. */
async function mustWake(change: Change, context: Context): Promise<boolean> {
  if (context.status?.awake !== false || change.whenAsleep === 'proceed') return false;
  if (change.whenAsleep !== 'wake') throw asleep('nothing was changed');
  await change.checkBeforeWaking?.(context);
  return true;
}

async function contextOf(camera: Camera, signal: AbortSignal | undefined): Promise<Context> {
  return {
    camera,
    signal,
    status: camera.model.isSupported ? await camera.status() : undefined,
  };
}

function noteOf(notes: readonly string[] = []): { note?: string } {
  return notes.length > 0 ? { note: notes.join(' ') } : {};
}
