import { setTimeout as sleep } from 'node:timers/promises';
import { chatLine } from '../../test/support/stand-in-twitch.ts';
import { eventually } from '../../test/support/system.ts';
import { follow, openOverlays, OVERLAYS } from './audience.ts';
import { httpCaller, startedCaller } from './callers.ts';
import { MadeUpChat } from './chat-lines.ts';
import { meterCpu } from './cpu.ts';
import { idleRow } from './idle.ts';
import { type BenchOptions, ms, percentile, type Row } from './measure.ts';
import { openSite, type Site, untilConnected } from './site.ts';

const CLIENTS = 50;
const SECONDS = 4;
/** Of the lines, one in so many has a word that some client waits for. */
const LINES_PER_KEYWORD = 20;

const keyword = (client: number): string => `keyword${client % CLIENTS}!`;

interface Crowd {
  name: string;
  /** The filter of each client. */
  filters: object[];
  /** How many messages they get in all, out of so many lines. */
  deliveries(lines: number): number;
}

const CROWDS: Crowd[] = [
  { name: 'no client', filters: [], deliveries: () => 0 },
  {
    name: `${CLIENTS} clients that each wait for a word`,
    filters: Array.from({ length: CLIENTS }, (_, client) => ({ query: keyword(client) })),
    deliveries: (lines) => lines / LINES_PER_KEYWORD,
  },
  {
    name: `${CLIENTS} clients that each take every line`,
    filters: Array.from({ length: CLIENTS }, () => ({})),
    deliveries: (lines) => lines * CLIENTS,
  },
];

export async function benchLoad({ home, only }: BenchOptions): Promise<Row[]> {
  const rows: Row[] = [];
  if (only?.test('busy') ?? true) rows.push(...(await busyRows(home)));
  if (only?.test('idle') ?? true) rows.push(await idleRow(home));
  return rows;
}

async function busyRows(home: string): Promise<Row[]> {
  const site = await openSite(home, { TWITCH_CHANNEL: 'streamer' });
  // With no login, chat comes by IRC.
  const isLogin = /^(X_|TWITCH_(CLIENT|ACCESS|BOT|BROADCASTER))/;
  site.env = Object.fromEntries(Object.entries(site.env).filter(([name]) => !isLogin.test(name)));
  const hub = await startedCaller(site.env, []);
  try {
    await untilConnected(hub);
    // A first pass covers the one-off work of a new process, such as compiling.
    await underLoad(site, hub.pid, CROWDS[1] as Crowd, 1000);
    const rows: Row[] = [];
    for (const crowd of CROWDS)
      for (const linesPerSecond of [200, 1000])
        rows.push(await underLoad(site, hub.pid, crowd, linesPerSecond));
    return rows;
  } finally {
    await hub.close();
    site.close();
  }
}

async function underLoad(
  { env, twitch }: Site,
  pid: number | undefined,
  crowd: Crowd,
  linesPerSecond: number,
): Promise<Row> {
  const took = { overlays: [] as number[], clients: [] as number[] };
  const noteIn = (list: number[]) => (text: string) => list.push(performance.now() - parseFloat(text));
  const http = httpCaller(env);
  const stops = await Promise.all([
    openOverlays(env, noteIn(took.overlays)),
    ...crowd.filters.map((filter) => follow(http, filter, noteIn(took.clients))),
  ]);

  const chat = new MadeUpChat();
  const lines = SECONDS * linesPerSecond;
  const [start, cpu] = [performance.now(), meterCpu(pid)];
  for (let sent = 0; sent < lines; await sleep(1)) {
    for (; sent < Math.min(lines, ((performance.now() - start) * linesPerSecond) / 1000); sent += 1) {
      const word = sent % LINES_PER_KEYWORD === 0 ? keyword(sent / LINES_PER_KEYWORD) : '';
      twitch.say(chatLine(`${performance.now()} ${chat.text()} ${word}`, { 'user-id': chat.author() }));
    }
  }
  const percent = cpu();
  await eventually('every client to get its lines', () => took.clients.length === crowd.deliveries(lines));
  for (const stop of stops) stop();
  await http.close();

  const latencies = Object.entries(took)
    .filter(([, values]) => values.length > 0)
    .map(([who, values]) => `${who} p50 ${ms(percentile(values, 0.5))}, p99 ${ms(percentile(values, 0.99))}`);
  return {
    work: `${linesPerSecond} lines a second to ${OVERLAYS} overlays and ${crowd.name}`,
    ours: [...latencies, `the hub uses ${percent.toFixed(0)}% of a core`].join('; '),
  };
}
