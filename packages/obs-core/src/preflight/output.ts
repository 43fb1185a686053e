import type { OBSResponseTypes } from 'obs-websocket-js';
import type { Service } from '../collection/model.ts';
import { SET_DESTINATION } from '../outputs/readiness.ts';
import type { Finding } from './finding.ts';

const LOW_DISK_MB = 5000;
const FULL_DISK_MB = 500;
const NOTICEABLE_PERCENT = 2;
const RUINOUS_PERCENT = 20;

export interface Counters {
  stats: OBSResponseTypes['GetStats'];
  stream: OBSResponseTypes['GetStreamStatus'];
}

export function checkDestination(service: Service | undefined, hasLinkedAccount: boolean): Finding[] {
  const { server, key, bearer_token: token } = service?.settings ?? {};
  const blocker = (problem: string): Finding[] => [
    { check: 'destination', severity: 'blocker', problem, fix: SET_DESTINATION },
  ];
  if (typeof server !== 'string') return blocker('The stream has no destination.');
  // SRT, RIST and WHIP need no key, an RTMP address may end in its own, and a linked account fetches one at the start.
  const needsKey = !server.includes('://') || /^rtmps?:\/\/[^/]+(\/[^/]*)?\/?$/i.test(server);
  return needsKey && !key && !token && !hasLinkedAccount ? blocker('The stream has no key.') : [];
}

export function checkDisk(folder: string, freeMb: number | undefined, isRecording: boolean): Finding[] {
  if (freeMb === undefined || freeMb >= LOW_DISK_MB) return [];
  return [
    {
      check: 'disk',
      severity: isRecording && freeMb < FULL_DISK_MB ? 'blocker' : 'warning',
      problem:
        freeMb === 0
          ? `The recording folder ${folder} is missing or full.`
          : `The recording folder ${folder} has only ${Math.round(freeMb)} MB free.`,
      fix: 'Free some space, or choose another folder under Settings > Output.',
    },
  ];
}

/** Frames lost between two readings. OBS's own totals would go on reporting trouble that is long past. */
export function lossesBetween(
  first: Counters,
  last: Counters,
): Record<'render' | 'encode' | 'network', number> {
  const percent = (lost: (counters: Counters) => number, total: (counters: Counters) => number): number => {
    const [lostFrames, allFrames] = [lost(last) - lost(first), total(last) - total(first)];
    // One frame is noise, and the counters start again with each output.
    return lostFrames > 1 ? Math.round((100 * lostFrames) / Math.max(allFrames, lostFrames)) : 0;
  };
  return {
    render: percent(
      ({ stats }) => stats.renderSkippedFrames,
      ({ stats }) => stats.renderTotalFrames,
    ),
    encode: percent(
      ({ stats }) => stats.outputSkippedFrames,
      ({ stats }) => stats.outputTotalFrames,
    ),
    network: percent(
      ({ stream }) => stream.outputSkippedFrames,
      ({ stream }) => stream.outputTotalFrames,
    ),
  };
}

const LOSS_CAUSES = [
  [
    'render',
    'rendering lag',
    "Close other programs that use the graphics card, or cap the game's frame rate.",
  ],
  [
    'encode',
    'an overloaded encoder',
    'Choose a faster preset or a hardware encoder, or lower the resolution.',
  ],
  ['network', 'the network', 'Lower the bitrate, or use a cable instead of Wi-Fi.'],
] as const;

export function checkFrames(first: Counters, last: Counters): Finding[] {
  const losses = lossesBetween(first, last);
  const findings = LOSS_CAUSES.filter(([cause]) => losses[cause] >= NOTICEABLE_PERCENT).map(
    ([cause, words, fix]): Finding => ({
      check: 'frames',
      severity: losses[cause] >= RUINOUS_PERCENT ? 'blocker' : 'warning',
      problem: `${losses[cause]}% of frames are being dropped because of ${words}.`,
      fix,
    }),
  );
  if (!last.stream.outputReconnecting) return findings;
  const fix = 'Check the network and the platform. OBS keeps trying by itself.';
  return [
    {
      check: 'destination',
      severity: 'blocker',
      problem: 'The stream has lost its server, and is reconnecting.',
      fix,
    },
    ...findings,
  ];
}
