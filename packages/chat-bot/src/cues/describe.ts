// Cues and steps in words, for the terminal and for an assistant.
import { audienceOf, cooldownOf } from './matching.ts';
import type { Cue, Step } from './schema.ts';
import { formatSpan } from './values.ts';
import { fill, type Fillings } from './wording.ts';

export interface CueSummary {
  name: string;
  when: string;
  do: string[];
  cooldown?: string;
  enabled?: false;
  builtIn?: true;
}

export function describeCue(cue: Cue): CueSummary {
  const cooldownMs = cooldownOf(cue);
  return {
    name: cue.name,
    when: describeCondition(cue),
    do: cue.do.map(describeStep),
    cooldown: cooldownMs > 0 ? formatSpan(cooldownMs) : undefined,
    enabled: cue.enabled ? undefined : false,
    builtIn: cue.isBuiltIn,
  };
}

export function describeStep(step: Step): string {
  const quote = JSON.stringify;
  if ('scene' in step) return `switch to ${quote(step.scene)}`;
  if ('hold' in step) return `hold ${quote(step.hold)} for ${formatSpan(step.for)}`;
  if ('show' in step) return `show ${quote(step.show)} for ${formatSpan(step.for)}`;
  if ('text' in step) return `set ${quote(step.text)} to ${quote(step.to)}`;
  if ('play' in step) return `play ${quote(step.play)}`;
  if ('replay' in step) return step.replay === 'save' ? 'save a replay' : 'start the replay buffer';
  if ('marker' in step) return `add the marker ${quote(step.marker)}`;
  if ('preset' in step) return `recall camera preset ${quote(step.preset)}`;
  if ('tracking' in step) return `set tracking to ${step.tracking}`;
  if ('say' in step) return `say ${quote(step.say)}`;
  return `wait ${formatSpan(step.wait)}`;
}

/** Only these three take a viewer's words. Every name of a scene, source or preset is the file's own. */
export function filledIn(step: Step, fillings: Fillings): Step {
  if ('text' in step) return { ...step, to: fill(step.to, fillings) };
  if ('marker' in step) return { marker: fill(step.marker, fillings) };
  if ('say' in step) return { say: fill(step.say, fillings) };
  return step;
}

function describeCondition(cue: Cue): string {
  switch (cue.when) {
    case 'command':
      return `!${cue.command} from ${audienceOf(cue)}`;
    case 'scene':
      return cue.scene === undefined ? 'any scene' : `scene ${JSON.stringify(cue.scene)}`;
    case 'reward':
      return cue.reward === undefined ? 'any reward' : `reward ${JSON.stringify(cue.reward)}`;
    case 'timer':
      return `every ${formatSpan(cue.every)}, after ${cue.after_messages} messages`;
    default: {
      const least = 'at_least' in cue ? ` of at least ${cue.at_least}` : '';
      return cue.when + least + ('currency' in cue ? ` in ${cue.currency}` : '');
    }
  }
}
