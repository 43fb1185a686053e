import { parseArgs } from 'node:util';
import { Failure, unknownName } from '@streamcrew/safety';
import type { Catalog } from './describe.ts';
import { VERSION } from './installation.ts';
import type { Selection } from './selection.ts';

/** On-or-off flags, each with its line of help. */
export type Switches = Record<string, string>;

const COMMON_SWITCHES: Switches = {
  'read-only': 'offer only the tools that change nothing',
  help: 'show this',
  version: 'show the version',
};

export interface Flags {
  selection: Selection;
  switchedOn: ReadonlySet<string>;
}

/** A program's tools, and the flags that are its own. */
type Flagged = Catalog & { switches: Switches };

export function parseFlags(argv: string[], catalog: Flagged, { refusesStrayWords = false } = {}): Flags {
  const switches = Object.keys({ ...COMMON_SWITCHES, ...catalog.switches });
  // Desktop bundles add words of their own to argv, so stray words pass. A misspelt --read-only must not.
  const { values, positionals } = parseArgs({
    args: argv,
    strict: false,
    options: { tools: { type: 'string' } },
  });
  if (refusesStrayWords && positionals.length > 0)
    throw new Failure('bad_flag', `${catalog.name} takes only flags, such as --help.`);
  const { tools, ...given } = values;

  for (const [name, value] of Object.entries(given)) {
    if (!switches.includes(name)) throw unknownName('flag', name, ['tools', ...switches]);
    if (value !== true) throw new Failure('bad_flag', `--${name} takes no value.`);
  }

  const groups =
    tools === undefined
      ? undefined
      : String(tools)
          .split(',')
          .map((group) => group.trim());
  const stranger = groups?.find((group) => !groupNames(catalog).includes(group));
  if (stranger !== undefined) throw unknownName('tool group', stranger, groupNames(catalog));
  return { selection: { groups, readOnly: 'read-only' in given }, switchedOn: new Set(Object.keys(given)) };
}

/** What to print in place of running, for `--help` or `--version`. */
export function helpAskedFor({ switchedOn }: Flags, catalog: Flagged, summary: string): string | undefined {
  if (switchedOn.has('help')) return usage(catalog, summary);
  return switchedOn.has('version') ? VERSION : undefined;
}

function usage(catalog: Flagged, summary: string): string {
  const flags = {
    'tools GROUP,GROUP': `offer only these: ${groupNames(catalog).join(', ')}`,
    ...catalog.switches,
    ...COMMON_SWITCHES,
  };
  const lines = Object.entries(flags).map(([name, help]) => `  --${name.padEnd(19)}${help}`);
  return [`Usage: ${catalog.name} [flags]`, summary, '', ...lines].join('\n');
}

function groupNames(catalog: Catalog): string[] {
  return ['all', 'core', ...new Set(catalog.tools.map((tool) => tool.group))];
}
