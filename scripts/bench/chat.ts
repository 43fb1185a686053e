import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { binary } from '../../test/support/mcp-client.ts';
import { chatLine, StandInTwitch } from '../../test/support/stand-in-twitch.ts';
import { eventually, freePort } from '../../test/support/system.ts';
import type { Waited } from './audience.ts';
import { MadeUpChat } from './chat-lines.ts';
import { installHistory, MILLION } from './history.ts';
import { type BenchOptions, ms, percentile, type Row, times } from './measure.ts';
import { type Probe, startProbe } from './stdio-probe.ts';

const BURST_LINES = 50_000;
const BURST_ROUNDS = 3;
const LINES_PER_FRAME = 50;
const PACED_LINES = 4000;

export async function benchChat({ home }: BenchOptions): Promise<Row[]> {
  return [
    await intake(join(home, 'intake')),
    ...(await delivery(join(home, 'delivery'))),
    ...(await queries(join(home, 'queries'), home)),
  ];
}

async function settingsFor(twitch: StandInTwitch, home: string): Promise<Record<string, string>> {
  return {
    ...twitch.endpoints,
    TWITCH_CHANNEL: 'streamer',
    STREAMCREW_HOME: home,
    CHAT_PORT: String(await freePort()),
  };
}

async function startChat(env: Record<string, string>): Promise<Probe> {
  const probe = await startProbe([process.execPath, binary('chat-mcp')], env);
  await eventually('chat to connect', async () => (await probe.call('get_state')).includes('"connected"'));
  return probe;
}

/** From the first line of a burst until the last is stored and told of or, for the peer, parsed. */
async function intake(home: string): Promise<Row> {
  const [ourTwitch, peerTwitch] = [await StandInTwitch.start(), await StandInTwitch.start()];
  const ours = await startChat(await settingsFor(ourTwitch, home));
  const peerArgs = [
    '--import',
    'tsx',
    join(import.meta.dirname, 'chat-peer.ts'),
    `127.0.0.1:${peerTwitch.port}/irc`,
  ];
  const peer = spawn(process.execPath, peerArgs, { stdio: ['pipe', 'pipe', 'inherit'] });
  await eventually('the peer to join', () => peerTwitch.joined.size);

  const chat = new MadeUpChat();
  const rates = { ours: [] as number[], peer: [] as number[] };
  for (let round = 0; round < BURST_ROUNDS; round += 1) {
    const lines = Array.from({ length: BURST_LINES }, () => {
      const author = chat.author();
      return chatLine(chat.text(), {
        'user-id': author,
        'display-name': `Viewer${author}`,
        badges: 'subscriber/12,premium/1',
      });
    });
    const rateOf = async (twitch: StandInTwitch, ended: Promise<unknown>): Promise<number> => {
      const start = performance.now();
      for (let at = 0; at < lines.length; at += LINES_PER_FRAME)
        twitch.say(lines.slice(at, at + LINES_PER_FRAME));
      twitch.say(chatLine('end', { 'display-name': 'Last' }));
      await ended;
      return (BURST_LINES * 1000) / (performance.now() - start);
    };
    rates.peer.push(await rateOf(peerTwitch, once(peer.stdout, 'data')));
    rates.ours.push(
      await rateOf(ourTwitch, ours.call('wait_for_events', { author: 'last', types: ['message'] })),
    );
    // The search index catches up after a burst, and must not do so in the peer's turn.
    await sleep(2000);
  }
  peer.stdin.end();
  await ours.close();
  for (const twitch of [ourTwitch, peerTwitch]) twitch.close();

  const [ourRate, peerRate] = [percentile(rates.ours, 0.5), percentile(rates.peer, 0.5)];
  return {
    work: 'Take in Twitch chat',
    ours: `${Math.round(ourRate)} a second, stored; ${times(ourRate, peerRate)} the peer`,
    peer: `${Math.round(peerRate)} a second, parsed`,
    target: "the peer's rate",
    met: ourRate >= peerRate,
  };
}

async function delivery(home: string): Promise<Row[]> {
  const twitch = await StandInTwitch.start();
  const env = await settingsFor(twitch, home);
  const [owner, relay] = [await startChat(env), await startChat(env)];
  // A first pass covers the one-off work of a new process, such as saving its code cache.
  await latencies(twitch, relay);
  const rows: Row[] = [];
  for (const [work, probe] of [
    ['Chat line to a waiting client', owner],
    ['The same, through a relay', relay],
    // V8 is still optimising during the pass above, on threads that compete for the cores.
    ['The same, through a relay that has passed on 8,000 lines', relay],
  ] as const) {
    const p99 = percentile(await latencies(twitch, probe), 0.99);
    rows.push({ work: `${work}, p99 at 1,000 a second`, ours: ms(p99), target: '10 ms', met: p99 < 10 });
  }

  const pid = Number(/Process (\d+)/.exec(await owner.call('read_logs', { contains: 'runs the hub' }))?.[1]);
  const start = performance.now();
  process.kill(pid, 'SIGKILL');
  while (twitch.socketsOpened < 2 || twitch.joined.size === 0) await sleep(1);
  const took = performance.now() - start;
  await relay.close();
  twitch.close();
  return [
    ...rows,
    { work: 'Owner killed, to chat joined again', ours: ms(took), target: '2000 ms', met: took < 2000 },
  ];
}

async function latencies(twitch: StandInTwitch, probe: Probe): Promise<number[]> {
  const wait = async (args: object): Promise<Waited> =>
    JSON.parse(await probe.call('wait_for_events', { ...args, count: 500, types: ['message'] })) as Waited;
  let { lastId } = await wait({ timeoutSec: 0 });
  const chat = new MadeUpChat();
  const start = performance.now();
  let sent = 0;
  const pacer = setInterval(() => {
    for (; sent < Math.min(PACED_LINES, performance.now() - start); sent += 1)
      twitch.say(chatLine(`${performance.now()} ${chat.text()}`));
  }, 1);

  const took: number[] = [];
  while (took.length < PACED_LINES) {
    const page = await wait({ afterId: lastId });
    took.push(...page.events.map(({ message }) => performance.now() - parseFloat(message.text)));
    lastId = page.lastId;
  }
  clearInterval(pacer);
  return took;
}

async function queries(home: string, cache: string): Promise<Row[]> {
  const chat = new MadeUpChat();
  const { endsAt } = installHistory(home, MILLION, cache);
  const probe = await startProbe([process.execPath, binary('chat-mcp')], {
    STREAMCREW_HOME: home,
    CHAT_PORT: String(await freePort()),
  });
  await probe.call('get_state');
  const time = async (tool: string, args: object): Promise<number> => {
    const start = performance.now();
    await probe.call(tool, args);
    return performance.now() - start;
  };

  const took: number[] = [];
  for (let round = 0; round < 50; round += 1) {
    const absent = String.fromCodePoint(0x5000 + round);
    const phrase = `${chat.word()} ${chat.word()}`;
    for (const query of [
      chat.word(),
      phrase,
      phrase.slice(2, 9).toUpperCase() || 'a',
      chat.word().slice(0, 2).toWellFormed(),
      absent,
      `${chat.word()}${absent}`,
    ]) {
      took.push(await time('search_messages', { query }));
    }
  }
  const p95 = percentile(took, 0.95);
  const digests = [
    await time('get_digest', { since: new Date(endsAt - 600_000) }),
    await time('get_digest', { since: '30d' }),
  ];
  const highlights = await time('get_highlights', {});
  await probe.close();
  return [
    {
      work: 'Search a million messages, p95',
      ours: `${ms(p95)}; slowest ${ms(Math.max(...took))}`,
      target: '20 ms',
      met: p95 < 20,
    },
    { work: 'Digest of 6,000 messages; of a million', ours: digests.map(ms).join('; ') },
    { work: 'Highlights of 430,000 messages', ours: ms(highlights) },
  ];
}
