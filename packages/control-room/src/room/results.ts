// What the page reads of each tool's result.

import type { FeedMessage } from '@streamcrew/chat-hub/feed';

/** It has `channel` only where its platform has several. */
export interface FoundMessage extends Pick<
  FeedMessage,
  'service' | 'channel' | 'authorId' | 'authorName' | 'badges' | 'amount'
> {
  id: string;
  kind?: FeedMessage['kind'];
  time: string;
  text: string;
}

export interface Highlight {
  time: string;
  seconds: number;
  timesUsual: number;
  terms: string[];
}

export interface Pace {
  from: string;
  stepSeconds: number;
  counts: number[];
}

export interface HistoryEntry {
  time: string;
  summary: string;
  state: 'done' | 'undone' | 'failed' | 'unfinished';
  undo_steps?: number;
  changes: string[];
  cannot_undo?: string[];
}

export type Difference =
  | { what: string; before: unknown; after: unknown }
  | { created: string }
  | { removed: string };

export interface BotStatus {
  running: { live: boolean } | null;
  stopped: boolean;
}

export interface Output {
  active: boolean;
  seconds?: number;
  paused?: boolean;
  reconnecting?: boolean;
}

export interface Results {
  search_messages: { messages: FoundMessage[] };
  get_messages: { messages: FoundMessage[] };
  select_messages: object;
  delete_messages: object;
  platform_moderate: { results: { instanceId: string; channel: string; warning?: string }[] };
  get_highlights: { highlights: Highlight[]; pace: Pace };
  get_bot_status: BotStatus;
  switch_bot: BotStatus;
  obs_status: { program: string; stream: Output; record: Output };
  obs_screenshot: { picture: string; notes?: string[] };
  obs_preflight: {
    verdict: 'go' | 'no_go';
    findings: { severity: 'blocker' | 'warning'; problem: string; fix: string }[];
    not_checked?: string[];
  };
  obs_history: { history: HistoryEntry[] };
  obs_undo: { undone: string[]; changes: Difference[]; notes?: string[] };
  obsbot_status: { simulated?: true; awake?: boolean; aiMode?: string; magnification?: number };
  obsbot_preset_list: { slots: { slot: number; occupied: boolean; name: string | null }[] };
  obsbot_preset_recall: { arrived: boolean; note?: string };
  obsbot_ai_track: { note?: string };
  obsbot_wake: { note?: string };
}
