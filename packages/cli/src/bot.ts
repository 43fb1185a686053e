import { allowBot, botStatus, stopBot } from '@streamcrew/chat-bot/control';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { type Environment, Failure, unknownName } from '@streamcrew/safety';
import type { Outcome } from './bot-cues.ts';

interface Subcommand {
  summary: string;
  takesWords?: true;
  run(environment: Environment, words: string[]): Promise<Outcome>;
}

/** Loaded when needed, so that `stop` does not wait for it. */
const cueCommands = (): Promise<typeof import('./bot-cues.ts')> => import('./bot-cues.ts');

const subcommands: Record<string, Subcommand> = {
  init: {
    summary: 'make the cue file and its JSON Schema',
    run: async (environment) => (await cueCommands()).init(environment),
  },
  cues: {
    summary: 'check the cue file and list its cues',
    run: async (environment) => (await cueCommands()).list(environment),
  },
  test: {
    summary: 'rehearse EVENT [TEXT] [user=NAME] [amount=N] [currency=CODE] [moderator=false]',
    takesWords: true,
    run: async (environment, words) => (await cueCommands()).test(environment, words),
  },
  status: { summary: 'say whether a bot runs', run: status },
  stop: {
    summary: 'stop the bot, and keep it from starting',
    run: (environment) => stopBot(environment).then(() => status(environment)),
  },
  allow: {
    summary: 'let the bot start again',
    run: (environment) => allowBot(environment).then(() => status(environment)),
  },
};

export async function bot([name = '--help', ...words]: string[]): Promise<number> {
  if (name === '--help' || words.includes('--help')) {
    const lines = Object.entries(subcommands).map(([word, { summary }]) => `  ${word.padEnd(8)}${summary}\n`);
    process.stdout.write(`Usage: streamcrew bot COMMAND\n${lines.join('')}chat-bot starts the bot.\n`);
    return 0;
  }
  const subcommand = Object.hasOwn(subcommands, name) ? subcommands[name] : undefined;
  if (!subcommand) throw unknownName('bot command', name, Object.keys(subcommands));
  // Whoever types "stop now" means it.
  if (words.length > 0 && !subcommand.takesWords && name !== 'stop')
    throw new Failure('bad_arguments', `"streamcrew bot ${name}" takes nothing more.`);

  const environment = processEnvironment();
  const { lines, hasProblems } = await subcommand.run(environment, words);
  process.stdout.write(`${environment.redactor.text(lines.join('\n'))}\n`);
  return hasProblems ? 1 : 0;
}

async function status(environment: Environment): Promise<Outcome> {
  const { running, stopped } = await botStatus(environment);
  const state = running
    ? `Process ${running.pid} has run the bot since ${running.startedAt}, ${running.live ? 'live' : 'as a dry run'}.`
    : 'No bot is running.';
  return { lines: [state, ...(stopped ? ['None can start until "streamcrew bot allow".'] : [])] };
}
