/** Runs tasks until one ends, then stops the others and waits for them. Settles as that first one did. */
export async function untilFirstEnds(
  tasks: readonly ((signal: AbortSignal) => Promise<void>)[],
  stopped: AbortSignal,
): Promise<void> {
  const ended = new AbortController();
  const signal = AbortSignal.any([stopped, ended.signal]);
  const running = tasks.map((task) => task(signal));
  try {
    await Promise.race(running);
  } finally {
    ended.abort();
    await Promise.allSettled(running);
  }
}
