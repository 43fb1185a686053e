// Starting, stopping and reloading the built bot.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { botStatus, loadEnvironment, startBot } from '../../packages/chat-bot/src/index.ts';
import type { Sink } from '../../packages/chat-core/src/index.ts';
import { HubLink } from '../../packages/chat-hub/src/index.ts';
import { VERSION } from '../../packages/mcp-kit/src/installation.ts';
import { withLock } from '../../packages/safety/src/index.ts';
import { botRig } from '../support/bot-rig.ts';
import { startStandInModel } from '../support/stand-in-model.ts';
import { chatLine } from '../support/stand-in-twitch.ts';
import { eventually, kill, ROOT } from '../support/system.ts';

const greeting = (words: string) =>
  `version: 1\ncues:\n  hi:\n    when: command\n    command: !hi\n    cooldown: 0s\n    do:\n      - say: ${words}\n`;

/** A model that never answers, so that only an abort ends a call. */
async function rigWithSilentModel() {
  const rig = await botRig();
  const model = await startStandInModel();
  onTestFinished(() => model.close());
  model.answer = () => new Promise(() => {});
  return {
    ...rig,
    model,
    more: { ...rig.twitch.credentials(), ...model.settings, OBS_LLM_TIMEOUT_SECONDS: '120' },
    async ask() {
      await expect.poll(() => (rig.tell('crewbot?'), model.calls.length)).toBe(1);
    },
  };
}

describe('the kill switch', () => {
  it.each(['kill file', 'streamcrew bot stop', 'SIGINT'])('aborts a model call on %s', async (way) => {
    const rig = await rigWithSilentModel();
    const bot = await rig.start(rig.more);
    await rig.ask();
    if (way === 'kill file') writeFileSync(join(rig.home, 'bot/stopped'), '');
    else if (way === 'SIGINT') bot.child.kill('SIGINT');
    else await rig.shell('stop');
    expect(await bot.exitCode).toBe(0);
    await expect.poll(() => rig.model.calls[0]!.abortedAt).toBeDefined();
    expect([rig.model.calls.length, rig.twitch.api.posted]).toEqual([1, []]);
  });

  it('aborts a model call on bot.kill()', async () => {
    const rig = await rigWithSilentModel();
    const environment = loadEnvironment({ ...rig.settings, ...rig.more });
    const bot = await startBot(environment, { live: true });
    onTestFinished(() => bot.kill());
    await rig.ask();
    await expect(startBot(environment)).rejects.toMatchObject({ code: 'already_running' });
    await bot.kill();
    await expect.poll(() => rig.model.calls[0]!.abortedAt).toBeDefined();
    expect(await botStatus(environment)).toEqual({ running: null, stopped: false });
  });

  it('stays on until it is lifted', async () => {
    const rig = await botRig();
    expect((await rig.shell('stop')).stdout).toContain('None can start');
    const refused = rig.spawn();
    expect(await refused.exitCode).toBe(2);
    expect(refused.output()).toContain('streamcrew bot allow');
    await rig.shell('allow');
    const bot = await rig.start();
    expect((await rig.shell('status')).stdout).toContain(`Process ${bot.child.pid} has run the bot`);
  });
});

describe('one bot at a time', () => {
  it('lets one of three run', async () => {
    const rig = await botRig();
    const bots = [rig.spawn(), rig.spawn(), rig.spawn({}, [])];
    await expect.poll(() => bots.filter((bot) => bot.count('A bot is running already')).length).toBe(2);
    expect(bots.filter((bot) => bot.count('Listening'))).toHaveLength(1);
  });

  it('replaces one that hangs, which gives way when it wakes', async () => {
    const rig = await botRig();
    await rig.startMcp();
    rig.save(greeting('Hi'));
    const first = await rig.start({}, []);
    first.child.kill('SIGSTOP');
    const second = await rig.start({}, []);
    rig.twitch.say(chatLine('!hi'));
    await second.until('hi: say');
    first.child.kill('SIGCONT');
    expect(await first.exitCode).toBe(0);
    expect(first.output()).toContain('Another bot has taken over');
    expect(first.output()).not.toContain('hi: say');
    expect((await rig.shell('status')).stdout).toContain(`Process ${second.child.pid} `);
  });

  it('reads the stored form of who runs', async () => {
    const rig = await botRig();
    cpSync(join(ROOT, 'test/fixtures/bot/state-v1'), rig.home, { recursive: true });
    expect((await rig.shell('status')).stdout).toBe('No bot is running.\n');
    const { stdout } = await withLock(join(rig.home, 'bot/running.json'), () => rig.shell('status'));
    expect(stdout).toBe('Process 4242 has run the bot since 2027-01-02T18:00:00.000Z, live.\n');
  });
});

describe('a running bot', () => {
  it('takes up each save, and keeps the last good file after a mistake', async () => {
    const rig = await botRig();
    const bot = await rig.start({}, []);
    expect(existsSync(join(rig.home, 'bot/cues.schema.json'))).toBe(true);
    rig.save(greeting('One'));
    await bot.until('read again');
    rig.save(greeting('Two').replace('say', 'sey'));
    await bot.until(
      'cues.yaml, line 8: A step is a verb and its value, such as "scene: BRB". Did you mean "say"?',
    );
    rig.twitch.say(chatLine('!hi'));
    await bot.until('hi: say "One"');
    writeFileSync(join(rig.home, 'bot/cues.yaml'), `\uFEFF${greeting('Three').replaceAll('\n', '\r\n')}`);
    await bot.until('read again', 2);
    rig.twitch.say(chatLine('!hi'));
    await bot.until('hi: say "Three"');
  });

  it("goes on when the hub's owner ends", async () => {
    const rig = await botRig();
    const server = await rig.startMcp();
    rig.save(greeting('Hi'));
    const bot = await rig.start({}, []);
    await server.close();
    await expect.poll(() => [rig.twitch.socketsOpened, rig.twitch.joined.size]).toEqual([2, 1]);
    rig.twitch.say(chatLine('!hi'));
    await bot.until('hi: say "Hi"');
    await kill(bot.child, 'SIGTERM');
    expect([await bot.exitCode, bot.count('hi: say')]).toEqual([0, 1]);
  });

  it.each([
    [{ OBS_LLM_PROVIDER: 'gpt' }, [], 'OBS_LLM_PROVIDER must be'],
    [{ OBS_LLM_PROVIDER: 'openai-compatible' }, [], 'Set OBS_LLM_API_KEY'],
    [{ BOT_ACTIONS_PER_30S: 'many' }, [], 'BOT_ACTIONS_PER_30S must be'],
    [{}, ['--liv'], 'Did you mean "--live"?'],
  ])('does not start with %j %j', async (settings, flags, message) => {
    const bot = (await botRig()).spawn(settings, flags);
    expect(await bot.exitCode).toBe(2);
    expect(bot.output()).toContain(message);
  });
});

it("does not take orders from the hub's channel when it was set up for another", async () => {
  const rig = await botRig();
  await rig.startMcp({ TWITCH_CHANNEL: 'neighbour' });
  const bot = rig.spawn();
  await bot.until('Give both the same settings');
  expect(await bot.exitCode).toBe(2);
  expect(bot.output()).not.toContain('Listening');
});

it('finishes stopping when Ctrl-C reaches it more than once, as it does through npm', async () => {
  const bot = await (await botRig()).start();
  const again = setInterval(() => bot.child.kill('SIGINT'), 1);
  await bot.exitCode.finally(() => clearInterval(again));
  expect(bot.output()).toContain('Stopped.');
});

it.each([
  ['a live bot ignores', ['--live'], 0],
  ['a dry run hears', [], 1],
])("%s the demo's chat", async (_what, flags, times) => {
  const rig = await botRig({ TWITCH_CHANNEL: '' });
  const cue = (name: string) => `  ${name}: { when: command, command: ${name}, do: [{ wait: 0.1s }] }\n`;
  rig.save(`version: 1\ncues:\n${cue('pretend')}${cue('real')}`);
  const reading = Promise.withResolvers<Sink>();
  const read = (sink: Sink) => {
    sink.state('connected');
    reading.resolve(sink);
    return new Promise<void>(() => {});
  };
  const demo = new HubLink(loadEnvironment(rig.settings), VERSION, {
    platform: {
      service: 'demo',
      setUp: '',
      adapters: async () => [{ channel: 'c', notices: () => [], read }],
    },
    port: Number(rig.settings.CHAT_PORT),
    historyPath: join(rig.home, 'demo.db'),
    onDisplaced() {},
  });
  onTestFinished(() => demo.close());
  demo.join();
  const sink = await reading.promise;
  const bot = rig.spawn({}, flags);
  await bot.until('Listening');

  const author = { authorId: 'demo_1', authorName: 'A', details: {} };
  sink.event({
    id: 'demo_1',
    service: 'demo',
    channel: 'c',
    kind: 'message',
    time: Date.now(),
    text: '!pretend',
    ...author,
  });
  await sink.stored();

  // Real chat takes the demo's place, and its line comes later.
  await rig.startMcp({ TWITCH_CHANNEL: 'streamer' });
  await eventually('chat', () => rig.twitch.joined.size > 0);
  rig.twitch.say(chatLine('!real'));
  await bot.until('real: wait');
  expect(bot.count('pretend: wait')).toBe(times);
});
