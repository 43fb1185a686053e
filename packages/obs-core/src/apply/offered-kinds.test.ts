import { expect, it } from 'vitest';
import { chooseInputKind } from './offered-kinds.ts';

const OFFERED = {
  windows: [
    'text_gdiplus_v3',
    'text_ft2_source_v2',
    'dshow_input',
    'wasapi_input_capture',
    'monitor_capture',
    'window_capture',
  ],
  macos: [
    'text_ft2_source_v2',
    'av_capture_input_v2',
    'macos-avcapture',
    'coreaudio_input_capture',
    'display_capture',
    'screen_capture',
    'window_capture',
  ],
  linux: [
    'text_ft2_source_v2',
    'v4l2_input',
    'alsa_input_capture',
    'pulse_input_capture',
    'xshm_input',
    'xshm_input_v2',
    'xcomposite_input',
  ],
};

it.each([
  [
    'windows',
    ['text_gdiplus_v3', 'dshow_input', 'wasapi_input_capture', 'monitor_capture', 'window_capture'],
  ],
  [
    'macos',
    ['text_ft2_source_v2', 'macos-avcapture', 'coreaudio_input_capture', 'screen_capture', 'window_capture'],
  ],
  ['linux', ['text_ft2_source_v2', 'v4l2_input', 'pulse_input_capture', 'xshm_input_v2', 'xcomposite_input']],
] as const)('chooses the best kinds on %s', (system, kinds) => {
  const words = ['text', 'camera', 'microphone', 'screen', 'window'];
  expect(words.map((word) => chooseInputKind(word, OFFERED[system]))).toEqual(kinds);
});
