import { decodeFrame, encodeFrame, Flag, type Frame, toBlock } from '../protocol/frame.ts';
import type { Fault } from './faults.ts';

const SERIAL_QUERY = 0x18c8;
const PRESET_DELETE = 0x3984;
const SERIAL_DELAY_MS = 40;
const LATE_DELAY_MS = 120;
const FLAKY_AFTER_PLUG_IN_MS = 14_000;
const DEAF_AFTER_DELETE_MS = 100;

/** Takes frames and hands out replies, with all the ways in which the real one lets a driver down. */
export class Mailbox {
  readonly #faults: Set<Fault>;
  /** Returns the payload of the reply, if there is to be one. */
  readonly #handle: (frame: Frame) => Buffer | undefined;
  readonly #pluggedAt = performance.now();
  #content = toBlock([]);
  #coming: { block: Buffer; at: number } | undefined;
  #last: { frame: Frame; at: number } | undefined;
  #queries = 0;

  constructor(faults: Set<Fault>, handle: (frame: Frame) => Buffer | undefined) {
    this.#faults = faults;
    this.#handle = handle;
  }

  read(): Buffer {
    if (this.#coming && performance.now() >= this.#coming.at) {
      this.#content = this.#coming.block;
      this.#coming = undefined;
    }
    return this.#content;
  }

  wipe(): void {
    this.#content = toBlock([]);
    this.#coming = undefined;
  }

  write(block: Buffer): void {
    const frame = decodeFrame(block);
    if (!frame || this.#drops(frame)) return;
    const now = performance.now();
    this.#last = { frame, at: now };
    // Until the new reply is due, the previous one stays.
    this.read();

    const payload = this.#handle(frame);
    if (!payload) {
      this.#coming = { block: Buffer.from(block).fill(0, 0, 1), at: now };
      return;
    }
    const delayMs = this.#faults.has('late-reply')
      ? LATE_DELAY_MS
      : frame.command === SERIAL_QUERY
        ? SERIAL_DELAY_MS
        : 0;
    this.#coming = { block: this.#reply(frame, payload), at: now + delayMs };
  }

  #drops({ sequence }: Frame): boolean {
    if (!this.#last) return false;
    const { frame, at } = this.#last;
    const isTooSoon = frame.command === PRESET_DELETE && performance.now() - at < DEAF_AFTER_DELETE_MS;
    return (
      (this.#faults.has('repeated-sequence') && frame.sequence === sequence) ||
      (this.#faults.has('back-to-back') && isTooSoon)
    );
  }

  #reply(question: Frame, payload: Buffer): Buffer {
    const isUnlucky = this.#queries++ % 3 === 0;
    const isOverwritten = isUnlucky && this.#faults.has('second-client');
    const block = encodeFrame({
      flags: Flag.request | Flag.reply | Flag.payload,
      sequence: isOverwritten ? question.sequence ^ 0x4000 : question.sequence,
      sender: question.receiver,
      receiver: question.sender,
      command: question.command,
      payload: isOverwritten ? Buffer.alloc(payload.length, 0x55) : payload,
    });
    // The firmware does not clear what follows the payload.
    block.fill(0xee, 16 + payload.length);
    const isNew = performance.now() - this.#pluggedAt < FLAKY_AFTER_PLUG_IN_MS;
    return isUnlucky && isNew && this.#faults.has('after-plug-in') ? block.fill(0, 0, 1) : block;
  }
}
