import * as fc from 'fast-check';

// Fixed, so that a failure repeats. TEST_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20270102) });
