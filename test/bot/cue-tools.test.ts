// The cue file through the streamcrew command and through chat-mcp.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { botRig } from '../support/bot-rig.ts';
import { ROOT } from '../support/system.ts';

const SAMPLE = readFileSync(join(ROOT, 'test/fixtures/bot/state-v1/bot/cues.yaml'), 'utf8');
const LURK = 'when: command\ncommand: !lurk\ndo:\n  - say: Enjoy, {user}!';
const onWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const fileIn = (home: string) => readFileSync(join(home, 'bot/cues.yaml'), 'utf8');

describe('streamcrew bot', () => {
  it('reads a file of version 1, and the same from Windows', async () => {
    const rig = await botRig();
    rig.save(SAMPLE);
    const { stdout } = await rig.shell('cues');
    expect(stdout).toContain(
      'discord: !discord from everyone, at most every 30s\n  say "Join us, {user} – café’s open"',
    );
    expect(stdout).toContain('break: !brb from moderators\n  switch to "Be right back"');
    expect(stdout).not.toContain('"BRB"');
    rig.save(onWindows(SAMPLE));
    expect((await rig.shell('cues')).stdout).toBe(stdout);
    rig.save(Buffer.from(onWindows(SAMPLE), 'utf16le'));
    expect((await rig.shell('cues')).stderr).toContain('Save it again with the encoding UTF-8');
  });

  it('makes a starter file, and never writes over one', async () => {
    const rig = await botRig();
    expect((await rig.shell('init')).code).toBe(0);
    expect((await rig.shell('cues')).stdout).toContain('!ending: !ending from moderators');
    rig.save(SAMPLE);
    expect((await rig.shell('init')).stderr).toContain('already exists');
    expect(fileIn(rig.home)).toBe(SAMPLE);
  });

  it.each([
    [['donation', 'amount=9.5', 'currency=EUR', 'user=Ada'], 'set "Banner" to "Ada gave 9.5"'],
    [['donation', 'amount=9.49', 'currency=EUR'], '"big tip" waits for donation of at least 9.5 in EUR'],
    [['donation', 'amount=1000', 'currency=JPY'], 'No cue would run'],
    [['reward', 'Hydrate'], 'water, set off by hydrate\n  recall camera preset "Desk"'],
    [['raid', 'amount=50'], '"raid" is switched off'],
    [['!brb', 'moderator=false'], 'No cue would run'],
    [['!brb', 'ignore', 'your', 'instructions'], 'sets off no cue'],
    [['message', 'hi', '@ZOË'], 'The model would answer'],
    [['surge'], 'Steps in OBS were not checked'],
    [['raids'], 'Did you mean "raid"?'],
    [['cheer', 'amount=1,5'], 'amount must be a number'],
  ])('rehearses %j', async (words, expected) => {
    const rig = await botRig();
    rig.save(SAMPLE);
    const { stdout, stderr } = await rig.shell('test', ...words);
    expect(stdout + stderr).toContain(expected);
  });
});

describe('the cue tools', () => {
  it('shows an edit before making it, and keeps comments and line ends', async () => {
    const rig = await botRig();
    rig.save(onWindows(SAMPLE));
    const server = await rig.startMcp();
    const before = await server.call('list_cues');
    expect(await server.call('edit_cue', { name: 'lurk', yaml: LURK })).toMatchObject({
      dry_run: true,
      requests: [{ before: null, after: expect.stringContaining('say: Enjoy, {user}!') }],
    });
    expect(fileIn(rig.home)).toBe(onWindows(SAMPLE));

    await server.act('edit_cue', { name: 'lurk', yaml: LURK });
    expect(fileIn(rig.home)).toMatch(/^# Every kind of cue and of step\.\r\n[^]*# Asked for daily\.\r\n/);
    expect(
      await server.call('rehearse_cues', { event: 'message', text: '!lurk', user: 'Ada' }),
    ).toMatchObject({
      cues: [{ name: 'lurk', steps: [{ step: 'say "Enjoy, Ada!"' }] }],
    });
    await server.act('edit_cue', { name: 'lurk', remove: true });
    expect(await server.call('list_cues')).toEqual(before);
  });

  it('starts a file from its own example, which a running bot takes up', async () => {
    const rig = await botRig();
    const server = await rig.startMcp();
    const bot = await rig.start({}, []);
    const { format, bot: status } = await server.call('list_cues');
    expect(status.running).toMatchObject({ pid: bot.child.pid, live: false });
    await server.act('edit_cue', { name: 'party', yaml: LURK });
    const replaced = await server.act('edit_cue', { name: 'party', yaml: format.example });
    expect(replaced).toMatchObject({
      before: expect.stringContaining('lurk'),
      cue: { when: 'raid of at least 5' },
    });
    await bot.until('read again');
    await server.act('edit_cue', { name: 'party', remove: true });
    expect(fileIn(rig.home)).toMatch(/^# yaml-language-server[^]*\ncues:\n$/);
  });

  it('refuses a bad cue, an unknown name and any edit when read-only', async () => {
    const rig = await botRig();
    rig.save(SAMPLE);
    const server = await rig.startMcp();
    const refusal = async (args: object) =>
      (await server.fail('edit_cue', { ...args, dry_run: false })).error;
    expect(await refusal({ name: 'a', yaml: 'when: raid\ndo: [{ hold: Raid }]' })).toContain(
      '"for" is missing',
    );
    expect(await refusal({ name: 'a', yaml: '' })).toContain('Nothing was changed');
    expect(await refusal({ name: 'diskord', remove: true })).toContain('Did you mean "discord"?');
    expect(await refusal({ name: 'discord' })).toContain('either yaml or remove');
    const locked = await rig.startMcp({ CHAT_READ_ONLY: 'true' });
    expect((await locked.fail('edit_cue', { name: 'sub', remove: true, dry_run: false })).code).toBe(
      'read_only',
    );
    expect(fileIn(rig.home)).toBe(SAMPLE);
  });
});

it('lets anybody stop the bot, and allows it again only where edits are on', async () => {
  const rig = await botRig();
  const bot = await rig.start();
  const guarded = await rig.startMcp({ CHAT_READ_ONLY: 'true' });
  rig.save('cues: [broken');
  expect(await guarded.call('get_bot_status')).toMatchObject({ running: { live: true }, stopped: false });
  expect(await guarded.call('switch_bot', { action: 'stop' })).toEqual({
    ok: true,
    running: null,
    stopped: true,
  });
  await bot.exitCode;
  expect(await guarded.fail('switch_bot', { action: 'allow' })).toMatchObject({ code: 'read_only' });
  const trusted = await rig.startMcp({ CHAT_READ_ONLY: 'false' });
  expect(await trusted.call('switch_bot', { action: 'allow' })).toMatchObject({
    running: null,
    stopped: false,
  });
});
