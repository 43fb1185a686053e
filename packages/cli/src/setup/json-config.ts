// The library's `modify` reformats neighbouring entries and moves their comments, so edits are placed from its tree.
import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
  // Its main file loads its parts in a way that cannot be bundled.
} from 'jsonc-parser/lib/esm/main.js';
import { isRecord, type JsonObject, parseJson } from '@streamcrew/safety';
import {
  brokenAt,
  type ConfigFormat,
  lineEndOf,
  nested,
  splice,
  type Value,
  withLineEnd,
} from './config-format.ts';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'a comma is missing before this',
  ColonExpected: 'a colon is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the last }',
  InvalidEscapeCharacter: 'a backslash must be written twice, as in C:\\\\Users',
  InvalidUnicode: 'a backslash must be written twice, as in C:\\\\Users',
  InvalidSymbol: 'text must be in straight double quotes, with only ordinary spaces around it',
  PropertyNameExpected: 'a name in double quotes is missing',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  ValueExpected: 'a value is missing',
};

export const json: ConfigFormat = {
  parse(text) {
    // Several times faster than the tree, and Claude Code's file runs to megabytes.
    const plain = parseJson(text);
    if (isRecord(plain)) return plain;
    const root = treeOf(text);
    return root ? (getNodeValue(root) as JsonObject) : {};
  },

  set(text, path, value) {
    let node = treeOf(text);
    if (!node) return json.set(`${withLineEnd(text)}{}${lineEndOf(text)}`, path, value);

    for (const [depth, key] of path.entries()) {
      const child = childOf(node, key);
      if (!child) {
        if (node.type !== 'object')
          throw brokenAt(text, node.offset, `"${path[depth - 1]}" must start with {`);
        return addProperty(text, node, String(key), nested(path.slice(depth + 1), value));
      }
      node = child;
    }
    return splice(text, node.offset, endOf(node), JSON.stringify(value));
  },
};

/** Undefined for a file with nothing but comments and space. */
function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first)
    throw brokenAt(text, first.offset, CAUSES[printParseErrorCode(first.error)] ?? 'this is not JSON');
  if (root && root.type !== 'object') throw brokenAt(text, root.offset, 'the file must start with {');
  return root;
}

/** Of a key that was pasted in twice, clients read the last. */
function childOf({ type, children = [] }: Node, key: string | number): Node | undefined {
  if (typeof key === 'number') return children[key];
  if (type !== 'object') return undefined;
  return children.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

function addProperty(text: string, object: Node, key: string, value: Value): string {
  const lineEnd = lineEndOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, object.offset);
  const property = `${JSON.stringify(key)}: ${JSON.stringify(value, undefined, step)}`;
  const lines = property.split('\n').map((line) => lineEnd + outer + step + line);

  // After whatever stands last, which may be a comment on the entry before.
  const closing = endOf(object) - 1;
  const place = text.slice(0, closing).trimEnd().length;
  const closingLine = /[\r\n]/.test(text.slice(place, closing)) ? '' : lineEnd + outer;
  const added = splice(text, place, place, lines.join('') + closingLine);

  const last = object.children?.at(-1);
  return last && !hasTrailingComma(text.slice(endOf(last), closing))
    ? splice(added, endOf(last), endOf(last), ',')
    : added;
}

function hasTrailingComma(tail: string): boolean {
  return stripComments(tail).includes(',');
}

function indentAt(text: string, offset: number): string {
  const lineStart = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
