import { VERSION } from '@streamcrew/mcp-kit/installation';
import { messageOf, unknownName } from '@streamcrew/safety';

interface Command {
  usage: string;
  summary: string;
  /** Loads the command's code and returns its exit code. */
  run(words: string[]): Promise<number>;
}

const commands: Record<string, Command> = {
  setup: {
    usage: 'setup [CLIENT ...] [--channel NAME] [--allow-edits] [--yes]',
    summary: 'add streamcrew to Claude Desktop, Cursor, Claude Code, VS Code or Codex',
    run: async (words) => (await import('./setup/index.ts')).setup(words),
  },
  doctor: {
    usage: 'doctor [--json]',
    summary: 'check OBS, the camera, chat and your clients, and say how to fix what is wrong',
    run: async (words) => (await import('./doctor/index.ts')).doctor(words),
  },
  start: {
    usage: 'start [--demo]',
    summary: 'run the control room, the overlays and all tools over HTTP, until Ctrl-C',
    run: async (words) => (await import('./start/start.ts')).start(words),
  },
  link: {
    usage: 'link [overlays]',
    summary: "print a new link to the control room, or the overlays' addresses",
    run: async (words) => (await import('./link.ts')).link(words),
  },
  mcp: {
    usage: 'mcp [--tools GROUP,GROUP] [--read-only]',
    summary: 'serve OBS, the camera and chat to an AI client as one MCP server on stdio',
    run: async () => (await import('./mcp.ts')).mcp(),
  },

  call: {
    usage: 'call TOOL [key=value ...]',
    summary: 'run a tool; `call` alone lists them, and `call TOOL --help` explains one',
    run: async (words) => (await import('./call.ts')).call(words),
  },
  login: {
    usage: 'login PLATFORM',
    summary: 'log in to a chat platform, to send and moderate',
    run: async (words) => (await import('./login.ts')).login(words),
  },
  bot: {
    usage: 'bot init|cues|test|status|stop|allow',
    summary: "set up and rehearse the bot's cues, or stop it",
    run: async (words) => (await import('./bot.ts')).bot(words),
  },
  camera: {
    usage: 'camera self-test [--camera SERIAL] [--simulate] [--yes]',
    summary: 'try each feature of an OBSBOT camera, put it back as it was, and print a report',
    run: async (words) => (await import('./camera.ts')).camera(words),
  },
  x: {
    usage: 'x COMMAND',
    summary: 'read X as a JSON feed, and manage its spend and subscriptions; `x` alone lists the commands',
    run: async (words) => (await import('./x.ts')).x(words),
  },
};

function help(): string {
  const lines = Object.values(commands).map(
    ({ usage, summary }) => `  streamcrew ${usage}\n      ${summary}`,
  );
  return ['Usage:', ...lines, '  streamcrew --version'].join('\n');
}

async function main([name = '--help', ...words]: string[]): Promise<number> {
  if (['--help', '-h', 'help', '--version'].includes(name)) {
    process.stdout.write(`${name === '--version' ? VERSION : help()}\n`);
    return 0;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw unknownName('command', name, Object.keys(commands));
  return command.run(words);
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
