import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { OBSWebSocket } from 'obs-websocket-js/json';
import { WebSocket } from 'ws';
import { MODERATOR, saveCues, spawnBot } from '../../test/support/bot-process.ts';
import { HeadlessObs } from '../../test/support/headless-obs.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { tapObs } from '../../test/support/obs-tap.ts';
import { startStandInModel } from '../../test/support/stand-in-model.ts';
import { chatLine, StandInTwitch } from '../../test/support/stand-in-twitch.ts';
import { eventually, freePort } from '../../test/support/system.ts';
import { MadeUpChat } from './chat-lines.ts';
import { type BenchOptions, ms, percentile, type Row, times } from './measure.ts';
import type { Env } from './site.ts';
import { residentMb, startProbe } from './stdio-probe.ts';

const SWITCHES = 200;
const WARM_UPS = 10;
const FLOOD_SECONDS = 125;
const LINES_PER_SECOND = 1000;
const FLOOD_CUES = `version: 1
cues:
  hello: { when: command, command: hello, cooldown: 0s, do: [{ say: "Hello, {user}" }] }`;

type Tap = Awaited<ReturnType<typeof tapObs>>;

export async function benchBot({ home }: BenchOptions): Promise<Row[]> {
  const obs = await HeadlessObs.start();
  try {
    for (const sceneName of ['Starting', 'Live', 'BRB', 'Ending'])
      await obs.direct.call('CreateScene', { sceneName });
    await obs.direct.call('SetCurrentSceneTransition', { transitionName: 'Cut' });
    return [
      await switching(obs, join(home, 'alone'), false),
      await switching(obs, join(home, 'relayed'), true),
      ...(await flood(obs, join(home, 'flood'))),
      await stopping(obs, join(home, 'file'), 'the kill file'),
      await stopping(obs, join(home, 'command'), 'streamcrew bot stop'),
    ];
  } finally {
    await obs.dispose();
  }
}

async function setUp(obs: HeadlessObs, home: string): Promise<{ twitch: StandInTwitch; tap: Tap; env: Env }> {
  const [twitch, tap] = [await StandInTwitch.start(), await tapObs(obs.url)];
  const env = {
    ...twitch.endpoints,
    ...obs.settings,
    OBS_WS_URL: tap.url,
    TWITCH_CHANNEL: 'streamer',
    STREAMCREW_HOME: home,
    CHAT_PORT: String(await freePort()),
  };
  return { twitch, tap, env };
}

/** Reads by IRC and yet can post: what a login without the scope to read comes to. */
function postingLogin(twitch: StandInTwitch): Env {
  return twitch.credentials('streamer', ['user:write:chat']);
}

async function startBot(twitch: StandInTwitch, env: Env): Promise<ReturnType<typeof spawnBot>> {
  const bot = spawnBot(env, ['--live']);
  await Promise.all([bot.until('Listening'), bot.until('Connected to OBS')]);
  await eventually('the bot to join', () => twitch.joined.size);
  return bot;
}

/** From a moderator's line leaving Twitch until the switch reaches OBS. The floor checks and records nothing. */
async function switching(obs: HeadlessObs, home: string, isRelayed: boolean): Promise<Row> {
  const { twitch, tap, env } = await setUp(obs, home);
  const server = isRelayed ? await startProbe([process.execPath, binary('chat-mcp')], env) : undefined;
  await server?.call('get_state');
  const bot = await startBot(twitch, { ...env, BOT_ACTIONS_PER_30S: '1000' });

  const bareObs = new OBSWebSocket();
  await bareObs.connect(tap.url, obs.password);
  const bareChat = new WebSocket(twitch.endpoints.TWITCH_IRC_URL);
  await once(bareChat, 'open');
  bareChat.send('CAP REQ :twitch.tv/tags\r\nNICK justinfan1\r\nJOIN #neighbour');
  bareChat.on('message', (line: Buffer) => {
    if (line.includes('!live')) void bareObs.call('SetCurrentProgramScene', { sceneName: 'Live' });
  });
  await eventually('the floor to join', () => twitch.joined.size === 2);

  const timeOf = async (command: string, channel: string): Promise<number> => {
    const [earlier, start] = [tap.writes.length, performance.now()];
    twitch.say(chatLine(command, MODERATOR, channel), channel);
    await sleep(60);
    return ((await eventually('the switch', () => tap.writes[earlier]))?.at ?? NaN) - start;
  };
  const took = { floor: [] as number[], ours: [] as number[] };
  for (let round = 0; round < WARM_UPS + SWITCHES; round += 1) {
    took.floor.push(await timeOf('!live', 'neighbour'));
    took.ours.push(await timeOf('!brb', 'streamer'));
    await bot.until('did ', round + 1);
  }
  await Promise.all([bot.close(), server?.close(), bareObs.disconnect()]);
  twitch.close();
  tap.close();

  const at = (values: number[], fraction: number): number => percentile(values.slice(WARM_UPS), fraction);
  const cell = (values: number[]): string => `p50 ${ms(at(values, 0.5))}, p99 ${ms(at(values, 0.99))}`;
  return {
    work: `Chat line to OBS request, ${isRelayed ? 'through' : 'as the owner of'} the hub`,
    floor: cell(took.floor),
    ours: `${cell(took.ours)}, ${times(at(took.ours, 0.99), at(took.floor, 0.99))}; the first ${ms(took.ours[0] ?? NaN)}`,
    target: 'p99 under 20 ms',
    met: at(took.ours, 0.99) < 20,
  };
}

/** Three lines in ten ask for a switch, a fixed reply or the model. */
async function flood(obs: HeadlessObs, home: string): Promise<Row[]> {
  const { twitch, tap, env } = await setUp(obs, home);
  const model = await startStandInModel();
  saveCues(home, FLOOD_CUES);
  const bot = await startBot(twitch, { ...env, ...model.settings, ...postingLogin(twitch) });

  const chat = new MadeUpChat();
  const lineOf = (number: number): string => {
    if (number % 10 === 0)
      return chatLine(['!starting', '!live', '!brb', '!ending'][(number / 10) % 4] ?? '', MODERATOR);
    const opening = ['', '!hello ', 'Crewbot, '][number % 10] ?? '';
    return chatLine(opening + chat.text(), { 'user-id': chat.author() });
  };
  const postTimes: number[] = [];
  const memory: number[] = [];
  const start = performance.now();
  for (let sent = 0; sent < FLOOD_SECONDS * LINES_PER_SECOND; await sleep(5)) {
    const seconds = (performance.now() - start) / 1000;
    while (sent < seconds * LINES_PER_SECOND) twitch.say(lineOf(sent++));
    while (postTimes.length < twitch.api.posted.length) postTimes.push(performance.now());
    if (memory.length < seconds) memory.push(residentMb(bot.child.pid));
  }
  await bot.close();
  for (const standIn of [twitch, tap, model]) standIn.close();

  const [posts, actions] = [mostIn30s(postTimes), mostIn30s(tap.writes.map(({ at }) => at))];
  // V8 takes the first minute to size its heap to the load.
  const [early, late] = [percentile(memory.slice(60, 80), 0.5), percentile(memory.slice(-20), 0.5)];
  const work = `${LINES_PER_SECOND} lines a second for ${FLOOD_SECONDS} s`;
  return [
    {
      work: `${work}: the most in any 30 s`,
      ours: `${posts} posts, ${actions} OBS actions (${model.calls.length} model calls in all)`,
      target: '20 and 4',
      met: posts > 0 && posts <= 20 && actions > 0 && actions <= 4,
    },
    {
      work: `${work}: memory, with the hub`,
      ours: `${early.toFixed(0)} MB at 70 s, ${late.toFixed(0)} MB at the end`,
      target: 'Within 10%',
      met: late < early * 1.1,
    },
  ];
}

function mostIn30s(moments: number[]): number {
  const within = (from: number): number => moments.filter((at) => at >= from && at < from + 30_000).length;
  return Math.max(0, ...moments.map(within));
}

async function stopping(
  obs: HeadlessObs,
  home: string,
  way: 'the kill file' | 'streamcrew bot stop',
): Promise<Row> {
  const { twitch, tap, env } = await setUp(obs, home);
  const model = await startStandInModel();
  model.answer = () => new Promise(() => {});
  const bot = await startBot(twitch, { ...env, ...model.settings, ...postingLogin(twitch) });
  twitch.say(chatLine('Crewbot?'));
  await eventually('the model call', () => model.calls.length);

  const start = performance.now();
  if (way === 'the kill file') writeFileSync(join(home, 'bot', 'stopped'), '');
  else await promisify(execFile)(process.execPath, [binary('streamcrew'), 'bot', 'stop'], { env });
  const took = ((await eventually('the abort', () => model.calls[0]?.abortedAt)) ?? NaN) - start;
  await bot.exitCode;
  for (const standIn of [twitch, tap, model]) standIn.close();
  return { work: `Abort a model call by ${way}`, ours: ms(took), target: 'Under 1 s', met: took < 1000 };
}
