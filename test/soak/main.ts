// npm run soak -- [--minutes N] [--seed S] [--only PATTERN]
import { parseArgs } from 'node:util';
import { soak } from './soak.ts';

const BREACHES_SHOWN = 10;

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
  },
});
const [minutes, seed] = [Number(values.minutes), Number(values.seed)];
if (!(minutes >= 0) || !Number.isInteger(seed))
  throw new Error('--minutes takes a number from 0 up, and --seed a whole number.');

const print = (line: string) => process.stdout.write(`${line}\n`);
const elapsed = () => `${(performance.now() / 1000).toFixed(0)} s`;
// Unlike the default, this runs the exit handlers, which wake a frozen process.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const verdicts = await soak({
  minutes,
  seed,
  only: values.only === undefined ? undefined : new RegExp(values.only),
  onFault: (name) => print(`${elapsed().padStart(6)}  ${name}`),
});

print(`\nSeed ${seed}, ${elapsed()}`);
for (const [name, { counts, breaches }] of Object.entries(verdicts)) {
  print(`\n${name}: ${breaches.length === 0 ? 'ok' : `${breaches.length} BREACHES`}`);
  for (const [what, count] of Object.entries(counts)) print(`  ${what.padEnd(34)}${count}`);
  for (const breach of breaches.slice(0, BREACHES_SHOWN)) print(`  ! ${breach}`);
  if (breaches.length > 0) process.exitCode = 1;
}
