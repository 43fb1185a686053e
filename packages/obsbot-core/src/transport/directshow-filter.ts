import type { Control } from '../protocol/controls.ts';
import { ARCSECONDS } from '../protocol/controls.ts';
import { ExposureMode } from '../protocol/commands.ts';
import { EXTENSION_GUID } from '../protocol/frame.ts';
import { ComError, type ComScope, guid } from './com.ts';
import { lacking, type Range } from './transport.ts';

const TOPOLOGY = guid('720D4AC0-7533-11D0-A5D6-28DB04C10000');
const EXTENSION_NODE = guid('941C7AC0-C559-11D0-8A2B-00A0C9255AC1');
const KS_CONTROL = guid('28F54685-06FD-11D2-B27A-00A0C9223196');
const CAMERA = guid('C6E13370-30AC-11D0-A18C-00A0C9118956');
const AMP = guid('C6E13360-30AC-11D0-A18C-00A0C9118956');

const Topology = { countNodes: 8, nodeType: 9, createNode: 10 };
const Property = { range: 3, set: 4, get: 5 };
const KS_PROPERTY = 3;
export const Direction = { read: 0x10000001, write: 0x10000002 };
const Flags = { auto: 1, manual: 2 };
export const SET_NOT_FOUND = 0x80070492;

interface Mapping {
  owner: Buffer;
  ids: number[];
  /** This control is the flags of another one: its UVC values for automatic and for manual. */
  flags?: { auto: number; manual: number };
  toUvc?: (value: number) => number;
  fromUvc?: (value: number) => number;
}

const ON_OFF = { auto: 1, manual: 0 };

const MAPPINGS: Record<Control, Mapping> = {
  panTilt: {
    owner: CAMERA,
    ids: [0, 1],
    toUvc: (degrees) => degrees * ARCSECONDS,
    fromUvc: (arcseconds) => Math.round(arcseconds / ARCSECONDS),
  },
  zoom: { owner: CAMERA, ids: [3] },
  exposureTime: {
    owner: CAMERA,
    ids: [4],
    toUvc: (log2Seconds) => Math.max(1, Math.round(2 ** log2Seconds * 10_000)),
    fromUvc: (time) => Math.round(Math.log2(time / 10_000)),
  },
  exposureMode: { owner: CAMERA, ids: [4], flags: ExposureMode },
  focus: { owner: CAMERA, ids: [6] },
  autoFocus: { owner: CAMERA, ids: [6], flags: ON_OFF },
  brightness: { owner: AMP, ids: [0] },
  contrast: { owner: AMP, ids: [1] },
  hue: { owner: AMP, ids: [2] },
  saturation: { owner: AMP, ids: [3] },
  sharpness: { owner: AMP, ids: [4] },
  whiteBalance: { owner: AMP, ids: [7] },
  autoWhiteBalance: { owner: AMP, ids: [7], flags: ON_OFF },
  'backlight-compensation': { owner: AMP, ids: [8] },
  gain: { owner: AMP, ids: [9] },
};

/** One camera's DirectShow filter. It joins no graph, so the video stays with whoever has it. */
export class Filter {
  readonly #com: ComScope;
  readonly #filter: bigint;
  readonly #interfaces = new Map<Buffer, bigint>();
  #node: { index: number; control: bigint } | undefined;

  /** Takes over `com`, which owns `filter`. */
  constructor(com: ComScope, filter: bigint) {
    this.#com = com;
    this.#filter = filter;
  }

  /** Sends `data` to a selector of the extension unit, or fills it from there. */
  exchange(selector: number, direction: number, data: Buffer): Buffer {
    const { index, control } = (this.#node ??= this.#findExtensionNode());
    const request = Buffer.alloc(32);
    request.write(EXTENSION_GUID, 'hex');
    request.writeUInt32LE(selector, 16);
    request.writeUInt32LE(direction, 20);
    request.writeUInt32LE(index, 24);
    const askOf = (object: bigint): number =>
      this.#com.call(object, KS_PROPERTY, request, request.length, data, data.length, Buffer.alloc(4));
    try {
      askOf(control);
    } catch (error) {
      if (!(error instanceof ComError) || error.result !== SET_NOT_FOUND) throw error;
      askOf(this.#interface(KS_CONTROL));
    }
    return data;
  }

  get(control: Control): number[] {
    const { owner, ids, flags, toUvc = Number } = MAPPINGS[control];
    return ids.map((id) => {
      const [value = 0, mode = 0] = this.#ask(this.#interface(owner), Property.get, [id], 2);
      if (!flags) return toUvc(value);
      return mode & Flags.auto ? flags.auto : flags.manual;
    });
  }

  set(control: Control, values: number[]): void {
    const { owner, ids, flags, fromUvc = Number } = MAPPINGS[control];
    const object = this.#interface(owner);
    for (const [index, id] of ids.entries()) {
      const wanted = values[index] ?? 0;
      // Flags cannot be set without a value, so the present one goes along.
      const [value = 0] = flags ? this.#ask(object, Property.get, [id], 2) : [fromUvc(wanted)];
      this.#com.call(object, Property.set, id, value, wanted === flags?.auto ? Flags.auto : Flags.manual);
    }
  }

  ranges(control: Control): Range[] {
    const { owner, ids, toUvc = Number } = MAPPINGS[control];
    return ids.map((id) => {
      const [min = 0, max = 0, step = 1] = this.#ask(this.#interface(owner), Property.range, [id], 5);
      return { min: toUvc(min), max: toUvc(max), step: control === 'exposureTime' ? 1 : toUvc(step) };
    });
  }

  release(): void {
    this.#com.release();
  }

  #findExtensionNode(): { index: number; control: bigint } {
    const topology = this.#interface(TOPOLOGY);
    const [count = 0] = this.#ask(topology, Topology.countNodes, [], 1);
    for (let index = 0; index < count; index += 1) {
      const type = Buffer.alloc(16);
      this.#com.call(topology, Topology.nodeType, index, type);
      if (!type.equals(EXTENSION_NODE)) continue;
      return { index, control: this.#com.obtain(topology, Topology.createNode, index, KS_CONTROL) };
    }
    throw lacking('vendor extension unit');
  }

  #interface(id: Buffer): bigint {
    const object = this.#interfaces.get(id) ?? this.#com.as(this.#filter, id);
    this.#interfaces.set(id, object);
    return object;
  }

  /** Calls a method that ends in `count` out parameters of 32 bits. */
  #ask(object: bigint, slot: number, args: number[], count: number): number[] {
    const outs = Array.from({ length: count }, () => Buffer.alloc(4));
    this.#com.call(object, slot, ...args, ...outs);
    return outs.map((out) => out.readInt32LE());
  }
}
