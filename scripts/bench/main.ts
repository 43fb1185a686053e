// npm run bench -- [SECTION ...] [--peer PROGRAM ARG ...]
import { cpus } from 'node:os';
import { scratchFolder } from '../../test/support/system.ts';
import { benchBot } from './bot.ts';
import { benchChat } from './chat.ts';
import { benchCamera } from './camera.ts';
import type { BenchOptions, Row } from './measure.ts';
import { benchObs } from './obs.ts';
import { benchStartUp } from './start-up.ts';

const sections: Record<string, (options: BenchOptions) => Promise<Row[]>> = {
  start: benchStartUp,
  obs: benchObs,
  chat: benchChat,
  camera: benchCamera,
  bot: benchBot,
};

const words = process.argv.slice(2);
const peerAt = words.includes('--peer') ? words.indexOf('--peer') : words.length;
const chosen = peerAt > 0 ? words.slice(0, peerAt) : Object.keys(sections);
const [peerProgram, ...peerArgs] = words.slice(peerAt + 1);
const home = scratchFolder();

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}\n`);
console.log('| Work | Floor | Ours | Peer | Target | Met |\n|---|---|---|---|---|---|');
for (const name of chosen) {
  const section = sections[name];
  if (!section) throw new Error(`No section named ${name}. There are: ${Object.keys(sections).join(', ')}.`);
  const rows = await section({ home: home.path, peer: peerProgram ? [peerProgram, ...peerArgs] : undefined });
  for (const { work, floor, ours, peer, target, met } of rows) {
    const verdict = met === undefined ? '' : met ? 'yes' : 'NO';
    console.log(`| ${[work, floor, ours, peer, target, verdict].map((cell) => cell ?? '').join(' | ')} |`);
  }
}
home.remove();
