import { toBlock } from '../protocol/frame.ts';

export interface StoredPreset {
  yaw: number;
  pitch: number;
  magnification: number;
  name: string;
}

/** The three slots, and the cursor by which they are read. */
export class PresetStore {
  readonly slots = new Map<number, StoredPreset>();
  #unread: number[] = [];

  readList(): Buffer {
    return toBlock([this.slots.size, ...this.slots.keys()]);
  }

  rewind(list: Buffer): void {
    if (list.equals(this.readList())) this.#unread = [...this.slots.keys()];
  }

  readEntry(): Buffer {
    const slot = this.#unread.shift() ?? -1;
    const preset = this.slots.get(slot);
    if (!preset) return toBlock([2]);

    const entry = toBlock([0, slot]);
    for (const [index, value] of [preset.pitch, preset.yaw, preset.magnification].entries()) {
      entry.writeInt16LE(Math.round(value * 100), 4 + index * 2);
    }
    entry.write(Buffer.from(preset.name.slice(0, 36)).toString('base64'), 10);
    return entry;
  }
}
