import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { eventually } from '../support/system.ts';
import { listeners, processesIn } from './processes.ts';
import type { Rig } from './rig.ts';

export type Remains = Awaited<ReturnType<typeof examineRemains>>;

/** What is there after the product's programs have ended. It ends any process that they left. */
export async function examineRemains({ folder, home, ports }: Rig) {
  await eventually('the last process', () => processesIn(folder).length === 0, 5000).catch(() => {});
  const processes = processesIn(folder);
  const openPorts = ports.filter((port) => listeners().some((listener) => listener.port === port));
  for (const pid of processes) process.kill(pid, 'SIGKILL');

  const database = new DatabaseSync(join(home, 'chat/history.db'), { timeout: 5000 });
  const history = database.prepare('SELECT id, text FROM messages ORDER BY seq').all();
  const log = database.prepare('SELECT message FROM logs').all();
  database.close();

  const journal = readdirSync(join(home, 'obs'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  const { token, relayToken } = JSON.parse(readFileSync(join(home, 'chat/tokens.json'), 'utf8'));
  return {
    processes,
    openPorts,
    history: history as { id: string; text: string }[],
    log: log.map(({ message }) => message as string).join('\n'),
    journal: journal.join('\n'),
    hubTokens: [token, relayToken] as string[],
  };
}
