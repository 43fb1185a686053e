import type { Hub } from '../hub.ts';
import { clip, moderate, send, setStreamInfo } from './acting.ts';
import { hear, logForBot, speak } from './bot.ts';
import { add, clear, edit, remove, select } from './editing.ts';
import { handIn } from './handing-in.ts';
import { messages, readDigest, readHighlights, selected } from './reading.ts';
import { diagnose, logs, logSessions, reload, setEnabled, state } from './status.ts';
import { wait } from './waiting.ts';

const reads = {
  state,
  diagnose,
  logs,
  logSessions,
  messages,
  selected,
  digest: readDigest,
  highlights: readHighlights,
  wait,
  hear,
};
const writes = {
  add,
  edit,
  remove,
  clear,
  select,
  setEnabled,
  reload,
  send,
  moderate,
  setStreamInfo,
  clip,
  handIn,
  speak,
  logForBot,
};

/** All that can be asked of a hub. Arguments and results are JSON, so that they can be relayed. */
const operations = { ...reads, ...writes };

export type OperationName = keyof typeof operations;
export type ArgsOf<Name extends OperationName> =
  Parameters<(typeof operations)[Name]> extends [Hub, infer Args, ...unknown[]] ? Args : object;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<(typeof operations)[Name]>>;

export function isOperation(name: string): name is OperationName {
  return Object.hasOwn(operations, name);
}

/** Whether it is safe to ask again when the answer was lost. */
export function isRepeatable(name: OperationName): boolean {
  return name in reads;
}

/** Whether it takes the hub's first channels for the caller's own: it acts there, or brings orders from there. */
export function reliesOnOwnChannels(name: OperationName, args: object): boolean {
  // Only what reaches a platform has a dry run.
  return name === 'hear' || 'isDryRun' in args;
}

export async function operate(
  hub: Hub,
  name: OperationName,
  args: unknown,
  signal: AbortSignal,
): Promise<object> {
  return operations[name](hub, args as never, signal);
}
