import { Failure } from '@streamcrew/safety';
import { colord, extend, type Plugin } from 'colord';
import names from 'colord/plugins/names';

/** A CSS colour as OBS stores it: 0xAABBGGRR. */
export function toObsColor(css: string): number {
  extend([names as unknown as Plugin]);
  const color = colord(css.trim());
  if (!color.isValid()) {
    throw new Failure(
      'bad_arguments',
      `"${css}" is not a CSS colour, such as "#102040", "rgb(16 32 64)" or "navy".`,
    );
  }
  const { r, g, b, a } = color.toRgb();
  return Buffer.from([r, g, b, Math.round(a * 255)]).readUInt32LE();
}

export function toCssColor(color: number): string {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(color >>> 0);
  return `#${bytes.toString('hex', 0, bytes[3] === 255 ? 3 : 4)}`;
}
