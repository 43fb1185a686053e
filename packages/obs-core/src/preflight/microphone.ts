import { plainKind } from '../collection/kinds.ts';
import { type Collection, type Source, sourcesOfType } from '../collection/model.ts';
import type { Levels } from '../views/audio-levels.ts';
import type { Finding } from './finding.ts';

const SILENT_BELOW_DB = -60;
const SPEECH_ABOVE_DB = -40;
const CLIPPING_ABOVE_DB = -0.1;

export function findMicrophones(collection: Collection): Source[] {
  return sourcesOfType(collection, 'input').filter(
    ({ name, kind, globalAudio, audio }) =>
      audio.muted !== undefined &&
      (globalAudio === 'microphone' || plainKind(kind) === 'microphone' || /\bmic(rophone)?\b/i.test(name)),
  );
}

export function checkMicrophones(
  microphones: readonly Source[],
  levels: ReadonlyMap<string, Levels>,
  isLive: boolean,
): Finding[] {
  const inProgram = microphones.filter(({ name }) => levels.has(name));
  if (inProgram.length === 0) {
    const problem =
      microphones.length === 0 ? 'No microphone was found.' : 'No microphone is part of the scene on air.';
    const fix =
      'If you mean to speak now, add one under Settings > Audio or to this scene. If it has another name, pass it as microphone.';
    return [{ check: 'microphone', severity: 'warning', problem, fix }];
  }

  const findings = inProgram.flatMap(
    (microphone) => checkOne(microphone, levels.get(microphone.name) as Levels, isLive) ?? [],
  );
  // A spare that is muted or quiet does not stop the show while another is heard.
  const isOneHeard = inProgram.some(({ name }) => (levels.get(name)?.peakDb ?? -Infinity) >= SILENT_BELOW_DB);
  return isOneHeard ? findings.map((finding) => ({ ...finding, severity: 'warning' })) : findings;
}

function checkOne(
  { name, audio }: Source,
  { peakDb, inputPeakDb }: Levels,
  isLive: boolean,
): Finding | undefined {
  const finding = (severity: Finding['severity'], problem: string, fix: string): Finding => ({
    check: 'microphone',
    severity,
    problem: `"${name}" ${problem}.`,
    fix,
  });
  // While live, a pause or a mute is most likely meant.
  const unheard = isLive ? 'warning' : 'blocker';

  if (audio.muted) {
    return inputPeakDb > SPEECH_ABOVE_DB
      ? finding('blocker', 'is muted while someone is speaking into it', 'Unmute it.')
      : finding(unheard, 'is muted', 'Unmute it.');
  }
  if (peakDb < SILENT_BELOW_DB) {
    return inputPeakDb > SPEECH_ABOVE_DB
      ? finding('blocker', 'has a signal, but its volume is turned all the way down', 'Raise its volume.')
      : finding(
          unheard,
          'is silent',
          "Speak and check again. If it stays silent, check its device, its cable and the system's microphone permission.",
        );
  }
  if (Math.max(peakDb, inputPeakDb) > CLIPPING_ABOVE_DB) {
    return finding(
      'warning',
      'is clipping',
      'Lower its gain until peaks stay under -3 dB, and add a limiter.',
    );
  }
  return undefined;
}
