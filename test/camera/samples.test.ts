// Bytes that other projects recorded from cameras and from the vendor's software.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assertAllowed } from '../../packages/obsbot-core/src/protocol/allow-list.ts';
import { command, encodeCommand } from '../../packages/obsbot-core/src/protocol/commands.ts';
import { decodeControl, encodeControl } from '../../packages/obsbot-core/src/protocol/controls.ts';
import { decodeFrame, encodeFrame, toBlock } from '../../packages/obsbot-core/src/protocol/frame.ts';
import { decodePresetEntry, decodePresetList } from '../../packages/obsbot-core/src/protocol/presets.ts';
import { encodeQuery, QUERIES } from '../../packages/obsbot-core/src/protocol/queries.ts';
import { setting } from '../../packages/obsbot-core/src/protocol/settings.ts';
import { decodeStatus } from '../../packages/obsbot-core/src/protocol/status.ts';

const folder = process.env.STREAMCREW_SAMPLES_DIR;
const entries: any[] = folder
  ? JSON.parse(readFileSync(join(folder, 'obsbot-frames.json'), 'utf8')).entries
  : [];
const ofKind = (...kinds: string[]) => entries.filter(({ kind }) => kinds.includes(kind));
const bytesOf = ({ hex }: any) => Buffer.from(hex, 'hex');
const blockOf = (entry: any) => toBlock(bytesOf(entry));

/** How the driver builds each request from its meaning. */
const BUILDERS: Record<string, (decoded: any, payload: Buffer) => any> = {
  '0xa0c2': ({ state }) => (state === 'wake' ? command.wake() : command.sleep()),
  '0x0cc4': ({ trackSpeed }) => command.trackSpeed(trackSpeed),
  '0x39c4': ({ slotIndex }) => command.recallPreset(slotIndex + 1),
  '0x2982': ({ modeByte, time100us }) => command.exposure({ isAuto: modeByte === 2, time: time100us }),
  '0x6444': (decoded) => command.move(decoded, decoded.roll),
  // The samples round these floats, so the exact ones come from the payload.
  '0x6484': (_, payload) =>
    command.velocity({ pitch: payload.readFloatLE(4), yaw: 0 - payload.readFloatLE(8) }),
  '0x3e04': ({ slotIndex, pitch, zoom }, payload) =>
    command.storePreset('presetOverwrite', slotIndex + 1, {
      yaw: payload.readFloatLE(4),
      pitch,
      magnification: zoom,
    }),
  '0x3944': ({ slotIndex, yaw, pitch, zoom }) =>
    command.storePreset('presetCreate', slotIndex + 1, { yaw, pitch, magnification: zoom }),
  '0x3602': ({ faceFocus }) => command.faceFocus(faceFocus),
  '0x3a84': ({ slotIndex, name }) => command.renamePreset(slotIndex + 1, name),
  '0x3984': ({ slotIndex }) => command.deletePreset(slotIndex + 1),
  '0x1942': ({ speed, magnificationX100 }) => command.zoom(magnificationX100 / 100, speed),
  '0x30c4': ({ enabled }) => command.gesture('gestureLock', enabled),
  '0x00c3': () => command.recenter(),
};

const NEVER_SENT = [
  'boot-preset',
  'boot-actions',
  'preset-clear-picture',
  'preset-add-tiny3',
  'query-with-payload',
  'go-boot-pose',
  'NEVER-SEND-factory-reset',
];

describe.skipIf(!folder)('published samples (STREAMCREW_SAMPLES_DIR)', () => {
  const sample = (id: string) => entries.find((entry) => entry.id === id);
  const significant = (entry: any) => toBlock(bytesOf(entry).subarray(0, entry.significantBytes));

  it('has no kind of entry that is not tested here', () => {
    const kinds = [
      'request',
      'reply',
      'status',
      'presetEntry',
      'presetList',
      'uvcControl',
      'replyPayload',
      'setting',
    ];
    expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(kinds));
  });

  it.each(ofKind('request', 'reply'))('decodes $id, and encodes it again', (entry) => {
    const { flags, seq, sender, receiver, command: id, payloadHex } = entry.frame;
    const frame = decodeFrame(blockOf(entry))!;
    expect(frame).toEqual({
      flags: Number(flags),
      sequence: seq,
      sender: Number(sender),
      receiver: Number(receiver),
      command: Number(id),
      payload: Buffer.from(payloadHex, 'hex'),
      errorCode: entry.decoded.errorCode,
    });
    expect(encodeFrame(frame)).toEqual(significant(entry));
  });

  it.each(ofKind('request').filter(({ id }) => !NEVER_SENT.includes(id)))(
    'builds $id from its meaning',
    (entry) => {
      const { command: id, seq, payloadHex } = entry.frame;
      const query = Object.values(QUERIES).find((known) => known.id === Number(id));
      const built = query
        ? encodeQuery(query, seq)
        : encodeCommand(BUILDERS[id](entry.decoded, Buffer.from(payloadHex, 'hex')), seq);
      expect(built).toEqual(significant(entry));
      expect(() => assertAllowed(2, built)).not.toThrow();
    },
  );

  it.each(NEVER_SENT)('refuses to send %s', (id) => {
    expect(() => assertAllowed(2, significant(sample(id)))).toThrow('Not sent');
  });

  it('reads the replies', () => {
    const payloadOf = (id: string) => decodeFrame(blockOf(sample(id)))!.payload;
    const { yaw, pitch } = sample('reply-pose').decoded.motor;
    expect(QUERIES.pose.decode(payloadOf('reply-pose'))).toEqual({ yaw, pitch });
    expect(QUERIES.magnification.decode(payloadOf('reply-zoom'))).toBe(
      sample('reply-zoom').decoded.magnification,
    );
    expect(QUERIES.serial.decode(payloadOf('reply-serial'))).toBe(sample('reply-serial').decoded.serial);
    expect(QUERIES.firmware.decode(payloadOf('reply-firmware'))).toBe(
      sample('reply-firmware').decoded.firmware,
    );
    const found = sample('target-found');
    expect(QUERIES.subject.decode(bytesOf(found))).toEqual(
      found.decoded.box.map((edge: number) => expect.closeTo(edge, 4)),
    );
  });

  it.each(ofKind('status'))('reads $id', (entry) => {
    expect({ ...entry.decoded, light: entry.decoded.led }).toMatchObject(decodeStatus(blockOf(entry))!);
  });

  it.each(ofKind('presetEntry'))('reads $id', (entry) => {
    const { end, slotIndex, zoom, ...rest } = entry.decoded;
    expect(decodePresetEntry(blockOf(entry))).toEqual(
      end ? undefined : { ...rest, slot: slotIndex + 1, magnification: zoom },
    );
  });

  it.each(ofKind('presetList'))('reads $id', (entry) => {
    expect(decodePresetList(blockOf(entry))).toEqual(
      entry.decoded.slotIndexes.map((index: number) => index + 1),
    );
  });

  it.each(ofKind('uvcControl'))('reads and writes $id', (entry) => {
    const values = [entry.decoded.panArcsec, entry.decoded.tiltArcsec];
    expect(decodeControl('panTilt', bytesOf(entry))).toEqual(values);
    expect(encodeControl({ control: 'panTilt', values })).toEqual(bytesOf(entry));
  });

  it('builds the short settings', () => {
    const built = [
      setting.aiMode('upper-body'),
      setting.hdr(true),
      setting.fov('medium'),
      setting.faceMetering(true),
    ];
    expect(built.map((write) => write.setting)).toEqual(ofKind('setting').map(bytesOf));
  });
});
