import { join } from 'node:path';
import { type Environment, Failure, writePrivateFile, onStopSignal } from '@streamcrew/safety';
import type { CatalogTool } from './describe.ts';
import { Dispatcher } from './dispatcher.ts';
import { describeArguments } from './reference.ts';
import { RunningCall } from './running-call.ts';
import type { Toolset } from './tool.ts';

/** Runs one tool with `key=value` words, prints its JSON and returns the exit code. */
export async function callFromShell<Services>(
  toolset: Toolset<Services>,
  environment: Environment,
  name: string,
  words: readonly string[],
): Promise<number> {
  const args = parseWords(words);
  const dispatcher = new Dispatcher(toolset, environment);
  const call = new RunningCall();
  onStopSignal(() => call.stop());

  const { content, isError } = await dispatcher.call(name, args, call);
  await dispatcher.close();

  const [{ text }, picture] = content;
  process.stdout.write(`${text}\n`);
  if (picture) {
    const path = join(
      environment.stateFolder,
      'pictures',
      `${name}.${picture.mimeType.replace('image/', '')}`,
    );
    await writePrivateFile(path, Buffer.from(picture.data, 'base64'));
    process.stderr.write(`The picture is in ${path}\n`);
  }
  return isError ? 1 : 0;
}

export function describeForShell({ listing }: CatalogTool): string {
  const lines = describeArguments(listing.inputSchema).map(({ name, facts }) => `  ${name}: ${facts}`);
  return [`${listing.name}: ${listing.description}`, ...lines].join('\n');
}

function parseWords(words: readonly string[]): Record<string, string> {
  const args = new Map<string, string>();
  for (const [position, word] of words.entries()) {
    const equals = word.indexOf('=');
    if (equals < 1) {
      throw new Failure(
        'bad_arguments',
        `Argument ${position + 1} is not key=value. Quote values that have spaces.`,
      );
    }
    const key = word.slice(0, equals);
    if (args.has(key)) throw new Failure('bad_arguments', `${key} is given twice.`);
    args.set(key, word.slice(equals + 1));
  }
  return Object.fromEntries(args);
}
