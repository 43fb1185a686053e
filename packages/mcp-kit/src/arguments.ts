import { closestName, Failure, isRecord, type JsonObject, parseJson, quoted } from '@streamcrew/safety';
import type * as z from 'zod';
import { requireWithinLimits } from './argument-limits.ts';
import { type JsonSchema, toJsonSchema } from './json-schema.ts';

const MOST_PROBLEMS = 5;

/** Checks a call's arguments. Clients send typed values as strings, so exact spellings are converted first. */
export function parseArguments(schema: z.ZodObject, raw: unknown): JsonObject {
  const jsonSchema = toJsonSchema(schema);
  const args = convertStrings(raw ?? {}, jsonSchema);
  requireWithinLimits(args, jsonSchema);

  const parsed = schema.safeParse(args);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, MOST_PROBLEMS).map((issue) => explain(issue, jsonSchema));
  throw new Failure('bad_arguments', problems.join(' '));
}

/** Converts a string only if it is the JSON spelling of the type that the schema asks for. */
function convertStrings(value: unknown, schema: JsonSchema | undefined): unknown {
  if (schema?.type === undefined || schema.type === 'string') return value;
  const typed = typeof value === 'string' ? fromJson(value, schema.type) : value;

  if (Array.isArray(typed)) return typed.map((entry) => convertStrings(entry, schema.items));
  if (!isRecord(typed) || !schema.properties) return typed;
  const { properties } = schema;
  return Object.fromEntries(
    Object.entries(typed).map(([key, entry]) => [key, convertStrings(entry, properties[key])]),
  );
}

function fromJson(text: string, type: string): unknown {
  const value = parseJson(text);
  if (type === 'array') return Array.isArray(value) ? value : text;
  if (type === 'object') return isRecord(value) ? value : text;
  const fits = type === 'boolean' ? typeof value === 'boolean' : Number.isFinite(value);
  return fits && text === text.trim() ? value : text;
}

function explain(issue: z.core.$ZodIssue, root: JsonSchema): string {
  const place = issue.path.join('.');
  if (issue.code !== 'unrecognized_keys') return `${place || 'arguments'}: ${issue.message}.`;

  const valid = Object.keys(schemaAt(root, issue.path)?.properties ?? {});
  const suggestion = closestName(issue.keys[0] ?? '', valid);
  return [
    `Unknown argument ${quoted(issue.keys.map((key) => key.slice(0, 80)))}${place && ` in ${place}`}.`,
    suggestion && `Did you mean "${suggestion}"?`,
    valid.length > 0 ? `Valid: ${valid.join(', ')}.` : 'It takes none.',
  ]
    .filter(Boolean)
    .join(' ');
}

function schemaAt(root: JsonSchema, path: readonly PropertyKey[]): JsonSchema | undefined {
  return path.reduce<JsonSchema | undefined>(
    (schema, step) => (typeof step === 'number' ? schema?.items : schema?.properties?.[String(step)]),
    root,
  );
}
