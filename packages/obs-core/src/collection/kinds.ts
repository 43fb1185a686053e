/** Plain words for input kinds, each with OBS's ids on Windows, macOS and Linux, best first and without `_v2`. */
export const PLAIN_KINDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    color: ['color_source'],
    text: ['text_gdiplus', 'text_ft2_source'],
    image: ['image_source'],
    media: ['ffmpeg_source'],
    browser: ['browser_source'],
    camera: ['dshow_input', 'macos-avcapture', 'av_capture_input', 'v4l2_input'],
    microphone: [
      'wasapi_input_capture',
      'coreaudio_input_capture',
      'pulse_input_capture',
      'alsa_input_capture',
    ],
    screen: [
      'monitor_capture',
      'screen_capture',
      'display_capture',
      'xshm_input',
      'pipewire-screen-capture-source',
      'pipewire-desktop-capture-source',
    ],
    window: [
      'window_capture',
      'xcomposite_input',
      'pipewire-window-capture-source',
      'pipewire-screen-capture-source',
    ],
  }),
);

/** `color_source_v3` is of the family `color_source`. */
export function familyOf(kind: string): string {
  return kind.replace(/_v\d+$/, '');
}

const WORD_BY_FAMILY = new Map(
  [...PLAIN_KINDS].toReversed().flatMap(([word, families]) => families.map((family) => [family, word])),
);

/** The plain word for a kind, or its id if there is none. */
export function plainKind(kind: string): string {
  return WORD_BY_FAMILY.get(familyOf(kind)) ?? kind;
}

export function isSoundOnly(kind: string): boolean {
  return /(in|out)put_capture|audio_capture|^audio_line/.test(kind);
}

export function isAlwaysSilent(kind: string): boolean {
  return ['color', 'text', 'image', 'scene', 'group'].includes(plainKind(kind));
}

export function isAudioFilter(kind: string): boolean {
  return /^(noise_suppress|noise_gate|compressor|upward_compressor|limiter|expander|gain|invert_polarity|basic_eq|vst)_filter/.test(
    kind,
  );
}
