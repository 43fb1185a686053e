import { addAbortSignal, type Readable } from 'node:stream';
import { type Environment, messageOf } from '@streamcrew/safety';
import { Inbox } from './activity/inbox.ts';
import { followActivityStream } from './activity/stream.ts';
import { receiveWebhooks } from './activity/webhook.ts';
import { isLimit } from './api/failures.ts';
import { SERVICE } from './ids.ts';
import { refreshFollowers } from './reading/followers.ts';
import { Reader } from './reading/reader.ts';
import { untilFirstEnds } from './reading/together.ts';
import { openSession, requireReaderSettings, type Session } from './session.ts';
import type { Outlet } from './voice.ts';

export type FeedCommand = 'live' | 'agent-feed' | 'webhook';

export interface Terminal {
  input(): Readable;
  print(line: string): void;
  log(line: string): void;
}

const MODES = { live: {}, 'agent-feed': { readMode: 'agent' }, webhook: { readMode: 'api' } } as const;

/** Prints one JSON object a line until a limit, the end of the input or `signal`. */
export async function printFeed(
  environment: Environment,
  command: FeedCommand,
  terminal: Terminal,
  signal: AbortSignal,
): Promise<void> {
  const session = await openSession(environment, MODES[command]);
  requireReaderSettings(session);
  session.voice.outlet = feedOutlet(environment, terminal);
  try {
    if (session.settings.readMode === 'agent') await readAgent(session, terminal, signal);
    else await readX(session, command, signal);
  } catch (error) {
    if (isLimit(error)) session.voice.warn(messageOf(error));
    else if (!signal.aborted) throw error;
  }
  const { spentUsd, capUsd, reads } = await session.ledger.report();
  terminal.log(`This stream: $${spentUsd} of $${capUsd} spent, ${reads} read.`);
}

async function readAgent(session: Session, terminal: Terminal, signal: AbortSignal): Promise<void> {
  const { agentInput } = new Reader(session);
  const path = session.settings.agentFile;
  await refreshFollowers(session, signal);
  await (path
    ? agentInput.readFile(path, signal)
    : agentInput.read(addAbortSignal(signal, terminal.input()), 'the input', signal));
}

function readX(session: Session, command: FeedCommand, stopped: AbortSignal): Promise<void> {
  const reader = new Reader(session);
  const inbox = new Inbox(session, reader.pipeline);
  const isWebhook = command === 'webhook';
  const tasks = [
    (signal: AbortSignal) =>
      reader.repeat(() => (isWebhook ? reader.prepare(signal) : reader.poll(signal)), signal),
    (signal: AbortSignal) => inbox.work(signal),
  ];
  if (isWebhook) tasks.push((signal) => receiveWebhooks(session, inbox, signal));
  else if (session.settings.usesActivityStream)
    tasks.push((signal) => followActivityStream(session, inbox, signal));
  return untilFirstEnds(tasks, stopped);
}

function feedOutlet({ redactor }: Environment, terminal: Terminal): Outlet {
  const print = (source: string, user: string, text: string, time: number, rest: object): void => {
    const line = {
      platform: SERVICE,
      source,
      user,
      text: redactor.text(text),
      time: new Date(time).toISOString(),
      ...rest,
    };
    terminal.print(toAscii(JSON.stringify(line)));
  };
  return {
    show: ({ source, username, text, time, id, badges, kind }) =>
      print(source, username, text, time, { post_id: id, badges, kind }),
    system: (text) =>
      print('system', 'streamcrew', text, Date.now(), { post_id: null, badges: [], kind: 'system' }),
    log: (text) => terminal.log(text),
    removed() {},
    async stored() {},
    connected() {},
    stream() {},
  };
}

/** PowerShell decodes a pipe with the console's code page. JSON's escapes come through any of them. */
function toAscii(json: string): string {
  return json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
