import { createCueFile, cueFilePath, listCues, type MadeUpEvent, rehearse } from '@streamcrew/chat-bot/cues';
import { type Environment, Failure, unknownName } from '@streamcrew/safety';

/** What a command prints. With problems, it exits with 1. */
export interface Outcome {
  lines: string[];
  hasProblems?: boolean;
}

const OPTIONS = ['text', 'user', 'amount', 'currency', 'moderator'];

export async function init(environment: Environment): Promise<Outcome> {
  await createCueFile(environment);
  return {
    lines: [`Made ${cueFilePath(environment)}. Add cues there, and try them with "streamcrew bot test".`],
  };
}

export function list(environment: Environment): Outcome {
  const { file, cues } = listCues(environment);
  const lines = cues.flatMap(({ name, when, cooldown, enabled = true, do: steps }) => [
    `${name}: ${when}${cooldown ? `, at most every ${cooldown}` : ''}${enabled ? '' : ' (switched off)'}`,
    ...steps.map((step) => `  ${step}`),
  ]);
  return { lines: [file, ...lines] };
}

export async function test(environment: Environment, words: string[]): Promise<Outcome> {
  const { cues, notes } = await rehearse(environment, parseEvent(words));
  const lines = cues.flatMap(({ name, after, steps }) => [
    after === undefined ? name : `${name}, set off by ${after}`,
    ...steps.flatMap(({ step, requests = [], problem }) => [
      `  ${step}`,
      ...requests.map((request) => `    ${JSON.stringify(environment.redactor.redact(request))}`),
      ...(problem ? [`    Problem: ${problem}`] : []),
    ]),
  ]);
  const hasProblems = cues.some(({ steps }) => steps.some(({ problem }) => problem));
  return { lines: [...lines, ...notes], hasProblems };
}

function parseEvent([event, ...words]: string[]): MadeUpEvent {
  if (event === undefined)
    throw new Failure('bad_arguments', 'Name an event, as in "streamcrew bot test raid amount=25".');
  if (event.startsWith('!')) return parseEvent(['command', event, ...words]);

  const options = new Map<string, string>();
  const loose: string[] = [];
  for (const word of words) {
    const [, key, value = ''] = /^(?:--)?([a-z]+)=(.*)$/s.exec(word) ?? [];
    if (key === undefined) loose.push(word);
    else if (OPTIONS.includes(key)) options.set(key, value);
    else throw unknownName('option', key, OPTIONS);
  }
  const {
    text = loose.join(' '),
    user,
    amount = '1',
    currency,
    moderator = 'true',
  } = Object.fromEntries(options);
  if (!/^\d+(\.\d+)?$/.test(amount))
    throw new Failure('bad_arguments', 'amount must be a number, such as 2.50.');
  if (moderator !== 'true' && moderator !== 'false')
    throw new Failure('bad_arguments', 'moderator must be true or false.');
  return { event, text, user, amount: Number(amount), currency, moderator: moderator === 'true' };
}
