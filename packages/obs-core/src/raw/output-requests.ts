import type { OutputCommand } from '../outputs/control.ts';
import { type Output, OUTPUTS } from '../outputs/outputs.ts';

type Meaning = { output: Output; command: OutputCommand };

const startsAndStops = Object.entries(OUTPUTS).flatMap(([output, { requestName }]): [string, Meaning][] => [
  [`Start${requestName}`, { output: output as Output, command: { action: 'start' } }],
  [`Stop${requestName}`, { output: output as Output, command: { action: 'stop' } }],
  [`Toggle${requestName}`, { output: output as Output, command: { action: 'toggle' } }],
]);

/** Raw requests that a batch confirms the way the output tools do. */
export const OUTPUT_REQUESTS: ReadonlyMap<string, Meaning> = new Map([
  ...startsAndStops,
  ['PauseRecord', { output: 'record', command: { action: 'pause' } }],
  ['ResumeRecord', { output: 'record', command: { action: 'resume' } }],
  ['SaveReplayBuffer', { output: 'replay_buffer', command: { action: 'save' } }],
]);
