import { setTimeout as sleep } from 'node:timers/promises';
import { assertAudible, findSource } from '../collection/lookup.ts';
import { sourcesOfType } from '../collection/model.ts';
import { readCollection } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import { lostAnswer } from '../connection/failures.ts';

const SILENCE_DB = -100;

export interface Levels {
  /** As the audience hears it: after volume and mute. */
  averageDb: number;
  peakDb: number;
  /** Before volume and mute. */
  inputPeakDb: number;
}

/** For each channel: level, peak and peak before mute, as factors. */
type Meter = { inputName: string; inputLevelsMul: [number, number, number][] };

/** Listens for a while. OBS meters only inputs that are in the program or global. */
export function measureLevels(
  client: ObsClient,
  durationMs: number,
  signal?: AbortSignal,
): Promise<Map<string, Levels>> {
  return client.withVolumeMeters(async () => {
    const readings = new Map<string, Meter['inputLevelsMul'][]>();
    const { generation } = client.guard;
    const stopListening = client.onEvent(({ eventType, eventData }) => {
      if (eventType !== 'InputVolumeMeters') return;
      for (const { inputName, inputLevelsMul } of (eventData?.inputs ?? []) as Meter[]) {
        const list = readings.get(inputName) ?? [];
        if (inputLevelsMul.length > 0) list.push(inputLevelsMul);
        readings.set(inputName, list);
      }
    });
    await sleep(durationMs, undefined, { signal }).finally(stopListening);
    if (client.guard.generation !== generation)
      throw lostAnswer(false, 'OBS closed or switched collection while it was being measured');
    // A meter starts from uninitialised memory, so its first reading can be anything.
    return new Map([...readings].map(([name, list]) => [name, summarise(list.slice(1).flat())]));
  });
}

export async function readAudioLevels(
  client: ObsClient,
  name: string | undefined,
  durationMs: number,
  signal: AbortSignal,
): Promise<object> {
  const collection = await readCollection(client, {
    details: name === undefined ? 'all' : { name },
    basicAudio: true,
  });
  if (name !== undefined) assertAudible(collection, findSource(collection, 'input', { name }));
  const levels = await measureLevels(client, durationMs, signal);
  const audible = sourcesOfType(collection, 'input').filter(({ audio }) => audio.muted !== undefined);
  return {
    inputs: audible.map((input) => {
      const measured = levels.get(input.name);
      const figures = measured && {
        average_db: measured.averageDb,
        peak_db: measured.peakDb,
        input_peak_db: measured.inputPeakDb,
      };
      return { name: input.name, muted: input.audio.muted, ...(figures ?? { in_program: false }) };
    }),
  };
}

function summarise(channels: Meter['inputLevelsMul']): Levels {
  const power = channels.reduce((sum, [level]) => sum + level ** 2, 0) / Math.max(1, channels.length);
  const highest = (column: 1 | 2): number =>
    channels.reduce((peak, channel) => Math.max(peak, channel[column]), 0);
  return { averageDb: toDb(Math.sqrt(power)), peakDb: toDb(highest(1)), inputPeakDb: toDb(highest(2)) };
}

function toDb(factor: number): number {
  return Math.max(SILENCE_DB, Number((20 * Math.log10(factor)).toFixed(1)));
}
