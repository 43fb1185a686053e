import { Failure } from '@streamcrew/safety';
import { command } from '../protocol/commands.ts';
import type { Status } from '../protocol/status.ts';
import {
  type Change,
  type Context,
  readBackStatus,
  throwIfCancelled,
  vendorStatus,
  watch,
} from './change.ts';
import { restingPose } from './motion.ts';

const WAKE_MS = 4000;
const LIFT_MS = 3000;

/** Resolves once the lens is up, with the status from then: tracking often comes on with a wake. */
export async function wakeUp(context: Context): Promise<Status> {
  const { camera } = context;
  throwIfCancelled(context.signal);
  await camera.link.send(command.wake());
  // A wake cannot be called back, and a sleep that came before it had ended would be ignored.
  const { awake } = await watch(
    { ...context, signal: undefined },
    () => camera.status(),
    (status) => status.awake,
    WAKE_MS,
  );
  if (!awake) {
    throw new Failure(
      'wake_timeout',
      'The camera did not wake. Lift its lens by hand, or plug it in again.',
      {
        reason: 'wake-timeout',
      },
    );
  }
  await restingPose(context, LIFT_MS);
  return camera.status();
}

/** Has nothing to send of its own, since the camera is woken first. */
export function wake(): Change<{ state: 'run'; aiMode: Status['aiMode'] }> {
  return {
    whenAsleep: 'wake',
    plan(context) {
      const { aiMode } = vendorStatus(context);
      return { writes: [], confirm: async () => ({ state: 'run', aiMode }) };
    },
  };
}

export function sleep(): Change<{ state: 'sleep' }> {
  return {
    whenAsleep: 'proceed',
    interrupts: true,
    plan: (context) => ({
      writes: vendorStatus(context).awake ? [command.sleep()] : [],
      async confirm() {
        await readBackStatus(context, 'awake', false);
        return { state: 'sleep' };
      },
    }),
  };
}
