import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Started first, so that the run does not end with one of them alone. */
const SLOWEST = [
  'camera/linux-driver',
  'test/install',
  'bot/studio',
  'camera/aiming',
  'obs/preflight',
  'obs/outputs',
  'pages/',
  'soak/',
];

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const place = ({ moduleId }) => SLOWEST.findIndex((part) => moduleId.includes(part)) + 1 || Infinity;
    return (await super.sort(files)).sort((a, b) => place(a) - place(b) || 0);
  }
}

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts', 'test/support/priority.ts'],
    // Most tests wait on real programs. These limits only stop a hang.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 5,
    // A new process for each file would cost a tenth of the run. The state that tests share is in child processes.
    isolate: false,

    sequence: { sequencer: SlowestFirst },
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
