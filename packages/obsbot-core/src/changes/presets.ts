import { clamp, errorCode, Failure, messageOf, unknownName } from '@streamcrew/safety';
import { round } from '../numbers.ts';
import {
  distance,
  LIMITS,
  magnificationOf,
  MAX_MAGNIFICATION,
  type View,
  withinLimits,
  zoomPercentFor,
} from '../optics.ts';
import { command } from '../protocol/commands.ts';
import { control } from '../protocol/controls.ts';
import { isPresetName, MAX_NAME_LENGTH, type Preset, PRESET_SLOTS } from '../protocol/presets.ts';
import { type Change, type Context, isTracking, notConfirmed, trackingNotes, watch } from './change.ts';
import type { MoveOptions } from './gimbal.ts';
import { type Arrival, followMove, followZoom, haltZoom, orStop, steadyPose } from './motion.ts';

export interface PresetPose {
  /** Yaw. */
  pan: number;
  /** Pitch, so + is down. */
  tilt: number;
  roll: 0;
  zoom: number;
}

export interface Slot {
  slot: number;
  occupied: boolean;
  name: string | null;
  pose: PresetPose | null;
}

export async function listPresets({ camera }: Context): Promise<{ slots: Slot[] }> {
  const presets = await camera.presets();
  return {
    slots: Array.from({ length: PRESET_SLOTS }, (_, index) => slotOf(index + 1, inSlot(presets, index + 1))),
  };
}

/** Stores the present view in an empty slot. */
export function savePreset(slot: number, wantedName = `Preset${slot}`): Change<{ slot: Slot }> {
  const name = checkedName(wantedName);
  return {
    async plan(context) {
      const taken = inSlot(await context.camera.presets(), slot);
      if (taken) {
        const message = `Slot ${slot} holds ${JSON.stringify(taken.name)}. Overwrite it with obsbot_preset_update, or choose another.`;
        throw new Failure('slot_in_use', message);
      }
      const view = await presentView(context);
      return {
        writes: [command.storePreset('presetCreate', slot, view), command.renamePreset(slot, name)],
        confirm: async () => ({ slot: await confirmSlot(context, slot, { ...view, slot, name }) }),
      };
    },
  };
}

export function updatePreset(slot: number): Change<{ slot: Slot; previous: PresetPose }> {
  return {
    async plan(context) {
      const preset = await occupied(context, slot);
      const view = await presentView(context);
      return {
        writes: [command.storePreset('presetOverwrite', slot, view)],
        confirm: async () => ({
          slot: await confirmSlot(context, slot, { ...preset, ...view }),
          previous: poseOf(preset),
        }),
      };
    },
  };
}

export function renamePreset(slot: number, wantedName: string): Change<{ slot: Slot }> {
  const name = checkedName(wantedName);
  return {
    async plan(context) {
      const preset = await occupied(context, slot);
      return {
        writes: [command.renamePreset(slot, name)],
        notes: name === wantedName.trim() ? [] : [`The name was cut to ${MAX_NAME_LENGTH} characters.`],
        confirm: async () => ({ slot: await confirmSlot(context, slot, { ...preset, name }) }),
      };
    },
  };
}

export function deletePreset(slot: number): Change<{ deleted: { name: string; pose: PresetPose } }> {
  return {
    async plan(context) {
      const preset = await occupied(context, slot);
      return {
        writes: [command.deletePreset(slot)],
        async confirm() {
          await confirmSlot(context, slot, undefined);
          return { deleted: { name: preset.name, pose: poseOf(preset) } };
        },
      };
    },
  };
}

/** By slot, or by name in any case. */
export function recallPreset(
  which: number | string,
  { wait = true }: MoveOptions = {},
): Change<{ slot: Slot } & Arrival> {
  const find = (context: Context): Promise<Preset> =>
    typeof which === 'number' ? occupied(context, which) : named(context, which);
  return {
    whenAsleep: 'wake',
    async checkBeforeWaking(context) {
      await find(context).catch((error: unknown) => {
        // A list that cannot be read during sleep may still hold the preset.
        if (errorCode(error) !== 'camera_asleep') throw error;
      });
    },
    async plan(context) {
      const preset = await find(context);
      const from = await context.camera.pose();
      const target = withinLimits(preset);
      const zoomPercent = clamp(Math.round(zoomPercentFor(preset.magnification)), 0, 100);
      const notes = trackingNotes(context);
      // Another program may have stored a pose past our limits, and the camera's own recall would go there.
      const isClamped = distance(target, preset) > 0;
      if (isClamped) {
        notes.push(
          `The preset lies past the limits (yaw ±${LIMITS.yaw.max}°, pitch ${LIMITS.pitch.max}° down), so the move ends at them.`,
        );
      }
      return {
        writes: isClamped
          ? [command.move(target), control('zoom', zoomPercent)]
          : [command.recallPreset(preset.slot)],
        notes,
        async confirm() {
          const moving = followMove(context, from, target, wait);
          const arrival = await orStop(context, moving, () => haltZoom(context, zoomPercent));
          const zoom = wait && !isTracking(context) && (await followZoom(context, zoomPercent, notes));
          return { slot: slotOf(preset.slot, preset), ...arrival, ...zoom };
        },
      };
    },
  };
}

function checkedName(wanted: string): string {
  const name = wanted.trim().slice(0, MAX_NAME_LENGTH);
  if (isPresetName(name)) return name;
  throw new Failure(
    'bad_arguments',
    'The camera stores only names in plain ASCII: letters without accents, digits, spaces and punctuation.',
  );
}

async function presentView(context: Context): Promise<View> {
  const { camera } = context;
  const pose = isTracking(context) ? await camera.pose() : await steadyPose(context);
  const status = await watch(
    context,
    () => camera.status(),
    (now, before) => now.zoomPercent === before?.zoomPercent,
  );
  return {
    ...withinLimits(pose),
    magnification: clamp(round(magnificationOf(status)), 1, MAX_MAGNIFICATION),
  };
}

async function occupied({ camera }: Context, slot: number): Promise<Preset> {
  const presets = await camera.presets();
  const preset = inSlot(presets, slot);
  if (preset) return preset;
  const inUse = presets.map((other) => `${other.slot} ${JSON.stringify(other.name)}`).join(', ');
  throw new Failure('slot_empty', `Slot ${slot} is empty. In use: ${inUse || 'none'}.`);
}

async function named({ camera }: Context, name: string): Promise<Preset> {
  const presets = await camera.presets();
  const [preset, twin] = presets.filter((other) => other.name.toLowerCase() === name.trim().toLowerCase());
  if (!preset)
    throw unknownName(
      'preset',
      name,
      presets.map((other) => other.name),
    );
  if (twin)
    throw new Failure(
      'bad_arguments',
      `Slots ${preset.slot} and ${twin.slot} share that name. Give the slot.`,
    );
  return preset;
}

async function confirmSlot(context: Context, slot: number, expected: Preset | undefined): Promise<Slot> {
  const read = async (): Promise<Preset | undefined> => inSlot(await context.camera.presets(), slot);
  const actual = await watch(context, read, (preset) => isSame(preset, expected)).catch((error: unknown) => {
    const message = `The change was sent and may have taken effect, but could not be read back. ${messageOf(error)}`;
    throw new Failure('outcome_unknown', message, { committed: 'unknown' });
  });
  if (!isSame(actual, expected))
    throw notConfirmed(`slot ${slot}`, slotOf(slot, expected), slotOf(slot, actual));
  return slotOf(slot, actual);
}

/** Within what storing floats as hundredths can lose. */
function isSame(a: Preset | undefined, b: Preset | undefined): boolean {
  if (!a || !b) return a === b;
  return a.name === b.name && distance(a, b) < 0.06 && Math.abs(a.magnification - b.magnification) < 0.02;
}

const inSlot = (presets: Preset[], slot: number): Preset | undefined =>
  presets.find((preset) => preset.slot === slot);

function poseOf({ yaw, pitch, magnification }: Preset): PresetPose {
  return { pan: yaw, tilt: pitch, roll: 0, zoom: magnification };
}

function slotOf(slot: number, preset: Preset | undefined): Slot {
  return {
    slot,
    occupied: preset !== undefined,
    name: preset?.name ?? null,
    pose: preset ? poseOf(preset) : null,
  };
}
