import { Failure, type JsonObject } from '@streamcrew/safety';

/** Keys from the top of a file. A number is a place in a list. */
export type KeyPath = readonly (string | number)[];

export type Value = string | string[] | { [key: string]: Value };

/** The syntax of a client's file. Errors give a line and never quote it, since it may hold a secret. */
export interface ConfigFormat {
  parse(text: string): JsonObject;
  /** Adds or replaces one value, and leaves every other character as it is. */
  set(text: string, path: KeyPath, value: Value): string;
}

export function brokenAt(text: string, offset: number, cause: string): Failure {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return new Failure('broken_file', `line ${line}: ${cause}`);
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** With its last line ended, so that another can follow. */
export function withLineEnd(text: string): string {
  return /[^\r\n]$/.test(text) ? text + lineEndOf(text) : text;
}

export function splice(text: string, start: number, end: number, insertion: string): string {
  return text.slice(0, start) + insertion + text.slice(end);
}

/** `value`, inside one object for each of `keys`. */
export function nested(keys: KeyPath, value: Value): Value {
  return keys.reduceRight<Value>((inner, key) => ({ [key]: inner }), value);
}
