/** How JSON spells a NUL and a lone surrogate. OBS ends a name at the first, and drops the connection at the second. */
const BROKEN_TEXT = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

export type JsonObject = Record<string, unknown>;

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined for text that is not JSON. The parser's own error is dropped: it quotes text that may be secret. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((entry) => isDeeperThan(entry, levels - 1));
}

/** `json` is from JSON.stringify, which leaves whole emoji unescaped. */
export function hasBrokenText(json: string): boolean {
  return BROKEN_TEXT.test(json);
}
