import { isRecord, type JsonObject } from './json.ts';

export const REDACTED = '[redacted]';

/** A shorter value cannot be told from ordinary text, so it is hidden by its field alone. */
const SHORTEST_KNOWN_VALUE = 6;

const SECRET_FIELD =
  /(password|passwd|passphrase|secret|token|authorization|cookie|credentials?|(api|stream|access|private|secret|auth)[-_ ]?key)$/i;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/?#]+(?=@)/g;

/** What one domain knows about where its secrets are. Returns the text with them hidden. */
export type RedactionRule = (text: string, field: string, parent: JsonObject) => string;

export function isSecretField(name: string): boolean {
  return SECRET_FIELD.test(name);
}

/** Hides secrets on their way out: by the name of their field, by their place in a URL and by known value. */
export class Redactor {
  readonly #known = new Set<string>();
  #knownPattern: RegExp | undefined;

  /** From now on, hides this value wherever it appears, also URL-encoded or inside JSON text. */
  remember(secret: string): void {
    if (secret.length < SHORTEST_KNOWN_VALUE || this.#known.has(secret) || REDACTED.includes(secret)) return;
    this.#known.add(secret);
    this.#known.add(encodeURIComponent(secret.toWellFormed()));
    this.#known.add(JSON.stringify(secret).slice(1, -1));
    const longestFirst = [...this.#known].sort((a, b) => b.length - a.length);
    this.#knownPattern = new RegExp(longestFirst.map(escapeRegExp).join('|'), 'g');
  }

  text(text: string): string {
    const hidden = this.#knownPattern ? text.replace(this.#knownPattern, REDACTED) : text;
    return hidden.includes('@') ? hidden.replace(URL_CREDENTIALS, REDACTED) : hidden;
  }

  /** A copy of a JSON value with every secret hidden. Empty secrets stay, to show that they are not set. */
  redact<T>(value: T, rule?: RedactionRule): T {
    const visit = (node: unknown, field: string, parent: JsonObject, isSecret: boolean): unknown => {
      if (typeof node === 'string') {
        if (isSecret) return node === '' ? node : REDACTED;
        return this.text(rule ? rule(node, field, parent) : node);
      }
      if (typeof node === 'number') return isSecret ? REDACTED : node;
      if (Array.isArray(node)) return node.map((entry) => visit(entry, field, parent, isSecret));
      if (!isRecord(node)) return node;

      const copy = { ...node };
      for (const key of Object.keys(node)) {
        copy[key] = visit(node[key], key, node, isSecret || isSecretField(key));
      }
      return copy;
    };
    return visit(value, '', {}, false) as T;
  }
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
