import { closestName, Failure, isRecord, messageOf, quoted } from '@streamcrew/safety';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { cueFile, type CueSheet, FORMAT_VERSION, jsonSchema, STEPS, toSheet, WHENS } from './schema.ts';

const MOST_MISTAKES = 5;
const LINE_OPENING = /^[ \u00A0-]*(?:\w+:\u00A0)?/gm;
const VERBS = Object.keys(STEPS);
const EXPECTED: Record<string, string> = {
  string: 'text. Put it in quotes',
  array: 'a list, with "- " before each step',
  object: '"key: value" lines',
  record: '"key: value" lines, with a name for each cue',
  boolean: 'true or false',
  number: 'a number, such as 5 or 2.50',
  int: 'a whole number',
};

type Path = readonly PropertyKey[];
interface Mistake {
  path: Path;
  message: string;
}

/** YAML with its comments. `label` names it in errors. */
export function parseYaml(source: string, label: string, lines = new LineCounter()): Document {
  // Text copied from a web page has no-break spaces where YAML needs plain ones.
  const plain = source
    .replace(/\r\n?/g, '\n')
    .replace(LINE_OPENING, (opening) => opening.replaceAll('\u00A0', ' '));
  const document = parseDocument(plain, { lineCounter: lines, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const advice = error.code === 'DUPLICATE_KEY' ? '' : ' Check the indentation, and put text in quotes.';
    throw badCues([`${label}, line ${lines.linePos(error.pos[0]).line}: ${error.message}.${advice}`]);
  }
  visit(document, {
    Alias(_key, node) {
      if (node.resolve(document)) return;
      const { line } = lines.linePos(node.range?.[0] ?? 0);
      throw badCues([`${label}, line ${line}: Put text that starts with * in quotes.`]);
    },
    // To YAML, a bare !discord is a tag. To a streamer it is text.
    Scalar(_key, node) {
      if (!node.tag?.startsWith('!')) return;
      node.value = `${node.tag} ${node.source ?? ''}`.trim();
      node.tag = undefined;
    },
  });
  return document;
}

/** Throws `bad_cues`, with the line of each mistake. */
export function parseCues(source: string, label: string): CueSheet {
  const lines = new LineCounter();
  const document = parseYaml(source, label, lines);
  const content = contentOf(document, label);
  if (isRecord(content) && typeof content.version === 'number' && content.version > FORMAT_VERSION)
    throw new Failure('newer_format', `${label} is for a newer streamcrew. Upgrade to use it.`);

  const { data, error } = cueFile.safeParse(content, { reportInput: true });
  if (data) return toSheet(data);
  const mistakes = error.issues
    .flatMap((issue) => explain(issue, []))
    .map(({ path, message }) => ({ line: lines.linePos(offsetOf(document, path)).line || 1, message }))
    .sort((a, b) => a.line - b.line);
  throw badCues(mistakes.map(({ line, message }) => `${label}, line ${line}: ${message}`));
}

function contentOf(document: Document, label: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    throw badCues([`${label}: ${messageOf(error)}.`]);
  }
}

function badCues(mistakes: string[]): Failure {
  return new Failure('bad_cues', mistakes.slice(0, MOST_MISTAKES).join('\n'));
}

function explain(issue: z.core.$ZodIssue, parent: Path): Mistake[] {
  const path = [...parent, ...issue.path];
  const key = path.findLast((part) => typeof part === 'string') ?? 'the file';
  const mistake = (message: string): Mistake[] => [{ path, message }];

  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((stranger) => ({
      path: [...path, stranger],
      message: `"${stranger}" does not belong here.${suggestion(stranger, knownKeys(jsonSchema()))}`,
    }));
  }
  if (issue.code === 'invalid_union' && path.at(-2) === 'do') return explainStep(issue, path);
  if (issue.code === 'invalid_union' && key === 'when')
    return mistake(`"when" must be one of ${quoted(WHENS)}.`);
  if (key === 'version') return mistake(`The file must have the line "version: ${FORMAT_VERSION}".`);
  if (issue.input === undefined) return mistake(`"${key}" is missing.`);
  if (issue.input === null) return mistake(`"${key}" has no value. Put text that starts with # in quotes.`);
  if (issue.code === 'invalid_value') {
    const words = issue.values.filter((value) => typeof value === 'string');
    return mistake(`"${key}" must be one of ${quoted(words)}.`);
  }
  if (issue.code === 'invalid_type' && issue.message.startsWith('Invalid input'))
    return mistake(`"${key}" must be ${EXPECTED[issue.expected] ?? issue.expected}.`);
  return mistake(`"${key}": ${issue.message}`);
}

/** A step fails against every verb. Only the verb that it uses has something to say. */
function explainStep(issue: z.core.$ZodIssueInvalidUnion, path: Path): Mistake[] {
  const keys = isRecord(issue.input) ? Object.keys(issue.input) : [];
  const [verb, second] = keys.filter((key) => VERBS.includes(key));
  if (second)
    return [{ path: [...path, second], message: `"${second}" needs a step of its own, after "- ".` }];
  if (verb) return (issue.errors[VERBS.indexOf(verb)] ?? []).flatMap((inner) => explain(inner, path));
  const message = `A step is a verb and its value, such as "scene: BRB".${suggestion(keys[0] ?? '', VERBS)}`;
  return [{ path, message: `${message} The verbs are ${quoted(VERBS)}.` }];
}

function suggestion(given: string, known: readonly string[]): string {
  const closest = closestName(given, known);
  return closest === undefined || closest === given ? '' : ` Did you mean "${closest}"?`;
}

function knownKeys(node: unknown): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const own = isRecord(node) && isRecord(node.properties) ? Object.keys(node.properties) : [];
  return [...own, ...Object.values(node).flatMap((child) => knownKeys(child))];
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part)
      : undefined;
    const entry = isSeq(node) ? node.items[Number(part)] : undefined;
    const start = pair?.key ?? entry;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair?.value ?? entry;
  }
  return offset;
}
