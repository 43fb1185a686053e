import { existsSync, watchFile } from 'node:fs';
import { Failure, type Settings, unknownName } from '@streamcrew/safety';
import type { Backend } from '../cameras.ts';
import type { Ffmpeg } from '../capture/ffmpeg.ts';
import type { Video, VideoSource } from '../capture/video.ts';
import { PRESET_SLOTS } from '../protocol/presets.ts';
import { type Device, refusedBy, unplugged } from '../transport/transport.ts';
import { placeOf, type Transfer, UvcTransport } from '../transport/uvc.ts';
import { type Fault, FAULTS } from './faults.ts';
import { Firmware } from './firmware.ts';
import { SimulatedVideo } from './video.ts';

const TINY_2 = 0xfef8;
const UNPLUG_CHECK_MS = 100;

/** Simulated cameras on a bus of their own, which lives and ends with this process. */
export class Simulator extends UvcTransport implements Backend {
  readonly transport = this;
  readonly #ffmpeg: Ffmpeg;
  readonly #attached = new Map<string, { device: Device; firmware: Firmware }>();
  #plugIns = 0;

  constructor(ffmpeg: Ffmpeg) {
    super();
    this.#ffmpeg = ffmpeg;
  }

  /** Returns the function that unplugs it. */
  plugIn(firmware: Firmware, productId = TINY_2): () => void {
    const id = `simulator-${process.pid}-${++this.#plugIns}`;
    this.#attached.set(id, { device: { id, port: id, vendorId: 0x3564, productId }, firmware });
    return () => this.#attached.delete(id);
  }

  async list(): Promise<Device[]> {
    return [...this.#attached.values()].map(({ device }) => device);
  }

  async close(): Promise<void> {
    this.#attached.clear();
  }

  video(source: VideoSource, device?: Device): Video {
    if (!device) throw new Failure('no_source', `The simulator has no ${source} source, only "device".`);
    return new SimulatedVideo(this.#ffmpeg, this.#firmwareOf(device.id).body);
  }

  protected async transfer(id: string, transfer: Transfer): Promise<Buffer> {
    const answer = this.#firmwareOf(id).transfer(transfer);
    if (!answer) throw refusedBy(placeOf(transfer), 'stall');
    return answer;
  }

  #firmwareOf(id: string): Firmware {
    const attached = this.#attached.get(id);
    if (!attached) throw unplugged();
    return attached.firmware;
  }
}

export function simulatorFrom(settings: Settings, ffmpeg: Ffmpeg): Simulator {
  const count = settings.integer('OBSBOT_SIMULATOR_CAMERAS', 1, { min: 0, max: 9 });
  const faults = (settings.text('OBSBOT_SIMULATOR_FAULTS') ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(toFault);
  const simulator = new Simulator(ffmpeg);
  const presets = settings.text('OBSBOT_SIMULATOR_PRESETS')?.split(',').slice(0, PRESET_SLOTS) ?? [];
  const cameras = Array.from({ length: count }, (_, place) => {
    const firmware = new Firmware(`SIMULATOR0000${place + 1}`, faults);
    for (const [slot, name] of presets.entries())
      firmware.presets.slots.set(slot, {
        name: name.trim(),
        yaw: 10 * (slot + 1),
        pitch: 0,
        magnification: 1,
      });
    return firmware;
  });

  const unplugFile = settings.text('OBSBOT_SIMULATOR_UNPLUG_FILE');
  const unplugs: (() => void)[] = [];
  const followFile = (): void => {
    if (unplugFile && existsSync(unplugFile)) for (const unplug of unplugs.splice(0)) unplug();
    else if (unplugs.length === 0) unplugs.push(...cameras.map((camera) => simulator.plugIn(camera)));
  };
  followFile();
  if (unplugFile) watchFile(unplugFile, { interval: UNPLUG_CHECK_MS, persistent: false }, followFile);
  return simulator;
}

function toFault(name: string): Fault {
  const fault = FAULTS.find((known) => known === name.toLowerCase());
  if (!fault) throw unknownName('OBSBOT_SIMULATOR_FAULTS entry', name, FAULTS);
  return fault;
}
