import { type Control, CONTROLS, decodeControl, encodeControl } from '../protocol/controls.ts';
import { BLOCK_BYTES, EXTENSION_UNIT } from '../protocol/frame.ts';
import { type Device, type Range, refusedBy, type Transport } from './transport.ts';

export const Request = {
  setCurrent: 0x01,
  getCurrent: 0x81,
  getMin: 0x82,
  getMax: 0x83,
  getStep: 0x84,
} as const;

/** A UVC class request. `data` is what to send, or how many bytes to read. */
export interface Transfer {
  request: number;
  unit: number;
  selector: number;
  data: Buffer | number;
}

/** A transport that makes the USB requests itself, with no video driver in between. */
export abstract class UvcTransport implements Transport {
  abstract list(): Promise<Device[]>;
  abstract close(): Promise<void>;
  protected abstract transfer(id: string, transfer: Transfer): Promise<Buffer>;

  read(id: string, selector: number): Promise<Uint8Array> {
    return this.#get(id, { request: Request.getCurrent, unit: EXTENSION_UNIT, selector, data: BLOCK_BYTES });
  }

  async write(id: string, selector: number, block: Uint8Array): Promise<void> {
    const data = Buffer.from(block);
    await this.transfer(id, { request: Request.setCurrent, unit: EXTENSION_UNIT, selector, data });
  }

  getControl(id: string, control: Control): Promise<number[]> {
    return this.#getValues(id, control, Request.getCurrent);
  }

  async setControl(id: string, control: Control, values: number[]): Promise<void> {
    const { unit, selector } = CONTROLS[control];
    const data = encodeControl({ control, values });
    await this.transfer(id, { request: Request.setCurrent, unit, selector, data });
  }

  async controlRanges(id: string, control: Control): Promise<Range[]> {
    const mins = await this.#getValues(id, control, Request.getMin);
    const maxes = await this.#getValues(id, control, Request.getMax);
    const steps = await this.#getValues(id, control, Request.getStep);
    return mins.map((min, index) => ({ min, max: maxes[index] ?? min, step: steps[index] ?? 1 }));
  }

  async #getValues(id: string, control: Control, request: number): Promise<number[]> {
    const { unit, selector, bytes, count = 1 } = CONTROLS[control];
    return decodeControl(control, await this.#get(id, { request, unit, selector, data: bytes * count }));
  }

  async #get(id: string, transfer: Transfer & { data: number }): Promise<Buffer> {
    const answer = await this.transfer(id, transfer);
    if (answer.length === transfer.data) return answer;
    throw refusedBy(placeOf(transfer), `${answer.length} bytes came in place of ${transfer.data}`);
  }
}

export function placeOf({ unit, selector }: Transfer): string {
  return `unit ${unit}, selector ${selector}`;
}
