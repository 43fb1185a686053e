// Linux: ioctls on the video node, which uvcvideo answers while another program streams. Layouts are 64-bit.
import { closeSync, constants, openSync } from 'node:fs';
import { getSystemErrorName } from 'node:util';
import { errorCode, type Failure, messageOf } from '@streamcrew/safety';
import type * as Koffi from 'koffi';
import type { Control } from '../protocol/controls.ts';
import { BLOCK_BYTES } from '../protocol/frame.ts';
import { Handles } from './handles.ts';
import { findVideoNodes } from './sysfs.ts';
import {
  type Device,
  lacking,
  noPermission,
  type Range,
  refusedBy,
  type Transport,
  unplugged,
} from './transport.ts';
import { Request } from './uvc.ts';

const UVCIOC_CTRL_QUERY = 0xc0107521;
const VIDIOC_QUERYCTRL = 0xc0445624;
const VIDIOC_G_EXT_CTRLS = 0xc0205647;
const VIDIOC_S_EXT_CTRLS = 0xc0205648;
const EXT_CONTROL_BYTES = 20;
const EXT_VALUE_AT = 12;

/** While a node is open, a replugged camera gets another number, and OBS's source would lose it. */
const IDLE_MS = 500;

const CONTROL_IDS: Record<Control, number[]> = {
  exposureMode: [0x009a0901],
  exposureTime: [0x009a0902],
  focus: [0x009a090a],
  autoFocus: [0x009a090c],
  zoom: [0x009a090d],
  panTilt: [0x009a0908, 0x009a0909],
  'backlight-compensation': [0x0098091c],
  brightness: [0x00980900],
  contrast: [0x00980901],
  gain: [0x00980913],
  hue: [0x00980903],
  saturation: [0x00980902],
  sharpness: [0x0098091b],
  whiteBalance: [0x0098091a],
  autoWhiteBalance: [0x0098090c],
};

/** UVC's exposure modes, in the order of V4L2's menu. */
const EXPOSURE_MENU = [2, 1, 4, 8];

interface OpenNode {
  fd: number;
  unit: number | undefined;
}

export class V4l2Transport implements Transport {
  readonly #koffi: typeof Koffi;
  readonly #call: (fd: number, request: number, argument: Buffer) => number;
  readonly #nodes = new Handles<OpenNode>({
    open: openNode,
    close: ({ fd }) => closeSync(fd),
    idleMs: IDLE_MS,
  });

  constructor(koffi: typeof Koffi) {
    this.#koffi = koffi;
    this.#call = koffi.load('libc.so.6').func('ioctl', 'int', ['int', 'unsigned long', 'void *']);
  }

  async list(): Promise<Device[]> {
    return findVideoNodes();
  }

  read(id: string, selector: number): Promise<Uint8Array> {
    return this.#queryUnit(id, selector, Request.getCurrent, Buffer.alloc(BLOCK_BYTES));
  }

  async write(id: string, selector: number, block: Uint8Array): Promise<void> {
    await this.#queryUnit(id, selector, Request.setCurrent, Buffer.alloc(BLOCK_BYTES, block));
  }

  async getControl(id: string, control: Control): Promise<number[]> {
    const values = await this.#exchangeControls(id, VIDIOC_G_EXT_CTRLS, control, []);
    return control === 'exposureMode' ? values.map((index) => EXPOSURE_MENU[index] ?? 0) : values;
  }

  async setControl(id: string, control: Control, values: number[]): Promise<void> {
    const converted = control === 'exposureMode' ? values.map((mode) => EXPOSURE_MENU.indexOf(mode)) : values;
    await this.#exchangeControls(id, VIDIOC_S_EXT_CTRLS, control, converted);
  }

  controlRanges(id: string, control: Control): Promise<Range[]> {
    return this.#nodes.use(id, ({ fd }) =>
      CONTROL_IDS[control].map((controlId) => {
        const query = Buffer.alloc(68);
        query.writeUInt32LE(controlId, 0);
        this.#ioctl(fd, VIDIOC_QUERYCTRL, query, `${control} control`);
        return { min: query.readInt32LE(40), max: query.readInt32LE(44), step: query.readInt32LE(48) };
      }),
    );
  }

  async close(): Promise<void> {
    this.#nodes.closeAll();
  }

  #queryUnit(id: string, selector: number, request: number, data: Buffer): Promise<Buffer> {
    return this.#nodes.use(id, ({ fd, unit }) => {
      if (unit === undefined) throw lacking('vendor extension unit');
      const query = Buffer.alloc(16);
      query.set([unit, selector, request]);
      query.writeUInt16LE(data.length, 4);
      query.writeBigUInt64LE(this.#koffi.address(data), 8);
      this.#ioctl(fd, UVCIOC_CTRL_QUERY, query, `selector ${selector}`);
      return data;
    });
  }

  /** Pan and tilt go in one call: sent alone, each would take the other's stale value along. */
  #exchangeControls(id: string, request: number, control: Control, values: number[]): Promise<number[]> {
    const ids = CONTROL_IDS[control];
    const items = Buffer.alloc(ids.length * EXT_CONTROL_BYTES);
    for (const [index, controlId] of ids.entries()) {
      items.writeUInt32LE(controlId, index * EXT_CONTROL_BYTES);
      items.writeInt32LE(values[index] ?? 0, index * EXT_CONTROL_BYTES + EXT_VALUE_AT);
    }
    return this.#nodes.use(id, ({ fd }) => {
      const header = Buffer.alloc(32);
      header.writeUInt32LE(ids.length, 4);
      header.writeBigUInt64LE(this.#koffi.address(items), 24);
      this.#ioctl(fd, request, header, `${control} control`);
      return ids.map((_, index) => items.readInt32LE(index * EXT_CONTROL_BYTES + EXT_VALUE_AT));
    });
  }

  #ioctl(fd: number, request: number, argument: Buffer, what: string): void {
    if (this.#call(fd, request, argument) >= 0) return;
    const code = getSystemErrorName(-this.#koffi.errno());
    if (code === 'ENODEV' || code === 'ESHUTDOWN') throw unplugged();
    throw code === 'ENOENT' || code === 'EINVAL' ? lacking(what) : refusedBy(what, code);
  }
}

function openNode(id: string): OpenNode {
  const node = findVideoNodes().find((candidate) => candidate.id === id);
  if (!node) throw unplugged();
  try {
    return { fd: openSync(node.video, constants.O_RDWR | constants.O_NONBLOCK), unit: node.unit };
  } catch (error) {
    throw cannotOpen(node.video, error);
  }
}

function cannotOpen(path: string, error: unknown): Failure {
  const code = errorCode(error);
  if (code === 'ENOENT' || code === 'ENODEV') return unplugged();
  if (code !== 'EACCES' && code !== 'EPERM') return refusedBy(path, messageOf(error));
  return noPermission(`To open ${path}, run "sudo usermod -aG video $USER", then log out and in again.`);
}
