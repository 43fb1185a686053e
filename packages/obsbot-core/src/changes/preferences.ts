import { Failure } from '@streamcrew/safety';
import type { Write } from '../link.ts';
import { command, type Gesture } from '../protocol/commands.ts';
import { QUERIES } from '../protocol/queries.ts';
import { setting } from '../protocol/settings.ts';
import type { Status } from '../protocol/status.ts';
import { type Change, type Context, notConfirmed, vendorStatus, watch } from './change.ts';

const GESTURES: Gesture[] = ['gestureLock', 'gestureZoom', 'gestureTwoHandZoom'];
const NAMES: (keyof Preferences)[] = [...GESTURES, 'light', 'mirror', 'autoSleepSeconds'];
const DEFAULT_AUTO_SLEEP_SECONDS = 600;

export interface Preferences extends Record<Gesture, boolean> {
  /** The status light, from 0 (off) to 3. */
  light: number;
  mirror: boolean;
  /** 0 is never. */
  autoSleepSeconds: number;
}

export function preferencesIn({ light, mirror, autoSleepSeconds }: Status): Omit<Preferences, Gesture> {
  return { light, mirror, autoSleepSeconds: Math.max(autoSleepSeconds, 0) };
}

export async function readPreferences({ camera }: Context): Promise<Preferences> {
  return { ...preferencesIn(await camera.status()), ...(await camera.link.query(QUERIES.gestures)) };
}

/** Changes those that are given, and returns them all. */
export function setPreferences(wanted: Partial<Preferences>): Change<Preferences> {
  const given = NAMES.filter((name) => wanted[name] !== undefined);
  if (given.length === 0)
    throw new Failure('bad_arguments', 'Give at least one setting. obsbot_status reads them.');
  return {
    plan: (context) => ({
      writes: writesFor(wanted, vendorStatus(context)),
      async confirm() {
        const firstWrong = (now: Preferences): keyof Preferences | undefined =>
          given.find((name) => now[name] !== wanted[name]);
        const actual = await watch(
          context,
          () => readPreferences(context),
          (now) => !firstWrong(now),
        );
        const wrong = firstWrong(actual);
        if (wrong) throw notConfirmed(wrong, wanted[wrong], actual[wrong]);
        return actual;
      },
    }),
  };
}

function writesFor(wanted: Partial<Preferences>, status: Status): Write[] {
  const { light, mirror, autoSleepSeconds } = wanted;
  // The vendor's app switches the timer off by negating it.
  const off = -(Math.abs(status.autoSleepSeconds) || DEFAULT_AUTO_SLEEP_SECONDS);
  return [
    ...GESTURES.map((gesture) => wanted[gesture] !== undefined && command.gesture(gesture, wanted[gesture])),
    light !== undefined && setting.light(light),
    mirror !== undefined && setting.mirror(mirror),
    autoSleepSeconds !== undefined && setting.autoSleep(autoSleepSeconds || off),
  ].filter((write) => write !== false);
}
