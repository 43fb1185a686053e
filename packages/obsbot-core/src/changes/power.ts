import { Failure } from '@streamcrew/safety';
import { command } from '../protocol/commands.ts';
import type { Status } from '../protocol/status.ts';
import { type Change, type Context, readBackStatus, vendorStatus, watch } from './change.ts';
import { restingPose } from './motion.ts';

const WAKE_MS = 4000;
const LIFT_MS = 3000;

/** Resolves once the lens is up, with the status from then: tracking often comes on with a wake. */
export async function wakeUp(context: Context): Promise<Status> {
  const { camera } = context;
  await camera.link.send(command.wake());
  const { awake } = await watch(
    context,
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

/** Has nothing to send of its own, since every change wakes the camera first. */
export function wake(): Change<{ state: 'run'; aiMode: Status['aiMode'] }> {
  return {
    plan(context) {
      const { aiMode } = vendorStatus(context);
      return { writes: [], confirm: async () => ({ state: 'run', aiMode }) };
    },
  };
}

export function sleep(): Change<{ state: 'sleep' }> {
  return {
    leavesAsleep: true,
    plan: (context) => ({
      writes: vendorStatus(context).awake ? [command.sleep()] : [],
      async confirm() {
        await readBackStatus(context, 'awake', false);
        return { state: 'sleep' };
      },
    }),
  };
}
