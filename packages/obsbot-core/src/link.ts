import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, withLock } from '@streamcrew/safety';
import { hex } from './numbers.ts';
import { assertAllowed } from './protocol/allow-list.ts';
import { type Command, command, COMMANDS, encodeCommand } from './protocol/commands.ts';
import { type Control, CONTROLS, type ControlWrite, encodeControl } from './protocol/controls.ts';
import { decodeFrame, EXTENSION_UNIT, Flag, type Frame, Selector, toBlock } from './protocol/frame.ts';
import { decodePresetEntry, decodePresetList, type Preset } from './protocol/presets.ts';
import { encodeQuery, type Query } from './protocol/queries.ts';
import type { Setting } from './protocol/settings.ts';
import type { Device, Range, Transport } from './transport/transport.ts';

const FRAME_GAP_MS = 20;
const MAILBOX_POLL_MS = 30;
/** How long each try of a query waits. After plug-in, the mailbox has been seen dead for 3.2 s. */
const QUERY_TRIES_MS = [250, 500, 1000, 1000, 1000, 1000];
const LOCK_WAIT_MS = 10_000;

export interface RawWrite {
  selector: number;
  block: Buffer;
}

export type Write = Command | Setting | ControlWrite | RawWrite;

/** A write as a dry run shows it. */
export interface Request {
  unit: number;
  selector: number;
  hex: string;
}

export interface Exchange {
  sent: Buffer;
  received: Buffer;
  reply: Frame;
}

/**
 * The only way to one camera. Its mailbox is shared by every program, and even a read can wipe it, so each
 * exchange takes a lock that all our processes respect.
 */
export class Link {
  readonly #transport: Transport;
  readonly #id: string;
  readonly #lockPath: string;
  /** Some firmware drops a frame whose number it has just seen, perhaps from another process. */
  #sequence = randomInt(0x10000);
  #lastFrameAt = -Infinity;
  #presetList: Buffer | undefined;

  constructor(transport: Transport, device: Device, stateFolder: string) {
    this.#transport = transport;
    this.#id = device.id;
    this.#lockPath = join(stateFolder, 'locks', `camera-${encodeURIComponent(device.port)}`);
  }

  /** What `send` would put on the wire next. */
  describe(writes: readonly Write[]): Request[] {
    let sequence = this.#sequence;
    return writes.map((write) => {
      if ('control' in write) {
        const { unit, selector } = CONTROLS[write.control];
        return { unit, selector, hex: encodeControl(write).toString('hex') };
      }
      const { selector, block } = toRaw(write, () => ++sequence & 0xffff);
      assertAllowed(selector, block, this.#presetList);
      return { unit: EXTENSION_UNIT, selector, hex: block.toString('hex') };
    });
  }

  /**
   * The camera acknowledges nothing, so only a read can show that this worked. Nothing is sent twice.
   * Returns when the last frame left, on the clock of `performance.now()`.
   */
  async send(...writes: Write[]): Promise<number> {
    for (const write of writes) {
      await this.#alone(async () => {
        if ('control' in write) return this.#transport.setControl(this.#id, write.control, write.values);
        await this.#write(toRaw(write, () => this.#nextSequence()));
        return 'command' in write ? sleep(COMMANDS[write.command].deafMs ?? FRAME_GAP_MS) : undefined;
      });
    }
    return this.#lastFrameAt;
  }

  /** Waits for no lock: at worst it costs another program one reply. */
  async stopGimbal(): Promise<void> {
    await this.#write(toRaw(command.stop(), () => this.#nextSequence()));
  }

  /** While this is on, the gimbal is stopped even if this process is killed. */
  async stopOnDeath(isOn: boolean): Promise<void> {
    const block = isOn ? encodeCommand(command.stop(), this.#nextSequence()) : undefined;
    await this.#transport.writeOnDeath?.(this.#id, block);
  }

  async query<Answer>(query: Query<Answer>): Promise<Answer> {
    const { payload, errorCode } = (await this.exchange(query)).reply;
    if (errorCode === undefined && payload.length >= query.bytes) return query.decode(payload);
    const how = errorCode === undefined ? `with only ${payload.length} bytes` : `with error ${errorCode}`;
    throw new Failure('camera_refused', `The camera answered query ${hex(query.id, 4)} ${how}.`);
  }

  /** Asks again, under a new number, until the camera's own answer to this very question is in the mailbox. */
  async exchange(query: Query<unknown>): Promise<Exchange> {
    for (const waitMs of QUERY_TRIES_MS) {
      const exchange = await this.#alone(() => this.#tryQuery(query, waitMs));
      if (exchange) return exchange;
    }
    throw new Failure(
      'camera_silent',
      `The camera did not answer query ${hex(query.id, 4)}. It can be slow for 15 s after plug-in; otherwise close OBSBOT Center and other control programs.`,
    );
  }

  read(selector: number): Promise<Buffer> {
    return this.#alone(() => this.#read(selector));
  }

  /** One pass over the presets. Undefined if the camera contradicts itself. */
  readPresets(): Promise<Preset[] | undefined> {
    return this.#alone(async () => {
      const list = await this.#read(Selector.presetList);
      const slots = decodePresetList(list);
      if (!slots) return undefined;
      if (slots.length > 0) await this.#write({ selector: Selector.presetList, block: list });

      const presets: Preset[] = [];
      for (const unseen = new Set(slots); unseen.size > 0;) {
        const preset = decodePresetEntry(await this.#read(Selector.presetEntry));
        if (!preset || !unseen.delete(preset.slot)) return undefined;
        presets.push(preset);
      }
      return presets;
    });
  }

  getControl(control: Control): Promise<number[]> {
    return this.#alone(() => this.#transport.getControl(this.#id, control));
  }

  controlRanges(control: Control): Promise<Range[]> {
    return this.#alone(() => this.#transport.controlRanges(this.#id, control));
  }

  async #tryQuery(query: Query<unknown>, waitMs: number): Promise<Exchange | undefined> {
    const sequence = this.#nextSequence();
    const sent = encodeQuery(query, sequence);
    await this.#write({ selector: Selector.mailbox, block: sent });
    const deadline = performance.now() + waitMs;
    for (;;) {
      const isLastLook = performance.now() >= deadline;
      const received = await this.#read(Selector.mailbox);
      const reply = decodeFrame(received);
      if (reply && reply.flags & Flag.reply && reply.sequence === sequence && reply.command === query.id) {
        return { sent, received, reply };
      }
      if (isLastLook) return undefined;
      await sleep(MAILBOX_POLL_MS);
    }
  }

  async #read(selector: number): Promise<Buffer> {
    const block = Buffer.from(await this.#transport.read(this.#id, selector));
    if (selector === Selector.presetList) this.#presetList = block;
    return block;
  }

  async #write({ selector, block }: RawWrite): Promise<void> {
    assertAllowed(selector, block, this.#presetList);
    if (selector === Selector.mailbox) {
      const tooEarlyMs = this.#lastFrameAt + FRAME_GAP_MS - performance.now();
      if (tooEarlyMs > 0) await sleep(tooEarlyMs);
      this.#lastFrameAt = performance.now();
    }
    await this.#transport.write(this.#id, selector, block);
  }

  #nextSequence(): number {
    return ++this.#sequence & 0xffff;
  }

  #alone<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.#lockPath, work, LOCK_WAIT_MS);
  }
}

function toRaw(write: Command | Setting | RawWrite, nextSequence: () => number): RawWrite {
  if ('command' in write) return { selector: Selector.mailbox, block: encodeCommand(write, nextSequence()) };
  return 'setting' in write ? { selector: Selector.status, block: toBlock(write.setting) } : write;
}
