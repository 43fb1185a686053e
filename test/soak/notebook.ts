import type { Member } from './crew.ts';
import type { Service } from './platforms.ts';

export interface Line {
  service: Service;
  sentAt: number;
  /** Its webhook was answered with 2xx. */
  isAcknowledged?: boolean;
}

export interface Call {
  member: Member;
  tool: string;
  began: number;
  ended?: number;
  /** The code of its failure. */
  failure?: string;
}

export type Span = { from: number; to: number };

/** What the soak did and saw, for the invariants to judge. Times are from `performance.now()`. */
export class Notebook {
  /** By name, such as `line-7`, with which the text begins. */
  readonly lines = new Map<string, Line>();
  /** The ids that each client was shown as it followed its cursor. */
  readonly shown = new Map<Member, string[]>();
  /** By name, such as `act-7`: what the caller was told. */
  readonly actions = new Map<string, 'done' | 'in doubt' | 'refused'>();
  readonly calls: Call[] = [];
  /** The processes that could answer nothing, being suspended. */
  readonly freezes: (Span & { members: Member[] })[] = [];
  /** When nothing stood between Twitch and the history. */
  readonly calms: Span[] = [];
  readonly faults: string[] = [];
  /** For each sign of health, such as "posts on kick", when the latest work that showed it began. */
  readonly #signs = new Map<string, number>();

  saw(sign: string, began: number) {
    this.#signs.set(sign, Math.max(began, this.lastSaw(sign)));
  }

  lastSaw(sign: string) {
    return this.#signs.get(sign) ?? -Infinity;
  }
}
