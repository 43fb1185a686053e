// From plain words, such as `color` and `file`, to the settings of each kind.

import { Failure, isRecord, type JsonObject } from '@streamcrew/safety';
import { checkedPath } from '../checked-path.ts';
import { toObsColor } from '../collection/color.ts';
import { familyOf, plainKind } from '../collection/kinds.ts';
import { labelOf, type Size, type Source } from '../collection/model.ts';
import type { ObsInfo } from '../connection/client.ts';
import type { Content } from './spec.ts';

const TEXT_LINES_PER_CANVAS = 10;

/** The property that picks what a capture source shows, by family. */
const DEVICE_PROPERTIES: Record<string, string> = {
  dshow_input: 'video_device_id',
  'macos-avcapture': 'device',
  av_capture_input: 'device',
  v4l2_input: 'device_id',
  monitor_capture: 'monitor_id',
  window_capture: 'window',
  xcomposite_input: 'capture_window',
};

/** OBS's defaults assume a 1080p canvas, and give text a height of 256 pixels. */
export function startingSettings(kind: string, canvas: Size, platform: string): JsonObject {
  const word = plainKind(kind);
  if (word === 'color' || word === 'browser') return { ...canvas };
  return word === 'text'
    ? { font: fontOf({}, Math.round(canvas.height / TEXT_LINES_PER_CANVAS), platform) }
    : {};
}

export function deviceAdvice({ name, kind, settings }: Source): string | undefined {
  const property = DEVICE_PROPERTIES[familyOf(kind)];
  if (property === undefined || settings[property] !== undefined) return undefined;
  return `"${name}" shows nothing until settings.${property} is set. obs_overview with this source lists the choices.`;
}

export function devicePropertyOf(kind: string): string | undefined {
  return plainKind(kind) === 'microphone' ? 'device_id' : DEVICE_PROPERTIES[familyOf(kind)];
}

export function applyContent(source: Source, content: Content, obs: ObsInfo): void {
  const { color, text, font_size: fontSize, file, url, settings } = content;
  const family = familyOf(source.kind);
  const set = (field: string, byFamily: Record<string, JsonObject>): void => {
    const fields = Object.hasOwn(byFamily, family) ? byFamily[family] : undefined;
    if (!fields)
      throw new Failure(
        'wrong_kind',
        `${field} does not apply to ${labelOf(source)}, whose kind is ${plainKind(source.kind)}.`,
      );
    Object.assign(source.settings, fields);
  };
  const switchOff = (flag: string): JsonObject => (source.settings[flag] ? { [flag]: false } : {});

  if (color !== undefined) {
    const value = toObsColor(color);
    set('color', {
      color_source: { color: value },
      text_ft2_source: { color1: value, color2: value },
      text_gdiplus: { color: value % 2 ** 24, opacity: Math.round(((value >>> 24) * 100) / 255) },
    });
  }
  if (text !== undefined) {
    set('text', {
      text_ft2_source: { text, ...switchOff('from_file') },
      text_gdiplus: { text, ...switchOff('read_from_file') },
    });
  }
  if (fontSize !== undefined) {
    const font = { font: fontOf(source.settings.font, fontSize, obs.platform) };
    set('font_size', { text_ft2_source: font, text_gdiplus: font });
  }
  if (file !== undefined && url !== undefined)
    throw new Failure('bad_arguments', `Give ${labelOf(source)} a file or a url, not both.`);
  if (file !== undefined) {
    const path = checkedPath(file, obs);
    const local = { is_local_file: true, local_file: path };
    set('file', { image_source: { file: path }, ffmpeg_source: local, browser_source: local });
  }
  if (url !== undefined) {
    set('url', {
      ffmpeg_source: { is_local_file: false, input: url },
      browser_source: { url, ...switchOff('is_local_file') },
    });
  }
  if (settings) {
    if (source.type !== 'input') throw new Failure('wrong_kind', `The ${labelOf(source)} has no settings.`);
    source.settings = overlaid(source.settings, settings);
  }
}

/** Merges into nested objects too, where OBS's own overlay would drop a font's face along with its old size. */
export function overlaid(settings: JsonObject, overlay: JsonObject): JsonObject {
  const merged = new Map(Object.entries(settings));
  for (const [key, value] of Object.entries(overlay)) {
    const old = merged.get(key);
    if (Array.isArray(value) && !value.every(isRecord)) {
      throw new Failure(
        'bad_arguments',
        `settings.${key}: OBS keeps only objects in a list, such as [{"value": "a"}].`,
      );
    }
    if (value === null) merged.delete(key);
    else merged.set(key, isRecord(value) ? overlaid(isRecord(old) ? old : {}, value) : value);
  }
  return Object.fromEntries(merged);
}

function fontOf(current: unknown, size: number, platform: string): JsonObject {
  const face = { windows: 'Arial', macos: 'Helvetica' }[platform] ?? 'Sans Serif';
  return { face, ...(isRecord(current) && current), size };
}
