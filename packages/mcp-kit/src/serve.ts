// A server's start-up path. Nothing imported here may pull in tool code: that loads on the first call.
import type { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf, type Settings } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';
import { DirectCallTransport } from './direct-transport.ts';
import type { Dispatcher } from './dispatcher.ts';
import { parseFlags, type Switches, usage } from './flags.ts';
import type { HttpHandler } from './http.ts';
import { processEnvironment, readCatalog, VERSION } from './installation.ts';
import { callThrough, createMcpServer } from './mcp-server.ts';
import { isCalledFor, type Selection } from './selection.ts';
import type { Toolset } from './tool.ts';

const CLEAN_UP_LIMIT_MS = 1500;
/** Lets a new client have its lists before `begin` loads the tool code. */
const BEGIN_DELAY_MS = 100;

export interface ServerProgram<Services> {
  /** The name of the binary and of its catalog. */
  name: string;
  switches?: Switches;
  loadToolset(switchedOn: ReadonlySet<string>): Promise<Toolset<Services>>;
  /** Throws if this Node cannot run the server, which then ends with that one line. */
  checkRuntime?(): void;
  /** What the catalog's instructions cannot say, because it depends on settings. */
  moreInstructions?(settings: Settings): Promise<string>;
  /** Starts work that should not wait for the first call, once a client has connected. `answerHttp` serves these same tools. */
  begin?(services: Services, answerHttp: HttpHandler): void;
  /** What to tell a person who started the server by hand. */
  greeting?(services: Services): Promise<string>;
}

/** Runs an MCP server on stdio until its client goes away. */
export function serve<Services>(program: ServerProgram<Services>): void {
  try {
    start(program);
  } catch (error) {
    process.stderr.write(`${program.name}: ${messageOf(error)}\n`);
    process.exitCode = 2;
  }
}

function start<Services>(program: ServerProgram<Services>): void {
  const catalog = readCatalog(program.name);
  const switches = {
    ...program.switches,
    ...(program.greeting && { greet: 'say what was found, on stderr' }),
  };
  const { selection, switchedOn } = parseFlags(process.argv.slice(2), catalog, switches);
  if (switchedOn.has('help') || switchedOn.has('version')) {
    process.stdout.write(`${switchedOn.has('help') ? usage(catalog, switches) : VERSION}\n`);
    return;
  }

  program.checkRuntime?.();

  const tailored = tailor(catalog, selection, program);
  const createServer = async (isBatch = false): Promise<Server> =>
    createMcpServer(await tailored, selection, getDispatcher, isBatch);
  let http: Promise<HttpHandler> | undefined;
  const answerHttp: HttpHandler = async (request) => {
    http ??= import('./http.ts').then(({ createHttpHandler }) => createHttpHandler(createServer));
    return (await http)(request);
  };

  let opened: Promise<Dispatcher<Services>> | undefined;
  const open = async (): Promise<Dispatcher<Services>> => {
    const { Dispatcher } = await import('./dispatcher.ts');
    const dispatcher = new Dispatcher(await program.loadToolset(switchedOn), processEnvironment(), selection);
    program.begin?.(dispatcher.services, answerHttp);
    return dispatcher;
  };
  const getDispatcher = (): Promise<Dispatcher<Services>> =>
    (opened ??= open().catch((error: unknown) => {
      // Tried again on the next call, so that a corrected .env needs no restart.
      opened = undefined;
      throw error;
    }));

  const transport = new DirectCallTransport(callThrough(getDispatcher));
  if (program.begin) {
    // If this fails, the first call fails in the same way and reports it.
    transport.onconnected = () => setTimeout(() => void getDispatcher().catch(() => {}), BEGIN_DELAY_MS);
  }
  serveStdio(() => createServer(), { transport });

  const greet = async (): Promise<void> => {
    const text = await getDispatcher().then(({ services }) => program.greeting?.(services), messageOf);
    if (text) process.stderr.write(`${text}\n`);
  };
  const greeted = switchedOn.has('greet') || process.stdin.isTTY ? greet() : undefined;

  exitWithClient(async () => {
    await greeted;
    await (await opened)?.close();
  });
}

/** The catalog as the settings make it. If they cannot be read, the instructions say why. */
async function tailor<Services>(
  catalog: Catalog,
  selection: Selection,
  program: ServerProgram<Services>,
): Promise<Catalog> {
  let settings: Settings | undefined;
  const readSettings = (): Settings => (settings ??= processEnvironment().settings);
  try {
    const more = await program.moreInstructions?.(readSettings());
    const isSet = (name: string): boolean => readSettings().text(name) !== undefined;
    return {
      ...catalog,
      instructions: more ? `${catalog.instructions} ${more}` : catalog.instructions,
      tools: catalog.tools.filter((tool) => isCalledFor(tool, selection, isSet)),
    };
  } catch (error) {
    return { ...catalog, instructions: `${catalog.instructions} ${messageOf(error)}` };
  }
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
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, begin);
}
