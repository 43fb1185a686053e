// What `streamcrew` and its commands with sub-commands share.
import { unknownName } from '@streamcrew/safety';

export interface Described {
  /** What may follow its name. */
  usage?: string;
  summary: string;
}

export function commandNamed<Command>(
  what: string,
  name: string,
  commands: Record<string, Command>,
): Command {
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw unknownName(what, name, Object.keys(commands));
  return command;
}

/** `program` is what is typed before each name. */
export function helpFor(program: string, commands: Record<string, Described>): string[] {
  const entries = Object.entries(commands).flatMap(([name, { usage, summary }]) => [
    `  ${program} ${name}${usage ? ` ${usage}` : ''}`,
    `      ${summary}`,
  ]);
  return ['Usage:', ...entries];
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}
