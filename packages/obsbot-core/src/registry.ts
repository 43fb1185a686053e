import { errorCode, Failure, messageOf, quoted } from '@streamcrew/safety';
import { Camera } from './camera.ts';
import { Link } from './link.ts';
import { modelOf } from './models.ts';
import type { Device, Transport } from './transport/transport.ts';

/** An attached device, with its camera or the reason why it could not be identified. */
export type Sighting =
  | { device: Device; camera: Camera }
  | { device: Device; camera?: undefined; error: unknown };

/** Which cameras are attached. The OS is asked every time, and a camera for its serial once per plug-in. */
export class Registry {
  readonly #transport: Transport;
  readonly #stateFolder: string;
  readonly #identified = new Map<string, Promise<Camera>>();

  constructor(transport: Transport, stateFolder: string) {
    this.#transport = transport;
    this.#stateFolder = stateFolder;
  }

  async scan(): Promise<Sighting[]> {
    return Promise.all(await this.#sight());
  }

  /** With no handle, the only camera. One that could not be identified counts too: it may be the one meant. */
  async select(handle: string | undefined): Promise<Camera> {
    const wanted = handle?.trim().toUpperCase();
    const pending = await this.#sight();
    // A silent camera must not hold up the one that was asked for.
    const picks = pending.map(async (sighting) => {
      const { camera } = await sighting;
      if (camera && (wanted === undefined ? pending.length === 1 : camera.handle === wanted)) return camera;
      throw new Error('another camera');
    });
    return Promise.any(picks).catch(async () => {
      throw noSelection(handle, await Promise.all(pending));
    });
  }

  forget({ device }: Camera): void {
    this.#identified.delete(device.id);
  }

  async #sight(): Promise<Promise<Sighting>[]> {
    const devices = await this.#transport.list();
    for (const id of this.#identified.keys()) {
      if (!devices.some((device) => device.id === id)) this.#identified.delete(id);
    }
    return devices.map(async (device) => {
      const identified =
        this.#identified.get(device.id) ??
        Camera.identify(device, new Link(this.#transport, device, this.#stateFolder));
      this.#identified.set(device.id, identified);
      try {
        return { device, camera: await identified };
      } catch (error) {
        this.#identified.delete(device.id);
        return { device, error };
      }
    });
  }
}

function noSelection(handle: string | undefined, sightings: Sighting[]): Failure {
  const handles = sightings.flatMap(({ camera }) => camera?.handle ?? []);
  const failed = sightings.filter((sighting) => sighting.camera === undefined);
  const causes = failed
    .map(
      ({ device, error }) =>
        `An ${modelOf(device).name} is attached, but could not be identified. ${messageOf(error)}`,
    )
    .join(' ');

  if (handles.length === 0) {
    const none = 'No OBSBOT camera is attached. Plug it straight into the computer: some docks hide it.';
    return new Failure(errorCode(failed[0]?.error) ?? 'no_camera', causes || none, { reason: 'unreachable' });
  }
  if (handle !== undefined) {
    // No near miss is suggested: serials of one batch differ by a letter, and that is another camera.
    const message = `Camera ${JSON.stringify(handle)} is not attached. There are: ${quoted(handles)}. ${causes}`;
    return new Failure('not_found', message.trim());
  }
  return new Failure(
    'several_cameras',
    `Several cameras are attached: ${quoted(handles)}. Pass one as camera, or set OBSBOT_CAMERA. ${causes}`.trim(),
  );
}
