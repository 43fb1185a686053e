import { clamp } from '@streamcrew/safety';
import type { Control, ControlWrite } from '../protocol/controls.ts';
import type { Range } from '../transport/transport.ts';
import { type Context, type Plan, readBack } from './change.ts';

/** The nearest value that a control can hold. */
export function nearest(value: number, { min, max, step }: Range): number {
  const stride = Math.max(step, 1);
  return min + clamp(Math.round((value - min) / stride), 0, Math.floor((max - min) / stride)) * stride;
}

/** The device's value for a level from 0 to 100. */
export async function valueAt({ camera }: Context, control: Control, level: number): Promise<number> {
  const range = await camera.range(control);
  return nearest(range.min + ((range.max - range.min) * level) / 100, range);
}

export function levelOf(value: number, { min, max }: Range): number {
  return Math.round(((value - min) / (max - min)) * 100);
}

/** Writes standard controls in order, and reads each one back. */
export function planControls<Result>(context: Context, writes: ControlWrite[], result: Result): Plan<Result> {
  return {
    writes,
    async confirm() {
      for (const { control, values } of writes) {
        await readBack<number | undefined>(
          context,
          control,
          () => context.camera.control(control),
          values[0],
        );
      }
      return result;
    },
  };
}
