import { isInstalled } from './system.ts';

/**
 * For `describe.skipIf(lacks(...))`. Says what is skipped and why. In CI, which sets
 * STREAMCREW_NO_SKIPS, a missing program fails the run instead.
 */
export function lacks(tests: string, ...programs: string[]) {
  const missing = programs.filter((program) => !isInstalled(program));
  return missing.length > 0 && skipping(tests, `not installed: ${missing.join(', ')}`);
}

export function lacksObs(tests: string) {
  return lacks(`${tests} against a real OBS`, 'obs', 'Xvfb', 'ffmpeg');
}

export function skipping(tests: string, reason: string) {
  const message = `SKIPPED: ${tests} (${reason}; see CONTRIBUTING.md)`;
  if (process.env.STREAMCREW_NO_SKIPS) throw new Error(message);
  process.stderr.write(`${message}\n`);
  return true;
}
