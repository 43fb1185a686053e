import type { ObsClient } from '@streamcrew/obs-core';
import type { Borrowed, Cameras, Device, StillOptions } from '@streamcrew/obsbot-core';
import type { Environment } from '@streamcrew/safety';

/** Pictures from the camera's own source in OBS. A scene would be scaled and shifted, and no use for aiming. */
export class ObsPictures {
  readonly #environment: Environment;
  readonly #cameras: Cameras;
  #client: ObsClient | undefined;

  constructor(environment: Environment, cameras: Cameras) {
    this.#cameras = cameras;
    this.#environment = environment;
  }

  async take(device: Device, options: StillOptions): Promise<Borrowed> {
    const name = this.#environment.settings.text('OBSBOT_OBS_SOURCE');
    // The setting speaks for one camera. Another must not be aimed by that one's picture.
    const isNamed = name !== undefined && (await this.#cameras.isDefault(device));
    const wanted = isNamed ? { name } : device.video && { video: device.video };
    if (!wanted) return { whyNot: '' };
    const { newObsClient, screenshotOf } = await import('./obs-screenshots.ts');
    return screenshotOf((this.#client ??= newObsClient(this.#environment)), wanted, options);
  }

  close(): void {
    this.#client?.close();
  }
}
