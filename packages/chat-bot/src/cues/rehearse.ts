import { compact, type CompactMessage, type Kind } from '@streamcrew/chat-core';
import { type Environment, Failure, messageOf, unknownName } from '@streamcrew/safety';
import { Crew } from '../acting/crew.ts';
import { isAddressed } from '../replies/prompt.ts';
import { describeCue, describeStep, filledIn } from './describe.ts';
import { loadCues } from './file.ts';
import { fillingsFor, matches, sceneOf, type Trigger, triggerOf } from './matching.ts';
import type { Cue, CueSheet, When } from './schema.ts';

const MOST_REHEARSED = 50;
/** What a viewer can do, with the kind of its message and the unit of its amount. */
const VIEWER_EVENTS: Record<string, [Kind, string?]> = {
  message: ['message'],
  command: ['message'],
  raid: ['raid', 'viewers'],
  subscription: ['subscription', 'months'],
  gift: ['gift', 'subs'],
  cheer: ['cheer', 'bits'],
  donation: ['donation', 'USD'],
  reward: ['redemption', 'points'],
  follow: ['follow'],
};
const OTHER_EVENTS: When[] = ['surge', 'scene', 'stream_start', 'stream_end', 'timer'];

export interface MadeUpEvent {
  event: string;
  /** The chat line, the reward's title or the scene's name. */
  text?: string;
  user?: string;
  amount?: number;
  currency?: string;
  /** True unless said otherwise. */
  moderator?: boolean;
}

export interface RehearsedStep {
  step: string;
  requests?: readonly object[];
  problem?: string;
}

export interface Rehearsal {
  cues: { name: string; after?: string; steps: RehearsedStep[] }[];
  notes: string[];
}

/** What the bot would do. Steps are checked against OBS and the camera as they are now, and nothing changes. */
export async function rehearse(environment: Environment, madeUp: MadeUpEvent): Promise<Rehearsal> {
  const sheet = loadCues(environment);
  const { trigger, message } = invent(madeUp);
  const crew = new Crew(environment);
  const cues: Rehearsal['cues'] = [];
  const notes: string[] = [];

  async function follow(cause: Trigger): Promise<void> {
    for (const cue of sheet.cues.filter((candidate) => matches(candidate, cause))) {
      if (cues.length >= MOST_REHEARSED) return;
      const steps = await rehearseSteps(crew, cue, cause, notes);
      cues.push({ name: cue.name, after: cause.causes?.at(-1), steps });
      for (const scene of cue.do.map(sceneOf)) {
        if (scene) await follow({ when: 'scene', scene, causes: [...(cause.causes ?? []), cue.name] });
      }
    }
  }
  try {
    if (trigger) await follow(trigger);
  } finally {
    await crew.close();
  }
  if (cues.length === 0) notes.push(...whyNothing(sheet, trigger, message));
  return { cues, notes: [...new Set(notes)] };
}

async function rehearseSteps(
  crew: Crew,
  cue: Cue,
  cause: Trigger,
  notes: string[],
): Promise<RehearsedStep[]> {
  const rehearsed: RehearsedStep[] = [];
  for (const written of cue.do) {
    const step = filledIn(written, fillingsFor(cue, cause));
    const outcome = await crew.preview(step).catch((error: unknown) => ({ problem: messageOf(error) }));
    if ('unchecked' in outcome) notes.push(`Steps in OBS were not checked. ${outcome.unchecked}`);
    rehearsed.push({ step: describeStep(step), ...(!('unchecked' in outcome) && outcome) });
  }
  return rehearsed;
}

function invent(madeUp: MadeUpEvent): { trigger?: Trigger; message?: CompactMessage } {
  const { event, text = '', user = 'TestViewer', amount = 1, currency, moderator = true } = madeUp;
  if (text === '' && ['message', 'command', 'scene'].includes(event))
    throw new Failure(
      'bad_arguments',
      `A ${event} needs its text, such as ${event === 'scene' ? 'BRB' : '!brb'}.`,
    );
  const when = OTHER_EVENTS.find((known) => known === event);
  if (when) return { trigger: { when, scene: when === 'scene' ? text : undefined } };
  const [kind, unit] = (Object.hasOwn(VIEWER_EVENTS, event) && VIEWER_EVENTS[event]) || [];
  if (!kind) throw unknownName('event', event, [...Object.keys(VIEWER_EVENTS), ...OTHER_EVENTS]);

  const lines: Record<string, string> = {
    command: text.replace(/^!?/, '!'),
    reward: `${user} redeemed ${text}.`,
  };
  const message = compact({
    id: 'rehearsal',
    service: 'twitch',
    channel: '',
    kind,
    time: Date.now(),
    authorId: 'rehearsal',
    authorName: user,
    text: lines[event] ?? text,
    details: {
      privileged: moderator || undefined,
      amount: unit === undefined ? undefined : { value: amount, unit: currency ?? unit },
    },
  });
  return { trigger: triggerOf(message), message };
}

function whyNothing(sheet: CueSheet, trigger: Trigger | undefined, message?: CompactMessage): string[] {
  if (message?.flagged) return ['It looks like an attempt to instruct the bot, so it sets off no cue.'];
  if (message && !trigger && sheet.replies !== 'never') {
    const isAnswered = sheet.replies === 'always' || isAddressed(message.text, sheet.persona.name);
    return [isAnswered ? 'The model would answer.' : `No answer: it does not address ${sheet.persona.name}.`];
  }
  const near = sheet.cues
    .filter(({ when }) => when === trigger?.when)
    .map(describeCue)
    .map(
      ({ name, when, enabled = true }) => `"${name}" ${enabled ? `waits for ${when}` : 'is switched off'}.`,
    );
  return ['No cue would run.', ...near];
}
