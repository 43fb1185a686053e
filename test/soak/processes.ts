// What Linux says of the soak's processes, so that no check takes the product's word.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

const LISTENING = '0A';

function linkAt(path: string) {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

export const isRunning = (pid: number) => linkAt(`/proc/${pid}/cwd`) !== undefined;

/** Whatever the soak starts inherits its working folder, and so does whatever that starts. */
export function processesIn(folder: string) {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && pid !== process.pid && linkAt(`/proc/${pid}/cwd`) === folder);
}

export function portsOf(pid: number) {
  if (!isRunning(pid)) return [];
  const held = new Set(readdirSync(`/proc/${pid}/fd`).map((fd) => linkAt(`/proc/${pid}/fd/${fd}`)));
  return listeners()
    .filter(({ inode }) => held.has(`socket:[${inode}]`))
    .map(({ port }) => port);
}

export function listeners() {
  return readFileSync('/proc/net/tcp', 'utf8')
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .filter((columns) => columns[3] === LISTENING)
    .map((columns) => ({ port: parseInt(columns[1]!.split(':')[1]!, 16), inode: columns[9]! }));
}
