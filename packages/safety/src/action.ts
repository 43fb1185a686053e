/** What a write would do. Anything beside `requests` explains it: changes, warnings, what cannot be undone. */
export interface Preview {
  /** Exactly what would be sent, in order. */
  requests: readonly object[];
}

/** A write that has not happened yet. Making one has no effect, so the caller chooses to show it or do it. */
export interface Action<Result extends object = object> {
  preview(): Promise<Preview>;
  /** Resolves only once the result has been read back. After `signal` aborts, nothing new is begun. */
  perform(signal?: AbortSignal): Promise<Result>;
}
