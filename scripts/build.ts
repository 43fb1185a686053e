import { createHash } from 'node:crypto';
import { chmod, mkdir, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build, type OutputChunk } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { buildPages } from './build-pages.ts';
import { noticesFor } from './notices.ts';
import { binaries, catalogs, flagCatalogs, libraries } from './products.ts';

/** Native add-ons, which are optional and loaded on first use. */
const external = ['bufferutil', 'utf-8-validate', 'koffi', 'usb'];
const NO_EXIT_HOOK = { 'when-exit': resolve('packages/safety/src/no-exit-hook.ts') };

/** ASCII, because V8 keeps a source with even one other character at two bytes for each. */
const commonJs = { format: 'cjs', dynamicImportInCjs: false, minify: true, charset: 'ascii' } as const;

/**
 * Whatever the source loads with `import()` gets a chunk of its own, so that a start reads little. Binaries share
 * no chunks: one could otherwise start another by loading code from its entry. Returns the modules that went in.
 */
async function buildBinary(binary: string, entry: string): Promise<string[]> {
  const { output } = await build({
    input: { [binary]: entry },
    platform: 'node',
    external,
    checks: { ineffectiveDynamicImport: false },
    resolve: {
      alias: {
        '@modelcontextprotocol/server/_shims': resolve('packages/mcp-kit/src/sdk-shims.ts'),
        ...NO_EXIT_HOOK,
      },
    },
    transform: { target: 'node20' },
    // Keeps shared code out of the entry chunk. The camera's driver process loads that code, and must not start a server.
    experimental: { chunkOptimization: false },
    output: {
      ...commonJs,
      dir: `dist/chunks/${binary}`,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
    },
  });
  const chunks = output.filter((file): file is OutputChunk => file.type === 'chunk');
  const hash = createHash('sha256')
    .update(chunks.map(({ code }) => code).join(''))
    .digest('hex');

  const file = `dist/bin/${binary}.cjs`;
  await build({
    input: 'packages/mcp-kit/src/launcher.ts',
    platform: 'node',
    transform: { define: { BUILD: JSON.stringify({ binary, hash }) } },
    output: { ...commonJs, file, codeSplitting: false, postBanner: '#!/usr/bin/env node' },
  });
  await chmod(file, 0o755);
  return chunks.flatMap(({ moduleIds }) => moduleIds);
}

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
const bundled = await Promise.all([
  ...Object.entries(binaries).map(([binary, entry]) => buildBinary(binary, entry)),
  buildPages(),
]);
await writeFile('dist/THIRD-PARTY-NOTICES.txt', noticesFor(bundled.flat()));
for (const catalog of [...catalogs, ...flagCatalogs]) {
  await writeFile(`dist/${catalog.name}.catalog.json`, JSON.stringify(catalog));
}
if (!process.argv.includes('--binaries-only')) {
  await build({
    input: libraries,
    platform: 'node',
    external,
    resolve: { alias: NO_EXIT_HOOK },
    checks: { ineffectiveDynamicImport: false },
    plugins: [dts()],
    output: { dir: 'dist/lib' },
  });
}
