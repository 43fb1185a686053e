import { realpathSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { channelSetting } from '../../packages/cli/src/setup/channel.ts';
import { CLIENTS, findOrChooseFiles } from '../../packages/cli/src/setup/clients.ts';
import { planEntry } from '../../packages/cli/src/setup/entry.ts';
import { planEnvFile } from '../../packages/cli/src/setup/env-file.ts';
import { lastingPath } from '../../packages/cli/src/setup/launch.ts';
import { Settings } from '../../packages/safety/src/index.ts';
import { homeWith } from './home.ts';

const LAUNCH = { node: 'C:\\Program Files\\node.exe', script: '/new/streamcrew.cjs', stateFolder: '/état' };
const ENTRY = { command: LAUNCH.node, args: [LAUNCH.script, 'mcp'], env: { STREAMCREW_HOME: '/état' } };
const clientNamed = (name: string) => CLIENTS.find(({ id }) => id === name)!;

function plan(name: string, text: string, saved = {}) {
  return planEntry({ client: clientNamed(name), path: homeWith({ file: text }).at('file') }, LAUNCH, saved);
}

function isOnlyAddedTo(before: string, after: string) {
  let kept = 0;
  for (const character of after) if (character === before[kept]) kept += 1;
  return kept === before.length;
}

describe("a client's file", () => {
  it.each([
    ['cursor', ''],
    ['cursor', '// nothing yet'],
    ['cursor', '{"theme":"dark"}'],
    ['cursor', '{ "mcpServers": { /* a, b */ } }'],
    ['cursor', '{\n  "mcpServers": {\n    "a": {}, // why\n  },\n}'],
    ['cursor', '{\n  "mcpServers": {\n    "a": {} // one, two\n  }\n}'],
    ['cursor', '{ "mcpServers": { "a": {} }, "mcpServers": { "b": {} } }'],
    ['cursor', '{ "mcpServers": { "streamcrew": {} } }'],
    ['codex', ''],
    ['codex', 'model = "a" # why\r\n[mcp_servers.other]\r\ncommand = "b"'],
    ['codex', 'note = """\n[mcp_servers.streamcrew]\n"""\n'],
    ['codex', 'mcp_servers = { other = { command = "b" } }\n'],
    ['codex', '[mcp_servers]\nother.command = "b"\n'],
    ['codex', '[mcp_servers."streamcrew"] # ours\n[other]\n'],
    ['codex', '[mcp_servers.streamcrew.env]\n'],
  ])('of %s only gains the entry: %j', (name, before) => {
    const { text } = plan(name, before);
    const { format, serversKey } = clientNamed(name);
    expect((format.parse(text)[serversKey] as any).streamcrew).toEqual(ENTRY);
    expect(isOnlyAddedTo(before, text)).toBe(true);
    expect(plan(name, text).text).toBe(text);
  });

  it.each([
    [
      'cursor',
      '{"mcpServers":{"streamcrew":{"command":"OLD","args":["/old/streamcrew.cjs","mcp",/* safe */"--read-only"],"env":{"A":"1","STREAMCREW_HOME":"/old"},"disabled":true}}}',
    ],
    [
      'codex',
      '[mcp_servers.streamcrew]\ncommand = "OLD" # why\nargs = [\n  "/old/streamcrew.cjs",\n  "mcp", # safe\n  "--read-only",\n]\n[mcp_servers.streamcrew.env]\nA = "1"\nSTREAMCREW_HOME = "/old"\n',
    ],
    [
      'codex',
      '[mcp_servers]\nstreamcrew = { command = "OLD", args = ["/old/streamcrew.cjs", "mcp"], env.STREAMCREW_HOME = "/old" }',
    ],
  ])("of %s keeps the user's additions when the paths have moved", (name, before) => {
    expect(plan(name, before).text).toBe(
      before.replace('"OLD"', JSON.stringify(LAUNCH.node)).replace('/old/', '/new/').replace('/old', '/état'),
    );
  });

  it('warns of comments only where the client refuses them', () => {
    expect(plan('claude-code', '{} // mine').warnings).toEqual([expect.stringContaining('has comments')]);
    expect(plan('claude-code', '').warnings).toEqual([]);
    expect(plan('vscode', '{} // mine').warnings).toEqual([]);
  });

  it('keeps the flags of an entry that ran npx, and says when the entry outranks the answer', () => {
    const streamcrew = {
      command: 'npx',
      args: ['-y', 'streamcrew', 'mcp', '--read-only'],
      env: { TWITCH_CHANNEL: 'a' },
    };
    const { text, warnings } = plan('cursor', JSON.stringify({ mcpServers: { streamcrew } }), {
      TWITCH_CHANNEL: 'b',
    });
    expect(JSON.parse(text).mcpServers.streamcrew.args).toEqual([...ENTRY.args, '--read-only']);
    expect(warnings).toEqual([expect.stringContaining('sets TWITCH_CHANNEL')]);
  });

  it.each([
    ['cursor', '{\n"a": "C:\\Users"\n}', 'line 2: a backslash must be written twice'],
    ['cursor', '{\r\n“mcpServers”: {}}', 'line 2: text must be in straight double quotes'],
    ['cursor', '{\n\n"mcpServers": []}', 'line 3: "mcpServers" must start with {'],
    ['cursor', '{"mcpServers":{"streamcrew":{"url":"http://127.0.0.1"}}}', 'Rename or remove it'],
    ['cursor', `{"a":${'['.repeat(100_000)}`, 'nested too deeply'],
    ['codex', 'a = 1\nb = "open\n', 'line 2: unterminated string'],
    ['codex', 'a = 1\nmcp_servers = 3\n', 'line 2: mcp_servers must be a table'],
  ])('of %s is refused with the cause (%#)', (name, text, cause) => {
    expect(() => plan(name, text)).toThrow(cause);
  });
});

describe('where a client is', () => {
  const STORE = 'AppData/Local/Packages/Claude_pzs8sxrjxfjjc';
  const FILE = 'Claude/claude_desktop_config.json';

  it.each([
    ['claude-desktop', 'linux', [], `.config/${FILE}`],
    ['claude-desktop', 'darwin', [], `Library/Application Support/${FILE}`],
    ['claude-desktop', 'win32', [], `AppData/Roaming/${FILE}`],
    ['claude-desktop', 'win32', [`${STORE}/x`], `${STORE}/LocalCache/Roaming/${FILE}`],
    ['claude-desktop', 'win32', [`${STORE}/x`, `AppData/Roaming/${FILE}`], `AppData/Roaming/${FILE}`],
    ['vscode', 'darwin', [], 'Library/Application Support/Code/User/mcp.json'],
    ['vscode', 'linux', ['.config/Code - Insiders/User/x'], '.config/Code - Insiders/User/mcp.json'],
  ] as const)('%s on %s, with %j', (name, platform, present, expected) => {
    const home = homeWith(Object.fromEntries(present.map((file) => [file, '']))).path;
    const files = findOrChooseFiles(clientNamed(name), { platform, home, variables: new Settings([]) });
    expect(files.map(({ path }) => relative(home, path))).toEqual([expected]);
  });

  it("takes Homebrew's link to Node, which outlasts an upgrade", () => {
    const home = homeWith({ 'Cellar/node/24.1.0/bin/node': '', 'opt/x': '' });
    const prefix = realpathSync(home.path);
    const node = `${prefix}/Cellar/node/24.1.0/bin/node`;
    expect(lastingPath(node)).toBe(node);
    symlinkSync(`${prefix}/Cellar/node/24.1.0`, `${prefix}/opt/node`);
    expect(lastingPath(node)).toBe(`${prefix}/opt/node/bin/node`);
  });
});

describe('the channel', () => {
  it.each([
    [' Some_One ', { TWITCH_CHANNEL: 'some_one' }],
    ['"m.twitch.tv/Some_One/videos", #other', { TWITCH_CHANNEL: 'some_one,other' }],
    ['https://www.youtube.com/@Some.One/live?si=1', { YOUTUBE_CHANNEL: '@Some.One' }],
  ])('is read from %j', (typed, setting) => {
    expect(channelSetting(typed)).toEqual(setting);
  });

  it.each([
    ['kick.com/someone', 'streamcrew login kick'],
    ['https://youtu.be/aaaaaaaaaaa', 'youtube.com/@NAME'],
    ['a\nCHAT_READ_ONLY=false', 'not a channel'],
  ])('is refused as %j', (typed, advice) => {
    expect(() => channelSetting(typed)).toThrow(advice);
  });

  it.each([
    ['TWITCH_CHANNEL=\nA=1\n', 'TWITCH_CHANNEL=new\nA=1\n'],
    ['export TWITCH_CHANNEL="#old" # why\n', 'export TWITCH_CHANNEL=new # why\n'],
    ['TWITCH_CHANNEL=a\nTWITCH_CHANNEL=b', 'TWITCH_CHANNEL=a\nTWITCH_CHANNEL=new'],
    ['# TWITCH_CHANNEL=a', '# TWITCH_CHANNEL=a\nTWITCH_CHANNEL=new\n'],
    ['A="1\nTWITCH_CHANNEL=a\n"\n', 'A="1\nTWITCH_CHANNEL=a\n"\nTWITCH_CHANNEL=new\n'],
  ])('is saved into %j', (before, after) => {
    expect(planEnvFile(homeWith({ '.env': before }).path, { TWITCH_CHANNEL: 'new' }).text).toBe(after);
  });
});
