// Each file in dist/bin is this launcher. It runs the build's chunks from V8 code that earlier runs left behind.
// Node's own compile cache holds only top-level code. This one also holds every function that has run, which
// takes a third off the time to `tools/list`.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';
import { stateFolder } from '@streamcrew/safety';

/** Set by the build. The hash covers every chunk. */
declare const BUILD: { binary: string; hash: string };

/** Clients often kill their servers, so the cache cannot wait for the exit alone. */
const FIRST_SAVE_MS = 3000;
const GROWTH_WORTH_SAVING = 1.1;

const chunkFolder = join(import.meta.dirname, '..', 'chunks', BUILD.binary);
const cacheFolder = join(stateFolder(process.env), 'code-cache', `${BUILD.binary}-${process.arch}`);
const chunks = new Map<string, { script: Script; exports: object; cachedBytes: number }>();

function load(specifier: string): unknown {
  if (!specifier.startsWith('./')) return require(specifier);
  const name = basename(specifier);
  const loaded = chunks.get(name);
  if (loaded) return loaded.exports;

  const filename = join(chunkFolder, name);
  const cachedData = readCache(name);
  const source = `(function (require, exports, __dirname, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  const chunk = {
    script,
    exports: {},
    cachedBytes: script.cachedDataRejected ? 0 : (cachedData?.length ?? 0),
  };
  chunks.set(name, chunk);
  (script.runInThisContext() as (...scope: unknown[]) => void)(load, chunk.exports, chunkFolder, filename);
  return chunk.exports;
}

/** V8 checks only the length of the source, so each file starts with the hash of the build that it is for. */
function readCache(name: string): Buffer | undefined {
  try {
    const file = readFileSync(join(cacheFolder, name));
    return file.toString('latin1', 0, BUILD.hash.length) === BUILD.hash
      ? file.subarray(BUILD.hash.length)
      : undefined;
  } catch {
    return undefined;
  }
}

function saveCaches(): void {
  try {
    for (const [name, chunk] of chunks) {
      const code = chunk.script.createCachedData();
      if (code.length < chunk.cachedBytes * GROWTH_WORTH_SAVING) continue;
      const draft = join(cacheFolder, `${name}.${process.pid}`);
      mkdirSync(cacheFolder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, Buffer.concat([Buffer.from(BUILD.hash), code]), { flush: true });
      renameSync(draft, join(cacheFolder, name));
      chunk.cachedBytes = code.length;
    }
  } catch {
    // Without a cache the next start is slower, and that is all.
  }
}

// Node makes a write past the file size limit an error. The file libraries' exit handlers would make it fatal.
process.on('SIGXFSZ', () => {});
process.on('exit', saveCaches);
setTimeout(saveCaches, FIRST_SAVE_MS).unref();
load(`./${BUILD.binary}.cjs`);
