/** Does `chore` now and then every `ms`, until `signal` aborts. Resolves after the first time. It must not reject. */
export async function repeat(ms: number, signal: AbortSignal, chore: () => unknown): Promise<void> {
  if (signal.aborted) return;
  const timer = setInterval(() => void chore(), ms);
  signal.addEventListener('abort', () => clearInterval(timer), { once: true });
  await chore();
}
