import { plainKind } from '../collection/kinds.ts';
import { type Collection, type Source, sourcesOfType } from '../collection/model.ts';
import type { Levels } from '../views/audio-levels.ts';
import type { Finding } from './finding.ts';

const SILENT_BELOW_DB = -60;
const SPEECH_ABOVE_DB = -40;
const CLIPPING_ABOVE_DB = -0.1;

interface Broadcast {
  isLive: boolean;
  streamTrack: string;
}

export function findMicrophones(collection: Collection): Source[] {
  return sourcesOfType(collection, 'input').filter(
    (input) =>
      input.audio.muted !== undefined && (isMeantForSpeech(input) || plainKind(input.kind) === 'microphone'),
  );
}

export function checkMicrophones(
  microphones: readonly Source[],
  levels: ReadonlyMap<string, Levels>,
  broadcast: Broadcast,
): Finding[] {
  const checked = microphones.flatMap((microphone) => {
    const measured = levels.get(microphone.name);
    return measured
      ? [
          {
            microphone,
            trouble: whyUnheard(microphone, measured, broadcast),
            clipping: checkClipping(microphone, measured),
          },
        ]
      : [];
  });
  if (checked.length === 0) {
    const problem =
      microphones.length === 0 ? 'No microphone was found.' : 'No microphone is part of the scene on air.';
    const fix =
      'If you mean to speak now, add one under Settings > Audio or to this scene. If it has another name, pass it as microphone.';
    return [{ check: 'microphone', severity: 'warning', problem, fix }];
  }

  // A muted spare does not stop the show while another microphone is heard. A capture card is no stand-in for one.
  const heard = checked.filter(({ trouble }) => !trouble).map(({ microphone }) => microphone);
  return checked.flatMap(({ microphone, trouble, clipping }) => {
    if (!trouble) return clipping;
    const isSpare = isMeantForSpeech(microphone) ? heard.some(isMeantForSpeech) : heard.length > 0;
    return [isSpare ? { ...trouble, severity: 'warning' as const } : trouble];
  });
}

function isMeantForSpeech({ name, globalAudio }: Source): boolean {
  return globalAudio === 'microphone' || /\bmic(rophone)?\b/i.test(name);
}

function whyUnheard(
  { name, audio }: Source,
  { peakDb, inputPeakDb }: Levels,
  { isLive, streamTrack }: Broadcast,
): Finding | undefined {
  const finding = (severity: Finding['severity'], problem: string, fix: string): Finding => ({
    check: 'microphone',
    severity,
    problem: `"${name}" ${problem}.`,
    fix,
  });
  const isSpokenInto = inputPeakDb > SPEECH_ABOVE_DB;
  // While live, a pause or a mute is most likely meant.
  const unlessLive = isLive ? 'warning' : 'blocker';

  if (audio.monitor === 'OBS_MONITORING_TYPE_MONITOR_ONLY') {
    return finding('blocker', 'goes only to your headphones', 'Set its monitor to off or both.');
  }
  if (audio.tracks?.[streamTrack] === false) {
    return finding(
      'blocker',
      `is not on track ${streamTrack}, which is streamed`,
      'Tick that track under Edit > Advanced Audio Properties.',
    );
  }
  if (audio.muted && isSpokenInto)
    return finding('blocker', 'is muted while someone is speaking into it', 'Unmute it.');
  if (audio.muted) return finding(unlessLive, 'is muted', 'Unmute it.');
  if (peakDb >= SILENT_BELOW_DB) return undefined;
  if (isSpokenInto)
    return finding('blocker', 'has a signal, but its volume is turned all the way down', 'Raise its volume.');
  return finding(
    unlessLive,
    'is silent',
    "Speak and check again. If it stays silent, check its device, its cable and the system's microphone permission.",
  );
}

function checkClipping({ name }: Source, { peakDb, inputPeakDb }: Levels): Finding[] {
  if (Math.max(peakDb, inputPeakDb) <= CLIPPING_ABOVE_DB) return [];
  const fix = 'Lower its gain until peaks stay under -3 dB, and add a limiter.';
  return [{ check: 'microphone', severity: 'warning', problem: `"${name}" is clipping.`, fix }];
}
