import { AI_MODES, type AiMode, type FieldOfView, FIELDS_OF_VIEW } from './status.ts';

/** A write to the status selector: tag, length, value. It has no checksum and gets no reply. */
export interface Setting {
  setting: Buffer;
}

const Tag = { hdr: 0x01, metering: 0x03, fov: 0x04, autoSleep: 0x0b, mirror: 0x14, ai: 0x16, light: 0x1a };

const of = (tag: number, ...value: number[]): Setting => ({
  setting: Buffer.of(tag, value.length, ...value),
});

export const setting = {
  hdr: (enabled: boolean): Setting => of(Tag.hdr, Number(enabled)),
  faceMetering: (enabled: boolean): Setting => of(Tag.metering, Number(enabled)),
  fov: (fov: FieldOfView): Setting => of(Tag.fov, FIELDS_OF_VIEW.indexOf(fov)),
  autoSleep: (seconds: number): Setting => of(Tag.autoSleep, seconds & 0xff, (seconds >> 8) & 0xff),
  mirror: (enabled: boolean): Setting => of(Tag.mirror, Number(enabled)),
  aiMode: (mode: AiMode): Setting => of(Tag.ai, ...AI_MODES[mode]),
  light: (level: number): Setting => of(Tag.light, level),
};

const upTo = (most: number) => (value: Buffer) => value.length === 1 && value.readUInt8(0) <= most;

/** The values that may be sent, by tag. Among the other tags is one that restarts the camera. */
export const ACCEPTED_SETTINGS: ReadonlyMap<number, (value: Buffer) => boolean> = new Map([
  [Tag.hdr, upTo(1)],
  [Tag.metering, upTo(1)],
  [Tag.fov, upTo(2)],
  [Tag.mirror, upTo(1)],
  [Tag.light, upTo(3)],
  [Tag.autoSleep, (value) => value.length === 2],
  [Tag.ai, (value) => Object.values(AI_MODES).some((bytes) => value.equals(Buffer.from(bytes)))],
]);
