import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { isRecord } from '@streamcrew/safety';
import {
  brokenAt,
  type ConfigFormat,
  type KeyPath,
  lineEndOf,
  nested,
  splice,
  type Value,
  withLineEnd,
} from './config-format.ts';

/** A table, a value or a list's item, under the keys that lead to it. */
interface Located {
  path: KeyPath;
  node: AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLContentNode;
}

export const toml: ConfigFormat = {
  parse: (text) => getStaticTOMLValue(treeOf(text)),

  set(text, path, value) {
    const all = locate(treeOf(text).body[0], []);
    const ancestors = all.filter((located) => startsWith(path, located.path));
    const { node, path: reached } = ancestors.reduce((a, b) => (b.path.length > a.path.length ? b : a));
    const rest = path.slice(reached.length);
    const [start, end] = node.range;

    if (rest.length === 0) return splice(text, start, end, inline(value));
    if (node.type === 'TOMLValue' || node.type === 'TOMLArray')
      throw brokenAt(text, start, `${reached.join('.')} must be a table`);

    const pair = `${rest.join('.')} = ${inline(value)}`;
    if (node.type === 'TOMLInlineTable') {
      const last = node.body.at(-1)?.range[1];
      return last ? splice(text, last, last, `, ${pair}`) : splice(text, start + 1, start + 1, ` ${pair} `);
    }
    // A whole entry gets a heading. A lone key needs one too if its table is only implied by another's heading.
    if (isRecord(value) && path.length === 2) return addTable(text, path, value);
    const parent = path.slice(0, -1);
    const sibling = node.body.findLast(
      (item) => item.type === 'TOMLKeyValue' && startsWith([...reached, ...keysOf(item)], path.slice(0, 2)),
    );
    if (sibling) return addLine(text, sibling.range[1], pair);
    if (reached.length >= 2) return addLine(text, end, pair);
    return addTable(text, parent, nested(path.slice(-1), value));
  },
};

function treeOf(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // The parser notices a missing value only at whatever comes next.
    if (error.message.startsWith('Unspecified values'))
      throw brokenAt(text, text.slice(0, error.index).trimEnd().length, 'a value is missing');
    throw brokenAt(text, error.index, error.message.toLowerCase());
  }
}

function locate(node: Located['node'], path: KeyPath): Located[] {
  const inside = (): Located[] => {
    if (node.type === 'TOMLValue') return [];
    if (node.type === 'TOMLArray')
      return node.elements.flatMap((item, place) => locate(item, [...path, place]));
    return node.body.flatMap((item) =>
      item.type === 'TOMLTable'
        ? locate(item, item.resolvedKey)
        : locate(item.value, [...path, ...keysOf(item)]),
    );
  };
  return [{ path, node }, ...inside()];
}

function keysOf({ key }: AST.TOMLKeyValue): string[] {
  return getStaticTOMLValue(key);
}

function startsWith(path: KeyPath, start: KeyPath): boolean {
  return start.every((key, depth) => path[depth] === key);
}

/** Below the line that holds `offset`, so that a comment there stays with its key. */
function addLine(text: string, offset: number, line: string): string {
  const place = offset + text.slice(offset).search(/[\r\n]|$/);
  return splice(text, place, place, lineEndOf(text) + line);
}

function addTable(text: string, path: KeyPath, table: Value): string {
  const lines = [...(text.trim() ? [''] : []), `[${path.join('.')}]`, ...pairsOf(table), ''];
  return withLineEnd(text) + lines.join(lineEndOf(text));
}

function pairsOf(table: Value): string[] {
  return Object.entries(table).map(([key, value]) => `${key} = ${inline(value)}`);
}

/** JSON's escapes are TOML's too. Our keys need no quotes. */
function inline(value: Value): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Array.isArray(value) ? `[${value.map(inline).join(', ')}]` : `{ ${pairsOf(value).join(', ')} }`;
}
