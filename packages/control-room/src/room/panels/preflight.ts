import { element } from '../../shared/element.ts';
import { byId, onPress, pill } from '../controls.ts';
import { explain } from '../explain.ts';
import { formatWhen } from '../format.ts';
import type { Results } from '../results.ts';
import type { Tools } from '../tools.ts';

export function startPreflight(tools: Tools): void {
  const report = byId('preflight-report');
  onPress(byId('preflight-run'), async () => {
    report.replaceChildren(element('p', 'muted', 'Listening. Say something…'));
    try {
      await tools.require('obs_preflight');
      report.replaceChildren(...describe(await tools.call('obs_preflight')));
    } catch (error) {
      report.replaceChildren(element('p', 'problem', ...explain(error)));
    }
  });
}

function describe({ verdict, findings, not_checked: skipped = [] }: Results['obs_preflight']): HTMLElement[] {
  return [
    element(
      'p',
      'line',
      verdict === 'go' ? pill('Go', 'good') : pill('No go', 'bad'),
      element('span', 'muted', `Checked ${formatWhen(Date.now())}`),
    ),
    ...findings.map(({ severity, problem, fix }) =>
      element(
        'p',
        `finding is-${severity}`,
        element('strong', '', severity === 'blocker' ? 'Blocker: ' : 'Warning: '),
        problem,
        element('span', 'muted', ` ${fix}`),
      ),
    ),
    ...skipped.map((what) => element('p', 'fine', `Not checked: ${what}`)),
  ];
}
