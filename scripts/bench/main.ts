// npm run bench -- [SECTION ...] [--installed] [--only PATTERN] [--table FILE] [--peer PROGRAM ARG ...]
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scratchFolder } from '../../test/support/system.ts';
import { benchBot } from './bot.ts';
import { benchCamera } from './camera.ts';
import { benchChat } from './chat.ts';
import { benchCommands } from './commands.ts';
import { install } from './installed.ts';
import { benchLoad } from './load.ts';
import type { BenchOptions, Row } from './measure.ts';
import { benchObs } from './obs.ts';
import { benchStartUp } from './start-up.ts';
import { benchTools } from './tools/section.ts';

const sections: Record<string, (options: BenchOptions) => Promise<Row[]>> = {
  start: benchStartUp,
  obs: benchObs,
  chat: benchChat,
  camera: benchCamera,
  bot: benchBot,
  tools: benchTools,
  commands: benchCommands,
  load: benchLoad,
};

const words = process.argv.slice(2);
const peerAt = words.includes('--peer') ? words.indexOf('--peer') : words.length;
const [peerProgram, ...peerArgs] = words.slice(peerAt + 1);
const { values: flags, positionals } = parseArgs({
  args: words.slice(0, peerAt),
  allowPositionals: true,
  options: { installed: { type: 'boolean' }, only: { type: 'string' }, table: { type: 'string' } },
});
const chosen = (positionals.length > 0 ? positionals : Object.keys(sections)).map((name) => {
  const section = sections[name];
  if (!section) throw new Error(`No section named ${name}. There are: ${Object.keys(sections).join(', ')}.`);
  return { name, section };
});

const home = scratchFolder();
process.on('exit', home.remove).on('SIGINT', () => process.exit(130));
if (flags.installed) process.env.STREAMCREW_BIN_DIR = install(join(home.path, 'installed'));
const options: BenchOptions = {
  home: home.path,
  peer: peerProgram ? [peerProgram, ...peerArgs] : undefined,
  only: flags.only === undefined ? undefined : new RegExp(flags.only),
  table: flags.table,
};

const subject = flags.installed ? 'The installed package' : 'The build';
console.log(`${subject}, on Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}\n`);
console.log('| Work | Floor | Ours | Peer | Target | Met |\n|---|---|---|---|---|---|');
const durations: string[] = [];
for (const { name, section } of chosen) {
  const start = performance.now();
  for (const { work, floor, ours, peer, target, met } of await section(options)) {
    const verdict = met === undefined ? '' : met ? 'yes' : 'NO';
    console.log(`| ${[work, floor, ours, peer, target, verdict].map((cell) => cell ?? '').join(' | ')} |`);
  }
  durations.push(`${name} ${Math.round((performance.now() - start) / 1000)} s`);
}
console.log(`\nTaken: ${durations.join(', ')}`);
