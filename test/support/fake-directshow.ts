// What lies below the Windows transport: ole32 and DirectShow's objects, as real method tables in memory that
// koffi calls through. Behind them is the simulator's firmware.
import * as koffi from 'koffi';
import type { Firmware } from '../../packages/obsbot-core/src/simulator/firmware.ts';

/** GUIDs as they lie in memory. */
const Id = {
  enumeratorClass: '105dbe62eb60d011bd3b00a0c911ce86',
  enumerator: '22088429845bd011bd3b00a0c911ce86',
  videoInputs: '10b30b86015dd011bd3b00a0c911ce86',
  baseFilter: '9568a856d40ace11b03a0020af0ba770',
  topology: 'c04a0d723375d011a5d628db04c10000',
  extensionNode: 'c07a1c9459c5d0118a2b00a0c9255ac1',
  ksControl: '8546f528fd06d211b27a00a0c9223196',
  cameraControl: '7033e1c6ac30d011a18c00a0c9118956',
  amp: '6033e1c6ac30d011a18c00a0c9118956',
  extensionUnit: '91721e9a436883466d9239bc7906ee49',
};

const [OK, NO_MORE] = [0, 1];
const NO_INTERFACE = 0x80004002 | 0;
const BAD_ARGUMENT = 0x80070057 | 0;
const NOT_INITIALIZED = 0x800401f0 | 0;
const ACCESS_DENIED = 0x80070005 | 0;
const NO_PROPERTY = 0x80070490 | 0;
const NO_PROPERTY_SET = 0x80070492 | 0;
const NO_DEVICE = 0x800701b1 | 0;
/** Not the same as the unit's number. */
const EXTENSION_NODE = 3;

/** By property id: its UVC unit, selector and width, and the selector of its automatic mode. */
type Properties = Record<number, [unit: number, selector: number, bytes: number, auto?: number]>;
const CAMERA: Properties = { 0: [1, 13, 8], 1: [1, 13, 8], 3: [1, 11, 2], 4: [1, 4, 4, 2], 6: [1, 6, 2, 8] };
const AMP: Properties = {
  0: [3, 2, 2],
  1: [3, 3, 2],
  2: [3, 6, 2],
  3: [3, 7, 2],
  4: [3, 8, 2],
  7: [3, 10, 2, 11],
  8: [3, 1, 2],
  9: [3, 4, 2],
};

/** A method's parameters after `this`, a letter each: p for a pointer, i for an integer. */
type Method = [parameters: string, run: (...args: any[]) => number];
/** Every slot and parameters that a method below has. */
const SIGNATURES = '0:pp 2: 3:ppi 3:ipp 3:pipip 3:ippppp 4:iii 5:ipp 8:p 8:pppp 9:ip 10:ipp 20:ppp'.split(
  ' ',
);

const memory = (pointer: bigint, length: number) => Buffer.from(koffi.view(pointer, length));
const guidAt = (pointer: bigint) => memory(pointer, 16).toString('hex');
const callback = (types: string[], run: (...args: any[]) => unknown, result = 'int32') =>
  koffi.register(run, koffi.pointer(koffi.proto(result, types)));
const typesOf = (parameters: string) =>
  Array.from(parameters, (letter) => (letter === 'p' ? 'void *' : 'int32'));

export interface FakeDevice {
  name: string;
  firmware?: Firmware;
  isDenied?: boolean;
  /** Its extension node refuses, and only the filter's own IKsControl works. */
  needsFilterControl?: boolean;
}

export class FakeDirectShow {
  devices: FakeDevice[] = [];
  /** Objects and strings that were handed out and not given back. */
  readonly unreleased = new Set<bigint>();
  #isInitialized = false;
  readonly #objects = new Map<bigint, Record<number, Method>>();
  /** Made in advance, because koffi cannot call a callback that was registered inside another. */
  readonly #entries = new Map(
    SIGNATURES.map((signature) => {
      const [slot, parameters] = signature.split(':');
      const run = (self: bigint, ...args: unknown[]) =>
        this.unreleased.has(self) ? this.#objects.get(self)![Number(slot)][1](...args) : BAD_ARGUMENT;
      return [signature, callback(typesOf(`p${parameters}`), run)];
    }),
  );

  readonly #exports: Record<string, bigint> = {
    CoInitializeEx: callback(typesOf('pi'), () => ((this.#isInitialized = true), OK)),
    CoTaskMemFree: callback(typesOf('p'), (pointer) => void this.unreleased.delete(pointer), 'void'),
    CoCreateInstance: callback(typesOf('ppipp'), (classId, outer, context, id, out) => {
      if (!this.#isInitialized) return NOT_INITIALIZED;
      const isRight =
        guidAt(classId) === Id.enumeratorClass && !outer && context === 1 && guidAt(id) === Id.enumerator;
      return isRight
        ? this.#give(out, { 3: ['ppi', (category, list) => this.#enumerate(category, list)] })
        : BAD_ARGUMENT;
    }),
  };

  /** The real koffi, except that it finds ole32.dll here. */
  readonly koffi: any = {
    ...koffi,
    load: (library: string) => ({
      func: (name: string, result: string, types: string[]) => {
        if (library !== 'ole32.dll' || !this.#exports[name]) throw new Error(`No ${name} in ${library}`);
        const prototype = koffi.proto(result, types);
        return (...args: unknown[]) => koffi.call(this.#exports[name], prototype, ...args);
      },
    }),
  };

  /** The slots of methods that the transport has no business with hold null. */
  #give(out: bigint, own: Record<number, Method>) {
    const [object, table] = [
      koffi.address(koffi.alloc('void *', 1)),
      koffi.address(koffi.alloc('void *', 32)),
    ];
    const methods: Record<number, Method> = {
      ...own,
      2: ['', () => (this.unreleased.delete(object) ? 0 : BAD_ARGUMENT)],
    };
    for (const [slot, [parameters]] of Object.entries(methods)) {
      memory(table, 256).writeBigUInt64LE(this.#entries.get(`${slot}:${parameters}`)!, Number(slot) * 8);
    }
    memory(object, 8).writeBigUInt64LE(table);
    memory(out, 8).writeBigUInt64LE(object);
    this.#objects.set(object, methods);
    this.unreleased.add(object);
    return OK;
  }

  #enumerate(category: bigint, out: bigint) {
    if (guidAt(category) !== Id.videoInputs) return BAD_ARGUMENT;
    const left = [...this.devices];
    if (left.length === 0) return NO_MORE;
    const next = (count: number, moniker: bigint) => {
      const device = left.shift();
      return count !== 1 ? BAD_ARGUMENT : device ? this.#give(moniker, this.#moniker(device)) : NO_MORE;
    };
    return this.#give(out, { 3: ['ipp', next] });
  }

  #moniker(device: FakeDevice): Record<number, Method> {
    const bind = (_context: null, _left: null, id: bigint, out: bigint) => {
      if (device.isDenied) return ACCESS_DENIED;
      if (guidAt(id) !== Id.baseFilter) return NO_INTERFACE;
      return this.#give(out, {
        0: ['pp', (wanted, object) => this.#queryFilter(device, guidAt(wanted), object)],
      });
    };
    const displayName = (_context: null, _left: null, out: bigint) => {
      const text = koffi.address(koffi.alloc('uint16', device.name.length + 1));
      memory(text, device.name.length * 2).write(device.name, 'utf16le');
      memory(out, 8).writeBigUInt64LE(text);
      this.unreleased.add(text);
      return OK;
    };
    return { 8: ['pppp', bind], 20: ['ppp', displayName] };
  }

  #queryFilter(device: FakeDevice, id: string, out: bigint) {
    if (id === Id.cameraControl) return this.#give(out, this.#properties(device, CAMERA));
    if (id === Id.amp) return this.#give(out, this.#properties(device, AMP));
    if (id === Id.ksControl)
      return this.#give(out, this.#ksControl(device, device.needsFilterControl === true));
    if (id !== Id.topology) return NO_INTERFACE;
    const createNode = (node: number, wanted: bigint, object: bigint) =>
      node === EXTENSION_NODE && guidAt(wanted) === Id.ksControl
        ? this.#give(object, this.#ksControl(device, !device.needsFilterControl))
        : NO_INTERFACE;
    return this.#give(out, {
      8: ['p', (count) => fill([count], [5])],
      9: [
        'ip',
        (node, type) => (memory(type, 16).fill(node === EXTENSION_NODE ? Id.extensionNode : '11', 'hex'), OK),
      ],
      10: ['ipp', createNode],
    });
  }

  #ksControl(device: FakeDevice, works: boolean): Record<number, Method> {
    const property = (
      pointer: bigint,
      requestLength: number,
      data: bigint,
      length: number,
      returned: bigint,
    ) => {
      if (!this.devices.includes(device)) return NO_DEVICE;
      const request = memory(pointer, 32);
      if (!works || guidAt(pointer) !== Id.extensionUnit || request.readUInt32LE(24) !== EXTENSION_NODE)
        return NO_PROPERTY_SET;
      const [selector, flags] = [request.readUInt32LE(16), request.readUInt32LE(20)];
      if (requestLength !== 32 || length !== 60 || ![0x10000001, 0x10000002].includes(flags))
        return BAD_ARGUMENT;
      const transfer =
        flags & 1 ? { request: 0x81, data: 60 } : { request: 1, data: Buffer.from(memory(data, 60)) };
      device.firmware!.transfer({ ...transfer, unit: 2, selector })!.copy(memory(data, 60));
      return fill([returned], [60]);
    };
    return { 3: ['pipip', property] };
  }

  /** IAMCameraControl and IAMVideoProcAmp have the same methods. */
  #properties(device: FakeDevice, table: Properties): Record<number, Method> {
    const firmware = device.firmware!;
    const raw = (id: number, request: number) => {
      const [unit, selector, data] = table[id];
      return firmware.transfer({ request, unit, selector, data })!;
    };
    const isExposure = (id: number) => table === CAMERA && id === 4;
    const read = (id: number, request: number) => {
      const data = raw(id, request);
      if (data.length === 8) return data.readInt32LE(id * 4) / 3600;
      return isExposure(id) ? Math.round(Math.log2(data.readUInt32LE() / 10_000)) : data.readUInt16LE();
    };
    const flagsOf = (id: number) => {
      const [unit, , , selector] = table[id];
      return selector &&
        firmware.transfer({ request: 0x81, unit, selector, data: 1 })![0] === (isExposure(id) ? 2 : 1)
        ? 1
        : 2;
    };
    /** Like the camera's driver, it keeps the last pan and tilt, so that setting one does not undo the other. */
    const panTilt = Buffer.alloc(8);
    const set = (id: number, value: number, flags: number) => {
      const [unit, selector, bytes, auto] = table[id];
      if (flags !== 2 && !(flags === 1 && auto)) return BAD_ARGUMENT;
      if (auto)
        firmware.transfer({
          request: 1,
          unit,
          selector: auto,
          data: Buffer.of(Number(flags === 1) + Number(isExposure(id))),
        });
      const data = bytes === 8 ? panTilt : Buffer.alloc(bytes);
      if (bytes === 8) data.writeInt32LE(value * 3600, id * 4);
      else data.writeUIntLE(isExposure(id) ? Math.round(2 ** value * 10_000) : value, 0, bytes);
      if (flags === 2) firmware.transfer({ request: 1, unit, selector, data });
      return OK;
    };
    const guarded =
      (run: Method[1]): Method[1] =>
      (id, ...args) =>
        !this.devices.includes(device) ? NO_DEVICE : table[id] ? run(id, ...args) : NO_PROPERTY;
    return {
      3: [
        'ippppp',
        guarded((id, ...outs) =>
          fill(outs, [...[0x82, 0x83, 0x84, 0x87].map((request) => read(id, request)), 3]),
        ),
      ],
      4: ['iii', guarded(set)],
      5: ['ipp', guarded((id, ...outs) => fill(outs, [read(id, 0x81), flagsOf(id)]))],
    };
  }
}

function fill(outs: bigint[], values: number[]) {
  for (const [index, out] of outs.entries()) memory(out, 4).writeInt32LE(values[index]);
  return OK;
}
