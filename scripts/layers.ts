import { posix } from 'node:path';

/** A package may import only those of earlier layers. */
const LAYERS: readonly RegExp[] = [
  /^safety$/,
  /-core$|^mcp-kit$/,
  /^adapter-/,
  /^chat-hub$/,
  /^chat-bot$|^control-room$/,
  /-mcp$/,
  /^cli$/,
];
/** These know nothing of MCP. */
const BELOW_MCP = /^adapter-|^chat-hub$|^control-room$/;

/** Why the file at `path`, such as `packages/safety/src/json.ts`, may not import `specifier`. */
export function faultOfImport(path: string, specifier: string): string | undefined {
  const from = path.split('/')[1] ?? '';
  if (layerOf(from) < 0) return `${from} has no layer in scripts/layers.ts`;
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(path), specifier);
    const isOwn = target.startsWith(`packages/${from}/`) || target === 'package.json';
    return isOwn ? undefined : 'other packages are imported by name';
  }
  if (specifier.startsWith('@modelcontextprotocol/') && from !== 'mcp-kit')
    return 'only mcp-kit imports the SDK';

  const to = /^@streamcrew\/([^/]+)/.exec(specifier)?.[1];
  if (to === undefined) return undefined;
  if (to === 'mcp-kit' && BELOW_MCP.test(from)) return `${from} knows nothing of MCP`;
  return layerOf(to) < layerOf(from) ? undefined : `${to} is not below ${from}`;
}

function layerOf(name: string): number {
  return LAYERS.findIndex((layer) => layer.test(name));
}
