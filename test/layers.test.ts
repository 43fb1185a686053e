import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { faultOfImport } from '../scripts/layers.ts';
import { ROOT } from './support/system.ts';

const IMPORT = /(?:\bfrom |\bimport ?\(?\s*)'([^']+)'/g;

it('keeps imports pointing one way', () => {
  const imports = globSync('packages/*/src/**/*.ts', { cwd: ROOT })
    .filter((path) => !path.endsWith('.test.ts'))
    .flatMap((path) =>
      [...readFileSync(join(ROOT, path), 'utf8').matchAll(IMPORT)].map(
        ([, specifier]) => [path.replaceAll(sep, '/'), specifier!] as const,
      ),
    );
  expect(imports).toContainEqual(['packages/obs-mcp/src/part.ts', './index.ts']);
  const faults = imports.map(([path, specifier]) => ({
    path,
    specifier,
    fault: faultOfImport(path, specifier),
  }));
  expect(faults.filter(({ fault }) => fault)).toEqual([]);
});

it.each([
  ['obs-core', '@streamcrew/chat-core', 'not below'],
  ['obs-core', '@streamcrew/mcp-kit', 'not below'],
  ['chat-hub', '@streamcrew/chat-mcp/part', 'not below'],
  ['chat-hub', '@streamcrew/mcp-kit', 'nothing of MCP'],
  ['cli', '@modelcontextprotocol/server', 'only mcp-kit'],
  ['safety', '../../cli/src/main.ts', 'by name'],
  ['newcomer', 'node:fs', 'no layer'],
])('refuses that %s imports %s', (name, specifier, reason) => {
  expect(faultOfImport(`packages/${name}/src/index.ts`, specifier)).toContain(reason);
});
