/**
 * What the simulator can be told to do wrong. Without being told, it leaves stale replies and echoes in the
 * mailbox, wipes it on other reads, drops malformed frames and ignores writes while asleep.
 */
export const FAULTS = [
  'late-reply',
  'after-plug-in',
  'second-client',
  'repeated-sequence',
  'back-to-back',
  'status-lag',
  'blank-after-wake',
  'slow-ai-switch',
  'nobody-in-view',
  'tracks-after-wake',
  'swapped-exposure-mode',
  'ignores-uvc-exposure',
  'cached-exposure-mode',
  'tight-vendor-zoom',
  'ignores-writes',
] as const;

export type Fault = (typeof FAULTS)[number];
