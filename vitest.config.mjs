import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Most tests wait on real programs. These limits only stop a hang.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 3,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
