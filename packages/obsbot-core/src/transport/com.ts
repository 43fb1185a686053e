// Just enough of 64-bit COM to call methods by their slot in an object's table.
import type * as Koffi from 'koffi';

const QUERY_INTERFACE = 0;
const RELEASE = 2;

/** A number is a 32-bit integer; the rest are pointers. */
type Argument = number | Buffer | null;

export class ComError extends Error {
  readonly result: number;

  constructor(result: number) {
    super(`HRESULT 0x${(result >>> 0).toString(16)}`);
    this.result = result >>> 0;
  }
}

export function checked(result: number): number {
  if (result < 0) throw new ComError(result);
  return result;
}

/** In memory, the first three groups are little-endian. */
export function guid(text: string): Buffer {
  const groups = text.split('-').map((group) => Buffer.from(group, 'hex'));
  return Buffer.concat(groups.map((group, index) => (index < 3 ? group.reverse() : group)));
}

/** The pointer that `fill` leaves in an out parameter. */
export function pointerFrom(fill: (out: Buffer) => unknown): bigint {
  const out = Buffer.alloc(8);
  fill(out);
  return out.readBigUInt64LE();
}

const prototypes = new Map<string, Koffi.TypeObject>();

/** Owns the references that it hands out, and releases them together. */
export class ComScope {
  readonly #koffi: typeof Koffi;
  readonly #objects: bigint[] = [];

  constructor(koffi: typeof Koffi) {
    this.#koffi = koffi;
  }

  /** Throws if the method fails. */
  call(object: bigint, slot: number, ...args: Argument[]): number {
    const koffi = this.#koffi;
    const types = ['void *', ...args.map((argument) => (typeof argument === 'number' ? 'int32' : 'void *'))];
    const prototype = prototypes.get(types.join()) ?? koffi.proto('int32', types);
    prototypes.set(types.join(), prototype);
    const method: unknown = koffi.decode(koffi.decode(object, 'void *'), slot * 8, 'void *');
    return checked(koffi.call(method, prototype, object, ...args) as number);
  }

  /** The object that `fill` leaves in an out parameter, or 0 if it leaves none. */
  take(fill: (out: Buffer) => unknown): bigint {
    const object = pointerFrom(fill);
    if (object) this.#objects.push(object);
    return object;
  }

  /** Calls a method whose last parameter receives an object. */
  obtain(object: bigint, slot: number, ...args: Argument[]): bigint {
    const obtained = this.take((out) => this.call(object, slot, ...args, out));
    if (!obtained) throw new Error('a method returned no object');
    return obtained;
  }

  as(object: bigint, interfaceId: Buffer): bigint {
    return this.obtain(object, QUERY_INTERFACE, interfaceId);
  }

  release(): void {
    for (const object of this.#objects.splice(0).reverse()) this.call(object, RELEASE);
  }
}
