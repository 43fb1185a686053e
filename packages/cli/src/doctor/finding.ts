import { errorCode, messageOf } from '@streamcrew/safety';

/** `off` is what is not set up. Only a `problem` fails the run. */
export type Status = 'ok' | 'off' | 'warning' | 'problem';

export interface Finding {
  check: string;
  status: Status;
  /** What was found and, unless all is well, the fix. */
  message: string;
  /** The code of the failure behind it, if there is one. */
  code?: string;
}

export function findingOf(check: string, error: unknown, status: Status = 'problem'): Finding {
  return { check, status, message: messageOf(error), code: errorCode(error) };
}

export function renderFindings(findings: readonly Finding[]): string {
  const width = Math.max(...findings.map(({ check }) => check.length));
  return findings
    .map(({ check, status, message }) => {
      const label = status === 'problem' ? 'PROBLEM' : status;
      return `${label.padEnd(7)}  ${check.padEnd(width)}  ${message}`;
    })
    .join('\n');
}
