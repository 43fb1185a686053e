import { allowBot, botStatus, stopBot } from '@streamcrew/chat-bot/control';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { type Environment, Failure } from '@streamcrew/safety';
import type { Outcome } from './bot-cues.ts';
import { commandNamed, type Described, helpFor, print } from './commands.ts';

interface Subcommand extends Described {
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
    usage: 'EVENT [TEXT] [user=NAME] [amount=N] [currency=CODE] [moderator=false]',
    summary: 'rehearse an event',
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
    print(...helpFor('streamcrew bot', subcommands), 'chat-bot starts the bot.');
    return 0;
  }
  const subcommand = commandNamed('bot command', name, subcommands);
  // Whoever types "stop now" means it.
  if (words.length > 0 && !subcommand.usage && name !== 'stop')
    throw new Failure('bad_arguments', `"streamcrew bot ${name}" takes nothing more.`);

  const environment = processEnvironment();
  const { lines, hasProblems } = await subcommand.run(environment, words);
  print(environment.redactor.text(lines.join('\n')));
  return hasProblems ? 1 : 0;
}

async function status(environment: Environment): Promise<Outcome> {
  const { running, stopped } = await botStatus(environment);
  const state = running
    ? `Process ${running.pid} has run the bot since ${running.startedAt}, ${running.live ? 'live' : 'as a dry run'}.`
    : 'No bot is running.';
  return { lines: [state, ...(stopped ? ['None can start until "streamcrew bot allow".'] : [])] };
}
