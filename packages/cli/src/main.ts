import { VERSION } from '@streamcrew/mcp-kit/installation';
import { messageOf } from '@streamcrew/safety';
import { commandNamed, type Described, helpFor, print } from './commands.ts';

interface Command extends Described {
  /** Loads the command's code and returns its exit code. */
  run(words: string[]): Promise<number>;
}

const commands: Record<string, Command> = {
  setup: {
    usage: '[CLIENT ...] [--channel NAME] [--allow-edits] [--yes]',
    summary: 'add streamcrew to Claude Desktop, Cursor, Claude Code, VS Code or Codex',
    run: async (words) => (await import('./setup/index.ts')).setup(words),
  },
  doctor: {
    usage: '[--json]',
    summary: 'check OBS, the camera, chat and your clients, and say how to fix what is wrong',
    run: async (words) => (await import('./doctor/index.ts')).doctor(words),
  },
  start: {
    usage: '[--demo]',
    summary: 'run the control room, the overlays and all tools over HTTP, until Ctrl-C',
    run: async (words) => (await import('./start/start.ts')).start(words),
  },
  link: {
    usage: '[overlays]',
    summary: "print a new link to the control room, or the overlays' addresses",
    run: async (words) => (await import('./link.ts')).link(words),
  },
  mcp: {
    usage: '[--tools GROUP,GROUP] [--read-only]',
    summary: 'serve OBS, the camera and chat to an AI client as one MCP server on stdio',
    run: async () => (await import('./mcp.ts')).mcp(),
  },

  call: {
    usage: 'TOOL [key=value ...]',
    summary: 'run a tool; `call` alone lists them, and `call TOOL --help` explains one',
    run: async (words) => (await import('./call.ts')).call(words),
  },
  login: {
    usage: 'PLATFORM',
    summary: 'log in to a chat platform, to send and moderate',
    run: async (words) => (await import('./login.ts')).login(words),
  },
  bot: {
    usage: 'init|cues|test|status|stop|allow',
    summary: "set up and rehearse the bot's cues, or stop it",
    run: async (words) => (await import('./bot.ts')).bot(words),
  },
  camera: {
    usage: 'self-test [--camera SERIAL] [--simulate] [--yes]',
    summary: 'try each feature of an OBSBOT camera, put it back as it was, and print a report',
    run: async (words) => (await import('./camera.ts')).camera(words),
  },
  x: {
    usage: 'COMMAND',
    summary: 'read X as a JSON feed, and manage its spend and subscriptions; `x` alone lists the commands',
    run: async (words) => (await import('./x.ts')).x(words),
  },
};

async function main([name = '--help', ...words]: string[]): Promise<number> {
  if (name === '--version') print(VERSION);
  else if (['--help', '-h', 'help'].includes(name))
    print(...helpFor('streamcrew', commands), '  streamcrew --version');
  else return commandNamed('command', name, commands).run(words);
  return 0;
}

main(process.argv.slice(2)).then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
  (error: unknown) => {
    process.stderr.write(`streamcrew: ${messageOf(error)}\n`);
    process.exitCode = 2;
  },
);
