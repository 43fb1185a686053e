import { Failure } from '@streamcrew/safety';

/** Chat history needs `node:sqlite` with FTS5. */
export function requireRecentNode(): void {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 18)) return;
  throw new Failure(
    'old_node',
    `Chat needs Node 22.18 or newer (not 23), and this is ${process.version}. Install it from nodejs.org.`,
  );
}
