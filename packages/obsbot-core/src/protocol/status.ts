export const FIELDS_OF_VIEW = ['wide', 'medium', 'narrow'] as const;
export type FieldOfView = (typeof FIELDS_OF_VIEW)[number];

/** The mode byte and the framing byte of each way to track. */
export const AI_MODES = {
  'no-tracking': [0, 0],
  normal: [2, 0],
  'upper-body': [2, 1],
  'close-up': [2, 2],
  headless: [2, 3],
  'lower-body': [2, 4],
  group: [1, 0],
  whiteboard: [4, 0],
  desk: [5, 0],
  hand: [3, 0],
} as const;
export type AiMode = keyof typeof AI_MODES;

const FOLLOWS_A_PERSON = 2;
const RUNNING = 1;

export interface Status {
  awake: boolean;
  hdr: boolean;
  faceAe: boolean;
  faceFocus: boolean;
  /** `unknown` also while the camera switches between modes. */
  aiMode: AiMode | 'unknown';
  trackSpeed: 'standard' | 'sport' | 'unknown';
  fovMode: FieldOfView | 'custom' | 'unknown';
  /** Live, also in the middle of a zoom. */
  zoomPercent: number;
  mirror: boolean;
  /** 0 to 3. */
  light: number;
  /** 0 or less is off. */
  autoSleepSeconds: number;
  /** Of the video, whichever program has it. */
  fps: number;
}

/** Undefined for a block of zeros, which is how a read fails. */
export function decodeStatus(block: Buffer): Status | undefined {
  if (!block.some(Boolean)) return undefined;
  return {
    // The sleep byte has been seen to stay set after a wake, so the run state has a say too.
    awake: block[0x02] === 0 || block[0x09] === RUNNING,
    hdr: block[0x06] === 1,
    faceAe: block[0x07] === 1,
    faceFocus: block[0x0d] === 1,
    aiMode: aiModeOf(block.readUInt8(0x18), block.readUInt8(0x1c)),
    trackSpeed: (['standard', undefined, 'sport'] as const)[block.readUInt8(0x24)] ?? 'unknown',
    fovMode: ([...FIELDS_OF_VIEW, 'custom'] as const)[block.readUInt8(0x11)] ?? 'unknown',
    zoomPercent: block.readUInt16LE(0x04),
    mirror: block[0x13] === 1,
    light: block.readUInt8(0x21),
    autoSleepSeconds: block.readInt16LE(0x0a),
    fps: block.readUInt8(0x1f),
  };
}

function aiModeOf(mode: number, framing: number): Status['aiMode'] {
  const found = (Object.keys(AI_MODES) as AiMode[]).find(
    (name) => AI_MODES[name][0] === mode && (mode !== FOLLOWS_A_PERSON || AI_MODES[name][1] === framing),
  );
  return found ?? 'unknown';
}
