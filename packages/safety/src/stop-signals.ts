/** Ctrl-C, a kill, or a terminal that closes. From now on none of them ends the process by itself. */
export function onStopSignal(listener: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, listener);
}
