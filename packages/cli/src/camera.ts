import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { Dispatcher } from '@streamcrew/mcp-kit';
import { processEnvironment, VERSION } from '@streamcrew/mcp-kit/installation';
import { readIdentity } from '@streamcrew/obsbot-core';
import { cameraToolset } from '@streamcrew/obsbot-mcp';
import { unknownName, onStopSignal } from '@streamcrew/safety';
import { type Finding, selfTest } from './camera-self-test.ts';
import { print } from './commands.ts';

const USAGE = 'Usage: streamcrew camera self-test [--camera SERIAL] [--simulate] [--yes]';

export async function camera(words: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args: words,
    allowPositionals: true,
    options: { camera: { type: 'string' }, simulate: flag, yes: flag, help: flag },
  });
  if (values.help || positionals.length === 0) {
    print(USAGE);
    return 0;
  }
  if (positionals.join(' ') !== 'self-test')
    throw unknownName('camera command', positionals.join(' '), ['self-test']);

  const dispatcher = new Dispatcher(cameraToolset({ simulate: values.simulate }), processEnvironment());
  try {
    const { model, handle, firmware, simulated } = await dispatcher.services.cameras.read(
      readIdentity,
      values,
    );
    if (!values.yes && !(await isWilling(model))) {
      process.stderr.write('Nothing was done. To go ahead, answer y or pass --yes.\n');
      return 1;
    }

    const interruption = new AbortController();
    // Ctrl-C ends the checks, but not the putting back.
    onStopSignal(() => interruption.abort());
    const findings = await selfTest(dispatcher, handle, interruption.signal, ({ check, verdict }) =>
      process.stderr.write(`${verdict.padEnd(9)}${check}\n`),
    );

    const about = `${model}${simulated ? ' (simulator)' : ''}, firmware ${firmware ?? 'unknown'}`;
    process.stdout.write(report(about, findings).replaceAll(handle, '[serial]'));
    return findings.some(({ verdict }) => verdict === 'FAILED') || interruption.signal.aborted ? 1 : 0;
  } finally {
    await dispatcher.close();
  }
}

async function isWilling(model: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  lines.setPrompt(
    `For about a minute, this turns and zooms your ${model}, changes its picture and puts it to sleep.\n` +
      'Do not run it on air. Sit in view of the camera. Afterwards all is put back as it was. Go on? [y/N] ',
  );
  lines.prompt();
  const { value: answer = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(String(answer).trim());
}

/** Markdown, to paste into a bug report. */
function report(about: string, findings: Finding[]): string {
  const rows = findings.map(
    ({ check, verdict, detail }) => `| ${check} | ${verdict} | ${detail.replaceAll('|', '\\|')} |`,
  );
  return [
    '## Camera self-test',
    '',
    `- Camera: ${about}`,
    `- streamcrew ${VERSION}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    '',
    '| Check | Result | What was read back |',
    '|---|---|---|',
    ...rows,
    '',
  ].join('\n');
}
