// Each command from its spawn until it ends or, if it runs on, until it says that it is ready.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { HeadlessObs } from '../../test/support/headless-obs.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { kill } from '../../test/support/system.ts';
import { runNode } from './callers.ts';
import { type BenchOptions, race, ratioRow, type Row } from './measure.ts';
import { type Env, openSite } from './site.ts';

const ROUNDS = 5;

interface Use {
  /** What a command that runs on prints when it is ready. */
  until?: string;
  env?: Env;
  /** What it makes in the state folder, and would not make twice. */
  makes?: string;
  /** What it prints when it ends with a code other than 0, and yet has done its work. */
  mayEndWith?: string;
}

/** `streamcrew mcp` is in the section on start-up, and each tool of `call` in the one on tools. */
const USES: Record<string, Use> = {
  'streamcrew --version': {},
  'streamcrew --help': {},
  'streamcrew start': { until: 'is running' },
  'streamcrew start --demo': { until: 'is running' },
  'streamcrew link': {},
  'streamcrew link overlays': {},
  'streamcrew mcp --help': {},
  'streamcrew setup cursor --yes': { makes: '.cursor' },
  'streamcrew doctor': { mayEndWith: ' found ' },
  'streamcrew call': {},
  'streamcrew call obs_apply --help': {},
  'streamcrew call get_messages': {},
  'streamcrew login twitch': { until: 'example.test/activate', env: { TWITCH_ACCESS_TOKEN: '' } },
  'streamcrew bot init': { makes: 'bot/cues.yaml' },
  'streamcrew bot cues': {},
  'streamcrew bot test message !brb': {},
  'streamcrew bot status': {},
  'streamcrew bot stop': { makes: 'bot/stopped' },
  'streamcrew bot allow': {},
  'streamcrew camera self-test --simulate': { mayEndWith: 'Nothing was done' },
  'streamcrew x live': { env: { X_MAX_TICKS: '1' } },
  'streamcrew x agent-feed': {},
  'streamcrew x webhook': { until: 'Listening', env: { X_CLIENT_SECRET: 'benchmark-secret' } },
  'streamcrew x subscriptions list': {},
  'streamcrew x spend': {},
  'streamcrew x reset': {},
  'streamcrew x logout': {},
  'chat-bot --live': { until: 'Listening' },
};

export async function benchCommands({ home, only }: BenchOptions): Promise<Row[]> {
  const obs = await HeadlessObs.start();
  await obs.direct.call('CreateScene', { sceneName: 'BRB' });
  const site = await openSite(home, obs.settings);
  try {
    await requireEveryCommand(site.env);
    const rows: Row[] = [];
    for (const [line, use] of Object.entries(USES).filter(([name]) => only?.test(name) ?? true)) {
      const took = await race(ROUNDS, {
        floor: () => runNode(['-e', '0'], site.env),
        ours: () => run(line, use, { ...site.env, ...use.env }, site.home),
        peer: undefined,
      });
      rows.push(ratioRow(`${line}${use.until ? ', until it is ready' : ''}`, took));
    }
    return rows;
  } finally {
    site.close();
    await obs.dispose();
  }
}

async function requireEveryCommand(env: Env): Promise<void> {
  const help = await runNode([binary('streamcrew'), '--help'], env);
  const isTimed = (command: string): boolean => Object.keys(USES).some((line) => line.startsWith(command));
  const forgotten = (help.match(/(?<=^ {2})streamcrew \S+/gm) ?? []).filter((command) => !isTimed(command));
  if (forgotten.length > 0) throw new Error(`scripts/bench/commands.ts leaves out ${forgotten.join(', ')}.`);
}

/** Returns the function that cleans up. */
async function run(line: string, use: Use, env: Env, home: string): Promise<() => Promise<void>> {
  const [program = '', ...words] = line.split(' ');
  const child = spawn(process.execPath, [binary(program), ...words], { env });
  child.stdin.end();
  let output = '';
  const ready = Promise.withResolvers<[number]>();
  const onText = (text: Buffer): void => {
    output += text.toString();
    if (use.until && output.includes(use.until)) ready.resolve([0]);
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', onText);

  const [code] = await Promise.race([ready.promise, once(child, 'close')]);
  if (code !== 0 && !(use.mayEndWith && output.includes(use.mayEndWith)))
    throw new Error(`${line} failed: ${output}`);
  return async () => {
    await kill(child, 'SIGINT');
    if (use.makes) rmSync(join(home, use.makes), { recursive: true });
  };
}
