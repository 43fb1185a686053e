import { Failure } from '@streamcrew/safety';
import { asleep } from '../camera.ts';
import { command } from '../protocol/commands.ts';
import { setting } from '../protocol/settings.ts';
import { AI_MODES, type AiMode, type Status } from '../protocol/status.ts';
import { type Change, readBackStatus, vendorStatus, watch } from './change.ts';

/** A switch usually takes 0.2 s, and at times 4. */
const SWITCH_MS = 6000;

export type TrackingMode = Exclude<AiMode, 'no-tracking'>;
export const TRACKING_MODES = Object.keys(AI_MODES).filter(
  (mode) => mode !== 'no-tracking',
) as TrackingMode[];

export interface Tracked {
  enabled: boolean;
  mode: TrackingMode;
  verified: Status['aiMode'];
  matched: boolean;
}

export function setTracking(enabled: boolean, mode: TrackingMode = 'normal'): Change<Tracked> {
  const wanted = enabled ? mode : 'no-tracking';
  return {
    whenAsleep: enabled ? 'wake' : 'proceed',
    plan(context) {
      const { awake, aiMode } = vendorStatus(context);
      const staysAsleep = !awake && !enabled;
      if (staysAsleep && aiMode !== wanted) throw asleep('tracking cannot be switched off');
      return {
        writes: staysAsleep ? [] : [setting.aiMode(wanted)],
        async confirm() {
          let hasSwitched = false;
          const isOver = (now: Status['aiMode'], before: Status['aiMode'] | undefined): boolean => {
            hasSwitched ||= now === 'unknown';
            return now === wanted || (hasSwitched && now !== 'unknown' && now === before);
          };
          const read = async (): Promise<Status['aiMode']> => (await context.camera.status()).aiMode;
          const verified = await watch(context, read, isOver, SWITCH_MS);

          const result = { enabled, mode, verified, matched: verified === wanted };
          if (result.matched) return result;
          const hint = verified === 'no-tracking' ? ' It gives up when nobody is in view.' : '';
          throw new Failure(
            'not_confirmed',
            `The camera's mode reads ${verified}, not ${wanted}.${hint}`,
            result,
          );
        },
      };
    },
  };
}

export function setTrackingSpeed(speed: 'standard' | 'sport'): Change<{ speed: string }> {
  return {
    plan(context) {
      vendorStatus(context);
      return {
        writes: [command.trackSpeed(speed)],
        confirm: () => readBackStatus(context, 'trackSpeed', speed).then(() => ({ speed })),
      };
    },
  };
}
