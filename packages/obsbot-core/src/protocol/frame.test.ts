import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assertAllowed } from './allow-list.ts';
import { command, COMMANDS, encodeCommand } from './commands.ts';
import { crc16, decodeFrame, encodeFrame, toBlock } from './frame.ts';
import { QUERIES } from './queries.ts';

const upTo = (max: number) => fc.integer({ min: 0, max });
const bytes = (minLength: number, maxLength: number) =>
  fc.uint8Array({ minLength, maxLength }).map((array) => Buffer.from(array));
const frames = fc.record(
  {
    flags: fc.constantFrom(0x21, 0x25, 0x29),
    sequence: upTo(0xffff),
    sender: upTo(255),
    receiver: upTo(255),
    command: upTo(0xffff),
    payload: bytes(0, 44),
  },
  { noNullPrototype: true },
);

describe('the frame codec', () => {
  it('has the check value of CRC-16/USB', () => {
    expect(crc16(Buffer.from('123456789'))).toBe(0xb4c8);
  });

  it('encodes the documented wake frame', () => {
    expect(encodeCommand(command.wake(), 12).toString('hex')).toBe(
      'aa250c000c0089420a02c2a00400be07'.padEnd(120, '0'),
    );
  });

  it('decodes what it encodes, whatever is left over behind it', async () => {
    await fc.assert(
      fc.property(frames, upTo(255), (frame, leftover) => {
        expect(decodeFrame(encodeFrame(frame).fill(leftover, 16 + frame.payload.length))).toEqual(frame);
      }),
    );
  });

  it('carries the code of a rejection', async () => {
    await fc.assert(
      fc.property(frames, fc.integer({ min: -32_768, max: 32_767 }), (frame, errorCode) => {
        const rejection = { ...frame, flags: 0x89, payload: Buffer.alloc(0), errorCode };
        expect(decodeFrame(encodeFrame(rejection))).toEqual(rejection);
      }),
    );
  });

  it('refuses a frame with any one bit flipped', async () => {
    await fc.assert(
      fc.property(frames, fc.nat(), upTo(7), (frame, place, bit) => {
        const block = encodeFrame(frame);
        block[place % (16 + frame.payload.length)] ^= 1 << bit;
        expect(decodeFrame(block)).toBeUndefined();
      }),
      { numRuns: 2000 },
    );
  });

  it('takes no noise for a frame', async () => {
    await fc.assert(
      fc.property(bytes(0, 70), (noise) => {
        expect(decodeFrame(Buffer.concat([Buffer.of(0xaa), noise]))).toBeUndefined();
      }),
      { numRuns: 1000 },
    );
  });
});

describe('the allow-list', () => {
  const frame = (flags: number, receiver: number, id: number, payload = '') =>
    encodeFrame({
      flags,
      sequence: 1,
      sender: 0x0a,
      receiver,
      command: id,
      payload: Buffer.from(payload, 'hex'),
    });

  it('lets no other command id through, to any module', async () => {
    const known = new Set([...Object.values(COMMANDS), ...Object.values(QUERIES)].map(({ id }) => id));
    const strangers = upTo(0xffff).filter((id) => !known.has(id));
    await fc.assert(
      fc.property(
        fc.constantFrom(0x01, 0x05, 0x21, 0x25),
        upTo(15),
        strangers,
        bytes(0, 8),
        (flags, to, id, payload) => {
          expect(() => assertAllowed(2, frame(flags, to, id, payload.toString('hex')))).toThrow('Not sent');
        },
      ),
      { numRuns: 1000 },
    );
  });

  it.each([
    ['a reboot', 2, frame(0x25, 2, 0xa0c2, '02000000')],
    ['a write id sent as a query', 2, frame(0x01, 4, 0x6444)],
    ['a good command to another module', 2, frame(0x25, 0x0d, 0xa0c2, '00000000')],
    ['a move into privacy sleep', 2, encodeCommand(command.move({ yaw: 0, pitch: 75 }), 1)],
    ['a move to NaN', 2, encodeCommand(command.move({ yaw: NaN, pitch: 0 }), 1)],
    ['a fourth preset', 2, encodeCommand(command.deletePreset(4), 1)],
    ['bytes behind a good frame', 2, encodeCommand(command.wake(), 1).fill(1, 59)],
    ['the microphone switch', 6, toBlock([0x1c, 1, 0])],
    ['a second setting behind a good one', 6, toBlock([0x01, 1, 1, 0x1c, 1, 0])],
    ['a preset list that was not just read', 12, toBlock([1, 0])],
    ['the name selector', 8, toBlock([])],
  ])('refuses %s', (_, selector, block) => {
    expect(() => assertAllowed(selector, block)).toThrow('Not sent');
  });
});
