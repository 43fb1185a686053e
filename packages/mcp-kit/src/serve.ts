// A server's start-up path. Nothing imported here may pull in tool code: that loads on the first call.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf, onStopSignal } from '@streamcrew/safety';
import { DirectCallTransport } from './direct-transport.ts';
import { helpAskedFor, parseFlags } from './flags.ts';
import { Host } from './host.ts';
import { processEnvironment, VERSION } from './installation.ts';
import { catalogOf, type Part } from './part.ts';

export type { Part } from './part.ts';

const CLEAN_UP_LIMIT_MS = 1500;
/** Lets a new client have its lists before `begin` loads the tool code. */
const BEGIN_DELAY_MS = 100;

export interface ServerProgram {
  name: string;
  /** How it is started, if not by its name alone. */
  command?: string;
  parts: readonly Part[];
  /** What the stdio client is offered when `--tools` is not given. Absent means all. */
  defaultGroups?: readonly string[];
  /** Throws if this Node cannot run the server, which then ends with that one line. */
  checkRuntime?(): void;
}

/** Runs an MCP server on stdio until its client goes away. Returns the exit code, which is 2 if it cannot start. */
export function serve(program: ServerProgram): number {
  try {
    start(program);
    return 0;
  } catch (error) {
    process.stderr.write(`${program.name}: ${messageOf(error)}\n`);
    return 2;
  }
}

function start(program: ServerProgram): void {
  const catalog = catalogOf(program.name, program.parts);
  const flags = parseFlags(process.argv.slice(2), catalog);
  const help = helpAskedFor(
    flags,
    { ...catalog, name: program.command ?? program.name },
    'An MCP server on stdio.',
  );
  if (help) {
    process.stdout.write(`${help}\n`);
    return;
  }

  program.checkRuntime?.();

  const host = new Host(catalog, { ...flags, loadEnvironment: processEnvironment });
  const offered = { ...flags.selection, groups: flags.selection.groups ?? program.defaultGroups };
  const transport = new DirectCallTransport((name, args, call) => host.call(name, args, call, offered));
  // If this fails, the first call fails in the same way and reports it.
  transport.onconnected = () => setTimeout(() => void host.begin().catch(() => {}), BEGIN_DELAY_MS);
  serveStdio(() => host.createServer(offered), { transport });

  if (process.stdin.isTTY) {
    process.stderr.write(
      `${program.name} ${VERSION} is waiting for an AI client, which normally starts it.\n` +
        '"streamcrew setup" adds it to yours, and "streamcrew doctor" checks the rest. Press Ctrl-C to stop.\n',
    );
  }
  exitWithClient(() => host.close());
}

function exitWithClient(cleanUp: () => Promise<void>): void {
  let isExiting = false;
  const exit = (): never => process.exit(0);
  const begin = (): void => {
    if (isExiting) return;
    isExiting = true;
    setTimeout(exit, CLEAN_UP_LIMIT_MS);
    cleanUp().then(exit, exit);
  };
  // The transport pauses stdin when it gives up, as it does on an oversized message.
  for (const event of ['end', 'close', 'pause']) process.stdin.on(event, begin);
  onStopSignal(begin);
}
