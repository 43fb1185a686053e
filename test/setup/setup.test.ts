import { chmodSync, cpSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { binary } from '../support/mcp-client.ts';
import { ROOT } from '../support/system.ts';
import { homeWith } from './home.ts';

const CURSOR = '.cursor/mcp.json';
const CODEX = '.codex/config.toml';
const ENV = 'state/.env';

describe('streamcrew setup', () => {
  it('does every client that it finds but the broken one, shows no secret, and has nothing to do the second time', async () => {
    const cursor =
      '\uFEFF{\r\n\t// mine\r\n\t"mcpServers": {\r\n\t\t"db": { "env": { "KEY": "hunter22" } } // keep\r\n\t}\r\n}\r\n';
    const codex = '# mine\nmodel = "large"\n';
    const broken = '{\n  "mcpServers": {\n    "db": { "key": "hunter22" }\n    "other": {}\n  }\n}';
    const settings = "\uFEFF# notes\r\nOBS_WS_PASSWORD='pass#word'\r\nTWITCH_CHANNEL=old # mine\r\nLAST=1";
    const home = homeWith({
      'dotfiles/mcp.json': cursor,
      [CODEX]: codex,
      '.claude.json': broken,
      [ENV]: settings,
    });
    home.write('.cursor/argv.json', '{}');
    symlinkSync(home.at('dotfiles/mcp.json'), home.at(CURSOR));
    chmodSync(home.at(CURSOR), 0o640);

    const first = await home.run(['setup'], { input: 'https://www.twitch.tv/Streamer?sr=a\r\nY\nyes\n' });
    expect(first.code).toBe(1);
    expect(first.output).toContain(`${home.at('.claude.json')}, line 4: a comma is missing`);
    expect(first.output).toContain(`+ command: ${JSON.stringify(process.execPath)}`);
    expect(first.output).not.toMatch(/hunter22|pass#word/);
    expect(home.read('.claude.json')).toBe(broken);

    const entry = {
      command: process.execPath,
      args: [binary('streamcrew'), 'mcp'],
      env: { STREAMCREW_HOME: home.at('state') },
    };
    const added = `\n"streamcrew": ${JSON.stringify(entry, undefined, '\t')}`.replaceAll('\n', '\r\n\t\t');
    expect(home.read('dotfiles/mcp.json')).toBe(cursor.replace(' // keep', `, // keep${added}`));
    expect(lstatSync(home.at(CURSOR)).isSymbolicLink()).toBe(true);
    expect(statSync(home.at(CURSOR)).mode & 0o777).toBe(0o640);
    expect(home.read(CODEX)).toContain(`${codex}\n[mcp_servers.streamcrew]\ncommand = `);
    expect(home.read(ENV)).toBe(`${settings.replace('=old', '=streamer')}\r\nCHAT_READ_ONLY=false\r\n`);

    const second = await home.run(['setup', 'cursor', 'codex', '--yes', '--channel', '@streamer']);
    expect(second.code).toBe(0);
    expect(second.output.match(/already set up/g)).toHaveLength(3);
    expect(readdirSync(home.at('.codex'))).toEqual(['config.toml', 'config.toml.streamcrew-backup']);

    await home.run(['setup', 'cursor', '--yes'], { env: { STREAMCREW_HOME: home.at('moved') } });
    expect(home.read(CURSOR)).toContain(home.at('moved'));
    expect(home.read(`${CURSOR}.streamcrew-backup`)).toBe(cursor);
  });

  it('creates the file of a client that is named, and --yes alone allows no edits', async () => {
    const home = homeWith();
    const words = ['setup', 'claude-code', '--yes', '--channel', '#Streamer'];
    expect((await home.run(words, { env: { OBS_WS_PASSWORD: 'hunter22' } })).code).toBe(0);
    expect(JSON.parse(home.read('.claude.json')).mcpServers.streamcrew).toEqual({
      type: 'stdio',
      command: process.execPath,
      args: [binary('streamcrew'), 'mcp'],
      env: { STREAMCREW_HOME: home.at('state') },
    });
    expect(home.read(ENV)).toBe('TWITCH_CHANNEL=streamer\n');
    expect(statSync(home.at(ENV)).mode & 0o777).toBe(0o600);
  });

  it('prints the entry when it finds no client', async () => {
    const { code, output } = await homeWith().run(['setup', '--yes']);
    expect(code).toBe(0);
    expect(output).toContain('No AI client was found');
    expect(JSON.parse(output.slice(output.indexOf('{'))).mcpServers.streamcrew.args[1]).toBe('mcp');
  });

  it('takes edits back without stopping moderation', async () => {
    const home = homeWith({ [ENV]: 'CHAT_READ_ONLY=false\n' });
    await home.run(['setup'], { input: '\nn\ny\n' });
    expect(home.read(ENV)).toBe('CHAT_READ_ONLY=\n');
  });

  it.each([
    ['no answers', '', 2, 'pass --yes'],
    ['a no', 'streamer\ny\nn\n', 1, 'Nothing was changed'],
    ['a bad channel', 'two words\ny\ny\n', 2, 'That is not a channel'],
  ])('writes nothing after %s', async (_, input, code, message) => {
    const home = homeWith();
    expect(await home.run(['setup', 'cursor'], { input })).toEqual({
      code,
      output: expect.stringContaining(message),
    });
    expect([CURSOR, ENV].filter((name) => existsSync(home.at(name)))).toEqual([]);
  });

  it("refuses to point a client into npx's cache", async () => {
    const home = homeWith();
    const cached = home.at('.npm/_npx/0123/node_modules/streamcrew/dist');
    for (const part of ['bin', 'chunks/streamcrew'])
      cpSync(join(ROOT, 'dist', part), join(cached, part), { recursive: true });
    const script = join(cached, 'bin/streamcrew.cjs');
    const { code, output } = await home.run(['setup', 'cursor', '--yes'], { script });
    expect([code, existsSync(home.at(CURSOR))]).toEqual([2, false]);
    expect(output).toContain('is in a package cache');
  });
});
