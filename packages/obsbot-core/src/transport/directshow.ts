// Windows: the system's own video driver, through DirectShow.
import type * as Koffi from 'koffi';
import { isObsbot } from '../models.ts';
import type { Control } from '../protocol/controls.ts';
import { BLOCK_BYTES } from '../protocol/frame.ts';
import { checked, ComError, ComScope, guid, pointerFrom } from './com.ts';
import { Direction, Filter, SET_NOT_FOUND } from './directshow-filter.ts';
import { Handles } from './handles.ts';
import {
  type Device,
  lacking,
  noPermission,
  type Range,
  refusedBy,
  type Transport,
  unplugged,
} from './transport.ts';

const DEVICE_ENUMERATOR_CLASS = guid('62BE5D10-60EB-11D0-BD3B-00A0C911CE86');
const DEVICE_ENUMERATOR = guid('29840822-5B84-11D0-BD3B-00A0C911CE86');
const VIDEO_INPUTS = guid('860BB310-5D01-11D0-BD3B-00A0C911CE86');
const BASE_FILTER = guid('56A86895-0AD4-11CE-B03A-0020AF0BA770');
const IN_PROCESS = 1;

const Slot = { createClassEnumerator: 3, next: 3, bindToObject: 8, displayName: 20 };

const ACCESS_DENIED = 0x80070005;
/** No such device, not connected, and file not found. */
const GONE = new Set([0x800701b1, 0x8007048f, 0x80070002]);
/** No such property set, property or interface. */
const ABSENT = new Set([SET_NOT_FOUND, 0x80070490, 0x80004002]);

export class DirectShowTransport implements Transport {
  readonly #koffi: typeof Koffi;
  readonly #createInstance: (...args: unknown[]) => number;
  readonly #free: (memory: bigint) => void;
  /** Kept open: a path outlives a replug, and only a dead filter shows that there was one. */
  readonly #filters = new Handles<Filter>({
    open: (id) => this.#bind(id),
    close: (filter) => filter.release(),
  });

  constructor(koffi: typeof Koffi) {
    const ole32 = koffi.load('ole32.dll');
    this.#koffi = koffi;
    this.#createInstance = ole32.func('CoCreateInstance', 'int32', [
      'void *',
      'void *',
      'uint32',
      'void *',
      'void *',
    ]);
    this.#free = ole32.func('CoTaskMemFree', 'void', ['void *']);
    checked(ole32.func('CoInitializeEx', 'int32', ['void *', 'uint32'])(null, 0) as number);
  }

  async list(): Promise<Device[]> {
    const names = explained('the list of cameras', () =>
      this.#withMonikers((monikers) => [...monikers.keys()]),
    );
    return names.flatMap((name) => {
      const [, vendor, product, port] = /vid_(\w{4})&pid_(\w{4})[^#]*#([^#]+)/i.exec(name) ?? [];
      if (!vendor || !product || !port) return [];
      const ids = { vendorId: Number.parseInt(vendor, 16), productId: Number.parseInt(product, 16) };
      return isObsbot(ids) ? { ...ids, id: name, port, video: name } : [];
    });
  }

  read(id: string, selector: number): Promise<Uint8Array> {
    const block = Buffer.alloc(BLOCK_BYTES);
    return this.#use(id, `selector ${selector}`, (filter) =>
      filter.exchange(selector, Direction.read, block),
    );
  }

  async write(id: string, selector: number, block: Uint8Array): Promise<void> {
    const data = Buffer.from(block);
    await this.#use(id, `selector ${selector}`, (filter) => filter.exchange(selector, Direction.write, data));
  }

  getControl(id: string, control: Control): Promise<number[]> {
    return this.#use(id, `${control} control`, (filter) => filter.get(control));
  }

  setControl(id: string, control: Control, values: number[]): Promise<void> {
    return this.#use(id, `${control} control`, (filter) => filter.set(control, values));
  }

  controlRanges(id: string, control: Control): Promise<Range[]> {
    return this.#use(id, `${control} control`, (filter) => filter.ranges(control));
  }

  async close(): Promise<void> {
    this.#filters.closeAll();
  }

  #use<T>(id: string, what: string, work: (filter: Filter) => T): Promise<T> {
    return this.#filters.use(id, (filter) => explained(what, () => work(filter)));
  }

  #bind(id: string): Filter {
    return explained('access', () =>
      this.#withMonikers((monikers) => {
        const moniker = monikers.get(id);
        if (!moniker) throw unplugged();
        const com = new ComScope(this.#koffi);
        return new Filter(com, com.obtain(moniker, Slot.bindToObject, null, null, BASE_FILTER));
      }),
    );
  }

  /** Lends `work` every video input, by its display name. */
  #withMonikers<T>(work: (monikers: Map<string, bigint>) => T): T {
    const com = new ComScope(this.#koffi);
    try {
      const devices = com.take((out) =>
        checked(this.#createInstance(DEVICE_ENUMERATOR_CLASS, null, IN_PROCESS, DEVICE_ENUMERATOR, out)),
      );
      // With no camera at all there is no enumerator either.
      const inputs = com.take((out) => com.call(devices, Slot.createClassEnumerator, VIDEO_INPUTS, out, 0));
      const next = (): bigint => inputs && com.take((out) => com.call(inputs, Slot.next, 1, out, null));

      const monikers = new Map<string, bigint>();
      for (let moniker = next(); moniker; moniker = next()) {
        const text = pointerFrom((out) => com.call(moniker, Slot.displayName, null, null, out));
        monikers.set(this.#koffi.decode.string16(text), moniker);
        this.#free(text);
      }
      return work(monikers);
    } finally {
      com.release();
    }
  }
}

function explained<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ComError)) throw error;
    if (GONE.has(error.result)) throw unplugged();
    if (ABSENT.has(error.result)) throw lacking(what);
    if (error.result !== ACCESS_DENIED) throw refusedBy(what, error.message);
    throw noPermission('Under Settings > Privacy & security > Camera, let desktop apps access your camera.');
  }
}
