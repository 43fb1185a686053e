import { type FeedCommand, logout, openSession, printFeed } from '@streamcrew/adapter-x/commands';
import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { type Environment, Failure, messageOf, onStopSignal } from '@streamcrew/safety';
import { commandNamed, type Described, helpFor, print } from './commands.ts';
import { subscriptions, SUBSCRIPTIONS_USAGE } from './x-subscriptions.ts';

interface Command extends Described {
  /** What it resolves with is printed as JSON. */
  run(environment: Environment, words: string[]): Promise<object | void>;
}

const log = (line: string): void => void process.stderr.write(`${line}\n`);

const commands: Record<string, Command> = {
  live: { summary: 'poll X, and print the feed', run: (environment) => feed(environment, 'live') },
  'agent-feed': {
    summary: 'print the feed of the posts on stdin or in X_AGENT_INPUT',
    run: (environment) => feed(environment, 'agent-feed'),
  },
  webhook: {
    summary: "receive X's events, and print the feed",
    run: (environment) => feed(environment, 'webhook'),
  },
  subscriptions: { usage: 'COMMAND', summary: SUBSCRIPTIONS_USAGE, run: subscriptions },
  spend: {
    summary: "show this stream's spend",
    run: async (environment) => (await openSession(environment)).ledger.report(),
  },
  reset: {
    summary: 'begin a new stream, with the whole cap to spend',
    async run(environment) {
      const { ledger } = await openSession(environment);
      await ledger.reset();
      return ledger.report();
    },
  },
  logout: { summary: 'revoke and delete the saved logins', run: (environment) => logout(environment, print) },
};

export async function x([name = '--help', ...words]: string[]): Promise<number> {
  requireRecentNode();
  if (name === '--help' || words.includes('--help')) {
    print(...helpFor('streamcrew x', commands));
    return 0;
  }
  const command = commandNamed('x command', name, commands);
  if (words.length > 0 && !command.usage)
    throw new Failure('bad_arguments', `x ${name} takes no arguments. It is set up with X_ variables.`);

  const environment = processEnvironment();
  try {
    const result = await command.run(environment, words);
    if (result) print(JSON.stringify(environment.redactor.redact(result)));
    return 0;
  } catch (error) {
    log(`streamcrew: ${environment.redactor.text(messageOf(error))}`);
    return 1;
  }
}

function feed(environment: Environment, command: FeedCommand): Promise<void> {
  const stopper = new AbortController();
  onStopSignal(() => stopper.abort());
  // With nobody left to read the feed, nothing more should be bought.
  process.stdout.on('error', () => stopper.abort());
  return printFeed(environment, command, { input: () => process.stdin, print, log }, stopper.signal);
}
