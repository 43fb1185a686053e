const KEPT_MS = 30_000;

/** A result that was cut. Its later pages come from it, so they fit together and cost no second read. */
export class LastReading {
  #kept: { key: string; result: object; until: number } | undefined;

  keep(name: string, args: object, result: object): void {
    if (result === this.#kept?.result) return;
    this.#kept = { key: keyOf(name, args), result, until: performance.now() + KEPT_MS };
  }

  recall(name: string, args: object): object | undefined {
    const kept = this.#kept;
    return kept?.key === keyOf(name, args) && performance.now() < kept.until ? kept.result : undefined;
  }

  forget(): void {
    this.#kept = undefined;
  }
}

function keyOf(name: string, args: object): string {
  return JSON.stringify([name, { ...args, offset: undefined }]);
}
