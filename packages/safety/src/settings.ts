import { Failure } from './failure.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

/** Clients pass `${NAME}` and `${env:NAME}` through as they are when they have no value for them. */
const UNEXPANDED = /^\$\{[^}]*\}$/;
const FLAGS = new Map([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

export function valueIfSet(raw: string | undefined): string | undefined {
  const value = raw?.trim();
  return value && !UNEXPANDED.test(value) ? value : undefined;
}

/** Typed access to variables. The first layer that sets one wins, and a bad value names its variable. */
export class Settings {
  readonly #layers: readonly Variables[];

  constructor(layers: readonly Variables[]) {
    this.#layers = layers;
  }

  text(name: string): string | undefined {
    return this.#layers.map((layer) => valueIfSet(layer[name])).find((found) => found !== undefined);
  }

  integer(name: string, fallback: number, { min, max }: { min: number; max: number }): number {
    const text = this.text(name);
    if (text === undefined) return fallback;
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw badSetting(name, `a whole number from ${min} to ${max}`);
  }

  flag(name: string, fallback: boolean): boolean {
    const text = this.text(name);
    const value = text === undefined ? fallback : FLAGS.get(text.toLowerCase());
    if (value === undefined) throw badSetting(name, 'true or false');
    return value;
  }

  /** The start of an HTTP API's addresses, with no slash at its end. */
  baseUrl(name: string, fallback: string): string {
    return this.url(name, ['https', 'http'])?.href.replace(/\/+$/, '') ?? fallback;
  }

  /** An address typed without a scheme gets the first of `schemes`. */
  url(name: string, schemes: readonly [string, ...string[]]): URL | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const address = text.includes('://') ? text : `${schemes[0]}://${text}`;
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url && schemes.includes(url.protocol.slice(0, -1))) return url;
    throw badSetting(
      name,
      `an address that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    );
  }
}

/** The value is left out of the message: it may be a secret on the wrong line. */
export function badSetting(name: string, expected: string): Failure {
  return new Failure('bad_setting', `The setting ${name} must be ${expected}.`);
}
