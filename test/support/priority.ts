import { getPriority, setPriority } from 'node:os';
import { expect } from 'vitest';

const NICENESS = 5;

// oxlint-disable-next-line vitest/no-standalone-expect -- It asserts nothing, and only names the file that is next.
const isGuest = expect.getState().testPath?.includes('linux-driver');

// The emulated guest is slow at best. On an equal share of the cores, its calls can pass the tools' own time limit.
if (!isGuest && getPriority() < NICENESS) setPriority(NICENESS);
