// Which cues an event sets off. Nothing here has an effect.
import { type Amount, BOT_PREFIX, type CompactMessage, fold, type Kind } from '@streamcrew/chat-core';
import type { Cue, Step, When } from './schema.ts';
import { COMMAND_WORD } from './values.ts';
import type { Fillings } from './wording.ts';

const COMMAND = new RegExp(`^!(${COMMAND_WORD.source})`, 'u');
const TALK_COOLDOWN_MS = 5000;
const WHEN_BY_KIND: Partial<Record<Kind, When>> = {
  raid: 'raid',
  subscription: 'subscription',
  gift: 'gift',
  cheer: 'cheer',
  donation: 'donation',
  follow: 'follow',
  redemption: 'reward',
};

export interface Trigger {
  when: When;
  /** Absent for what did not come from a viewer. */
  message?: CompactMessage;
  command?: string;
  scene?: string;
  /** The cues that led to it, in order. None of them runs again for it. */
  causes?: readonly string[];
}

/** Whoever posted it: a viewer who imitates the mark is only ignored. */
export function isFromBot({ text }: CompactMessage): boolean {
  return text.startsWith(BOT_PREFIX);
}

/** Undefined for ordinary talk, and for whatever looks like an attempt to instruct the bot. */
export function triggerOf(message: CompactMessage): Trigger | undefined {
  if (message.flagged) return undefined;
  if (message.kind) {
    const when = WHEN_BY_KIND[message.kind];
    return when && { when, message };
  }
  const command = COMMAND.exec(fold(message.text).trim())?.[1];
  return command === undefined ? undefined : { when: 'command', message, command };
}

export function matches(cue: Cue, { when, message, command, scene, causes }: Trigger): boolean {
  if (!cue.enabled || cue.when !== when || causes?.includes(cue.name)) return false;
  switch (cue.when) {
    case 'command':
      return cue.command === command && (audienceOf(cue) === 'everyone' || message?.privileged === true);
    case 'scene':
      return cue.scene === undefined || cue.scene === scene;
    case 'reward':
      return (
        cue.reward === undefined ||
        (message !== undefined && wordsAfterReward(message, cue.reward) !== undefined)
      );
    case 'donation':
      return (
        (cue.currency === undefined || cue.currency === message?.amount?.unit.toUpperCase()) &&
        reaches(message?.amount, cue.at_least)
      );
    default:
      return !('at_least' in cue) || reaches(message?.amount, cue.at_least);
  }
}

export function fillingsFor(cue: Cue, { message, scene }: Trigger): Fillings {
  if (!message) return { scene };
  const amount = message.amount && String(message.amount.value);
  return { user: message.authorName, text: viewersWords(cue, message), amount };
}

/** The scene that a step puts on air, if any. */
export function sceneOf(step: Step): string | undefined {
  if ('scene' in step) return step.scene;
  return 'hold' in step ? step.hold : undefined;
}

export function onlyTalks(cue: Cue): boolean {
  return cue.do.every((step) => 'say' in step || 'wait' in step);
}

export function audienceOf(cue: Cue & { when: 'command' }): 'moderators' | 'everyone' {
  return cue.who ?? (onlyTalks(cue) ? 'everyone' : 'moderators');
}

export function cooldownOf(cue: Cue): number {
  const isChatty = cue.when === 'command' && (onlyTalks(cue) || audienceOf(cue) === 'everyone');
  return cue.cooldown ?? (isChatty ? TALK_COOLDOWN_MS : 0);
}

function reaches(amount: Amount | undefined, least = 0): boolean {
  return (amount?.value ?? 0) >= least;
}

function viewersWords(cue: Cue, message: CompactMessage): string {
  if (cue.when === 'command') return message.text.trim().replace(/^\S+/, '');
  const words = cue.when === 'reward' && cue.reward ? wordsAfterReward(message, cue.reward) : undefined;
  return words ?? message.text;
}

/**
 * A redemption reads "NAME redeemed TITLE. WORDS". One without a cost came as a plain chat line, whose text the
 * viewer typed and could have made to look like any reward.
 */
function wordsAfterReward({ text, authorName, amount }: CompactMessage, title: string): string | undefined {
  const opening = `${authorName} redeemed ${title}.`;
  const isThatReward = amount !== undefined && fold(text.slice(0, opening.length)) === fold(opening);
  return isThatReward ? text.slice(opening.length) : undefined;
}
