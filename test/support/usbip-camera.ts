// Puts the simulator's firmware on the kernel's virtual USB bus, where uvcvideo takes it for a real camera.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import type { Firmware } from '../../packages/obsbot-core/src/simulator/firmware.ts';

const HUB = '/sys/devices/platform/vhci_hcd.0';
const HEADER_BYTES = 48;
const PAYLOAD_BYTES = 16_384;
const FRAME_MS = 100;
const [SUBMIT, SUBMITTED, UNLINKED] = [1, 3, 4];
const [STALLED, CANCELLED] = [-32, -104];

const bytes = (...parts: string[]) => Buffer.from(parts.join('').replaceAll(' ', ''), 'hex');
const le = (value: number, width: number) =>
  value
    .toString(16)
    .padStart(width * 2, '0')
    .match(/../g)!
    .reverse()
    .join('');
/** A descriptor, with its length in front. */
const descriptor = (...parts: string[]) => le(bytes(...parts).length + 1, 1) + parts.join('');

const INTERVAL = le(333_333, 4);
const LARGEST_FRAME = le(1920 * 1080 * 2, 4);
const UNITS = [
  descriptor('24 02 01 0102 00 00 0000 0000 0000 03 2a1e02'), // camera terminal 1
  descriptor('24 05 03 01 0000 02 5f17 00'), // processing unit 3
  descriptor('24 06 02 91721e9a436883466d9239bc7906ee49 13 01 03 03 ffff07 00'), // extension unit 2
  descriptor('24 03 04 0101 00 02 00'), // output terminal 4
];
const FORMATS = [
  descriptor('24 06 01 01 00 01 00 00 00 00'), // MJPEG
  descriptor(
    '24 07 01 00',
    le(1920, 2),
    le(1080, 2),
    le(1e8, 4),
    le(1e8, 4),
    LARGEST_FRAME,
    INTERVAL,
    '01',
    INTERVAL,
  ),
];
const INTERFACES = [
  descriptor('0b 00 02 0e 03 00 02'),
  descriptor('04 00 00 01 0e 01 00 02'), // video control
  descriptor('24 01 0001', le(13 + bytes(...UNITS).length, 2), le(48e6, 4), '01 01'),
  ...UNITS,
  descriptor('05 84 03 1000 08'),
  descriptor('25 03 1000'),
  descriptor('04 01 00 01 0e 02 00 00'), // video streaming
  descriptor('24 01 01', le(14 + bytes(...FORMATS).length, 2), '81 00 04 00 00 00 01 00'),
  ...FORMATS,
  descriptor('05 81 02 0002 00'),
];
const text = (value: string) => bytes(descriptor('03', Buffer.from(value, 'utf16le').toString('hex')));

/** By wValue: type, then index. */
const DESCRIPTORS: Record<number, Buffer> = {
  0x100: bytes(descriptor('01 0002 ef 02 01 40 6435 f8fe 0904 01 02 00 01')),
  0x200: bytes(descriptor('02', le(9 + bytes(...INTERFACES).length, 2), '02 01 00 80 fa'), ...INTERFACES),
  0x300: bytes(descriptor('03 0904')),
  0x301: text('Remo Tech Co., Ltd.'),
  0x302: text('OBSBOT Tiny 2'),
};
const PROBE = bytes('0000 01 01', INTERVAL, '0000 0000 0000 0000 0000', LARGEST_FRAME, le(PAYLOAD_BYTES, 4));

export class UsbIpCamera {
  readonly firmware: Firmware;
  /** How many of the coming streams send only frames that are cut short. */
  brokenStreams = 0;
  readonly #jpeg: Buffer;
  #socket: Socket | undefined;
  /** The sequence numbers of video requests that wait for a frame. */
  #waiting: number[] = [];
  #payloads: Buffer[] = [];
  #stream: NodeJS.Timeout | undefined;

  constructor(firmware: Firmware, jpeg: Buffer) {
    this.firmware = firmware;
    this.#jpeg = jpeg;
  }

  async plugIn(hubPort: number) {
    const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const kernelEnd = connect({
      port: (server.address() as AddressInfo).port,
      host: '127.0.0.1',
      noDelay: true,
    }).pause();
    const [[socket]] = await Promise.all([once(server, 'connection'), once(kernelEnd, 'connect')]);
    server.close();
    this.#serve(socket);
    await writeFile(`${HUB}/attach`, `${hubPort} ${(kernelEnd as any)._handle.fd} ${0x10002 + hubPort} 3`);
    kernelEnd.destroy();
  }

  unplug() {
    this.#stopVideo();
    this.#waiting = [];
    this.#socket?.destroy();
  }

  #serve(socket: Socket) {
    this.#socket = socket;
    let unread = Buffer.alloc(0);
    socket.on('error', () => {});
    socket.on('data', (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= HEADER_BYTES) {
        const carriesData = unread.readUInt32BE(0) === SUBMIT && unread.readUInt32BE(12) === 0;
        const length = HEADER_BYTES + (carriesData ? unread.readUInt32BE(24) : 0);
        if (unread.length < length) return;
        this.#take(unread.subarray(0, length));
        unread = unread.subarray(length);
      }
    });
  }

  #take(message: Buffer) {
    const sequence = message.readUInt32BE(4);
    const endpoint = message.readUInt32BE(16);
    if (message.readUInt32BE(0) !== SUBMIT) {
      this.#waiting = this.#waiting.filter((waiting) => waiting !== message.readUInt32BE(20));
      this.#send(UNLINKED, sequence, CANCELLED);
    } else if (endpoint === 1) {
      this.#waiting.push(sequence);
      this.#flushVideo();
    } else if (endpoint === 0) {
      const [setup, sent] = [message.subarray(40, HEADER_BYTES), Buffer.from(message.subarray(HEADER_BYTES))];
      const answer = this.#control(setup, sent)?.subarray(0, setup.readUInt16LE(6));
      if (answer) this.#send(SUBMITTED, sequence, 0, answer, answer.length + sent.length);
      else this.#send(SUBMITTED, sequence, STALLED);
    }
  }

  #control(setup: Buffer, sent: Buffer) {
    const [type, request, , selector, interfaceNumber, unit] = setup;
    const isRead = (type & 0x80) !== 0;
    const nothing = Buffer.alloc(0);
    if ((type & 0x60) === 0) {
      if (request === 1) this.#stopVideo();
      if (request === 6) return DESCRIPTORS[setup.readUInt16LE(2)];
      return isRead ? Buffer.alloc(2) : nothing;
    }
    if (interfaceNumber === 1) {
      if (!isRead && selector === 2) this.#startVideo();
      return isRead ? PROBE : nothing;
    }
    if (unit === 0) return Buffer.of(0);
    return this.firmware.transfer({ request, unit, selector, data: isRead ? setup.readUInt16LE(6) : sent });
  }

  #startVideo() {
    this.#stopVideo();
    const frame = this.brokenStreams-- > 0 ? this.#jpeg.subarray(0, this.#jpeg.length >> 1) : this.#jpeg;
    this.firmware.body.startVideo(30);
    this.firmware.body.isStreaming = true;
    let frameBit = 0;
    this.#stream = setInterval(() => {
      if (this.#payloads.length > 0) return;
      frameBit ^= 1;
      for (let at = 0; at < frame.length; at += PAYLOAD_BYTES - 2) {
        const part = frame.subarray(at, at + PAYLOAD_BYTES - 2);
        const endBit = at + part.length === frame.length ? 2 : 0;
        this.#payloads.push(Buffer.concat([Buffer.of(2, 0x80 | endBit | frameBit), part]));
      }
      this.#flushVideo();
    }, FRAME_MS);
  }

  #stopVideo() {
    clearInterval(this.#stream);
    this.#payloads = [];
    this.firmware.body.isStreaming = false;
  }

  #flushVideo() {
    while (this.#waiting.length > 0 && this.#payloads.length > 0) {
      this.#send(SUBMITTED, this.#waiting.shift()!, 0, this.#payloads.shift());
    }
  }

  #send(
    kind: number,
    sequence: number,
    status: number,
    data: Buffer = Buffer.alloc(0),
    length = data.length,
  ) {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32BE(kind, 0);
    header.writeUInt32BE(sequence, 4);
    header.writeInt32BE(status, 20);
    header.writeUInt32BE(length, 24);
    this.#socket?.write(Buffer.concat([header, data]));
  }
}
