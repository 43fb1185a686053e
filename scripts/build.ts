import { createHash } from 'node:crypto';
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { binaries, catalogs, libraries } from './products.ts';

/** Native add-ons, which are optional and loaded on first use. */
const external = ['bufferutil', 'utf-8-validate'];

const commonJs = { format: 'cjs', dynamicImportInCjs: false, minify: true } as const;

/** Whatever the source loads with `import()` gets a chunk of its own, so that a start reads little. */
async function buildBinaries(): Promise<void> {
  const { output } = await build({
    input: binaries,
    platform: 'node',
    external,
    resolve: {
      alias: { '@modelcontextprotocol/server/_shims': resolve('packages/mcp-kit/src/sdk-shims.ts') },
    },
    transform: { target: 'node20' },
    output: { ...commonJs, dir: 'dist/chunks', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
  });
  const code = output.map((chunk) => (chunk.type === 'chunk' ? chunk.code : '')).join('');
  const hash = createHash('sha256').update(code).digest('hex');

  for (const binary of Object.keys(binaries)) {
    const file = `dist/bin/${binary}.cjs`;
    await build({
      input: 'packages/mcp-kit/src/launcher.ts',
      platform: 'node',
      transform: { define: { BUILD: JSON.stringify({ binary, hash }) } },
      output: { ...commonJs, file, codeSplitting: false, postBanner: '#!/usr/bin/env node' },
    });
    await chmod(file, 0o755);
  }
}

async function buildLibraries(): Promise<void> {
  await build({
    input: libraries,
    platform: 'node',
    external,
    plugins: [dts()],
    output: { dir: 'dist/lib' },
  });
}

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
await Promise.all([
  buildBinaries(),
  ...catalogs.map((catalog) => writeFile(`dist/${catalog.name}.catalog.json`, JSON.stringify(catalog))),
  process.argv.includes('--binaries-only') ? undefined : buildLibraries(),
]);
