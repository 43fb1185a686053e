import type { ObsClient } from '@streamcrew/obs-core';
import type { Borrowed, Device, StillOptions } from '@streamcrew/obsbot-core';
import type { Environment } from '@streamcrew/safety';

/** Pictures from the camera's own source in OBS. A scene would be scaled and shifted, and no use for aiming. */
export class ObsPictures {
  readonly #environment: Environment;
  #client: ObsClient | undefined;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  async take({ video }: Device, options: StillOptions): Promise<Borrowed> {
    const name = this.#environment.settings.text('OBSBOT_OBS_SOURCE');
    const wanted = name ? { name } : video && { video };
    if (!wanted) return { whyNot: '' };
    const { connectToObs, screenshotOf } = await import('./obs-screenshots.ts');
    return screenshotOf((this.#client ??= connectToObs(this.#environment)), wanted, options);
  }

  close(): void {
    this.#client?.close();
  }
}
