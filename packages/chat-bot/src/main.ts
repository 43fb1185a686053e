import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { processEnvironment, VERSION } from '@streamcrew/mcp-kit/installation';
import { messageOf, onStopSignal, unknownName } from '@streamcrew/safety';
import type { Report } from './running/reporter.ts';

/** For putting back what is on air, in case OBS hangs. */
const CLEAN_UP_LIMIT_MS = 10_000;

const FLAGS = {
  '--live': 'act; without it, only print what would be done',
  '--simulate': 'work a simulated camera in place of the attached one',
  '--help': 'show this',
  '--version': 'show the version',
};

function usage(): string {
  return [
    'Usage: chat-bot [flags]',
    'Runs commands, replies and cues. "streamcrew bot" sets them up, rehearses them and stops the bot.',
    '',
    ...Object.entries(FLAGS).map(([flag, help]) => `  ${flag.padEnd(13)}${help}`),
  ].join('\n');
}

function print({ type, text }: Report): void {
  const clock = new Date().toTimeString().slice(0, 8);
  process.stdout.write(`${clock} ${type.padEnd(7)} ${text}\n`);
}

function giveUp(): never {
  print({
    type: 'note',
    text: 'Stopped without finishing. Check OBS: a held scene or item may still be on air.',
  });
  process.exit(1);
}

async function main(flags: string[]): Promise<void> {
  const stranger = flags.find((flag) => !Object.hasOwn(FLAGS, flag));
  if (stranger !== undefined) throw unknownName('flag', stranger, Object.keys(FLAGS));
  if (flags.includes('--help') || flags.includes('--version')) {
    process.stdout.write(`${flags.includes('--help') ? usage() : VERSION}\n`);
    return;
  }
  requireRecentNode();
  // A terminal that has closed must not keep a held scene from being put back.
  process.stdout.on('error', () => {});

  const live = flags.includes('--live');
  const { startBot } = await import('./bot.ts');
  const simulate = flags.includes('--simulate') || undefined;
  const bot = await startBot(processEnvironment(), { live, simulate, onReport: print });
  onStopSignal(() => {
    void bot.kill();
    setTimeout(giveUp, CLEAN_UP_LIMIT_MS).unref();
  });
  print({ type: 'note', text: live ? 'Listening, live.' : 'Listening, as a dry run. Add --live to act.' });
  await bot.ended;
  print({ type: 'note', text: 'Stopped.' });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.stderr.write(`chat-bot: ${messageOf(error)}\n`);
  process.exitCode = 2;
});
