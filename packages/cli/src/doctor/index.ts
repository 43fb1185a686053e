import { parseArgs } from 'node:util';
import { processEnvironment, VERSION } from '@streamcrew/mcp-kit/installation';
import type { Environment } from '@streamcrew/safety';
import { print } from '../commands.ts';
import { runChecks, STUDIO_CHECKS } from './checks.ts';
import { checkClients } from './clients.ts';
import { type Finding, findingOf, renderFindings } from './finding.ts';
import { checkNode, checkSettings, checkStateFolder } from './installation.ts';

const USAGE = `Usage: streamcrew doctor [--json]
Checks what streamcrew needs, and changes nothing. The exit code is 1 if there is a problem.`;

export async function doctor(words: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const { values: flags } = parseArgs({ args: words, options: { json: flag, help: flag } });
  if (flags.help) {
    print(USAGE);
    return 0;
  }

  const findings = [...checkNode(), ...(await checkTheRest())];
  const problems = findings.filter(({ status }) => status === 'problem').length;
  const verdict = problems === 1 ? '1 problem' : `${problems || 'no'} problems`;
  const report = flags.json
    ? JSON.stringify({ version: VERSION, ok: problems === 0, findings })
    : `${renderFindings(findings)}\n\nstreamcrew ${VERSION} found ${verdict}.`;
  print(report);
  return problems === 0 ? 0 : 1;
}

async function checkTheRest(): Promise<Finding[]> {
  let environment: Environment;
  try {
    environment = processEnvironment();
  } catch (error) {
    // Without the settings, every other check would look in the wrong place.
    return [findingOf('Settings', error)];
  }
  return runChecks(environment, {
    'State folder': checkStateFolder,
    Settings: checkSettings,
    ...STUDIO_CHECKS,
    Clients: checkClients,
  });
}
