import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { binary } from '../support/mcp-client.ts';
import { scratchFolder } from '../support/system.ts';

interface RunOptions {
  env?: Record<string, string>;
  /** What is piped in. */
  input?: string;
  script?: string;
}

/** A home folder with these files in it, and `streamcrew` run by its user. It ends with the test. */
export function homeWith(files: Record<string, string> = {}) {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  const at = (name: string) => join(scratch.path, name);

  function write(name: string, content: string) {
    mkdirSync(dirname(at(name)), { recursive: true, mode: 0o700 });
    writeFileSync(at(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  function run(words: string[], { env, input = '', script = binary('streamcrew') }: RunOptions = {}) {
    return new Promise<{ code: unknown; output: string }>((resolve) => {
      execFile(
        process.execPath,
        [script, ...words],
        { env: { HOME: scratch.path, STREAMCREW_HOME: at('state'), ...env } },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, output: stdout + stderr }),
      ).stdin?.end(input);
    });
  }

  return { path: scratch.path, at, write, run, read: (name: string) => readFileSync(at(name), 'utf8') };
}
