const CAMERA_TERMINAL = 1;
const PROCESSING_UNIT = 3;

interface Layout {
  unit: number;
  selector: number;
  /** The width of each value. A wider read comes back with junk on top. */
  bytes: 1 | 2 | 4;
  signed?: boolean;
  /** How many values it holds, if more than one. */
  count?: number;
}

const LAYOUTS = {
  exposureMode: { unit: CAMERA_TERMINAL, selector: 0x02, bytes: 1 },
  exposureTime: { unit: CAMERA_TERMINAL, selector: 0x04, bytes: 4 },
  focus: { unit: CAMERA_TERMINAL, selector: 0x06, bytes: 2 },
  autoFocus: { unit: CAMERA_TERMINAL, selector: 0x08, bytes: 1 },
  zoom: { unit: CAMERA_TERMINAL, selector: 0x0b, bytes: 2 },
  panTilt: { unit: CAMERA_TERMINAL, selector: 0x0d, bytes: 4, signed: true, count: 2 },
  'backlight-compensation': { unit: PROCESSING_UNIT, selector: 0x01, bytes: 2 },
  brightness: { unit: PROCESSING_UNIT, selector: 0x02, bytes: 2, signed: true },
  contrast: { unit: PROCESSING_UNIT, selector: 0x03, bytes: 2 },
  gain: { unit: PROCESSING_UNIT, selector: 0x04, bytes: 2 },
  hue: { unit: PROCESSING_UNIT, selector: 0x06, bytes: 2, signed: true },
  saturation: { unit: PROCESSING_UNIT, selector: 0x07, bytes: 2 },
  sharpness: { unit: PROCESSING_UNIT, selector: 0x08, bytes: 2 },
  whiteBalance: { unit: PROCESSING_UNIT, selector: 0x0a, bytes: 2 },
  autoWhiteBalance: { unit: PROCESSING_UNIT, selector: 0x0b, bytes: 1 },
} satisfies Record<string, Layout>;

export type Control = keyof typeof LAYOUTS;

/** The standard UVC controls that may be used. Their values are in UVC's units on every OS. */
export const CONTROLS: Record<Control, Layout> = LAYOUTS;

export const ARCSECONDS = 3600;

export interface ControlWrite {
  control: Control;
  values: number[];
}

export function control(name: Control, ...values: number[]): ControlWrite {
  return { control: name, values };
}

export function encodeControl({ control: name, values }: ControlWrite): Buffer {
  const { bytes, signed } = CONTROLS[name];
  const data = Buffer.alloc(bytes * values.length);
  for (const [index, value] of values.entries())
    data[signed ? 'writeIntLE' : 'writeUIntLE'](value, index * bytes, bytes);
  return data;
}

export function decodeControl(name: Control, data: Buffer): number[] {
  const { bytes, signed, count = 1 } = CONTROLS[name];
  return Array.from({ length: count }, (_, index) =>
    data[signed ? 'readIntLE' : 'readUIntLE'](index * bytes, bytes),
  );
}
