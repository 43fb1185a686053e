import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { binary } from './support/mcp-client.ts';
import { freePort, scratchFolder } from './support/system.ts';

const home = scratchFolder();
afterAll(home.remove);
const closedPort = await freePort();
writeFileSync(
  join(home.path, '.env'),
  `\uFEFFOBS_WS_URL="ws://127.0.0.1:${closedPort}"\r\nOBS_WS_RETRY_ATTEMPTS=1\r\n`,
);

const run = (name: string, ...args: string[]) =>
  spawnSync(process.execPath, [binary(name), ...args], {
    env: { HOME: home.path, STREAMCREW_HOME: home.path },
    encoding: 'utf8',
  });

describe('streamcrew', () => {
  it('prints its version and help', () => {
    expect(run('streamcrew', '--version').stdout).toBe(`${manifest.version}\n`);
    expect(run('streamcrew', '--help').stdout).toContain('streamcrew call TOOL');
    expect(run('streamcrew', 'call').stdout).toContain('obs_set_current_scene');
    expect(run('streamcrew', 'call', 'obs_set_input_volume', '--help').stdout).toContain(
      'volume_db: number; from -100; up to 26',
    );
  });

  it('runs a tool, converting values by its schema', () => {
    const { status, stdout } = run(
      'streamcrew',
      'call',
      'obs_set_input_mute',
      'input_name=true',
      'muted=false',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout).requests[0].requestData).toEqual({ inputName: 'true', inputMuted: false });
  });

  it('exits with 1 when a tool fails, and 2 when it is misused', () => {
    expect(run('streamcrew', 'call', 'obs_status')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`127.0.0.1:${closedPort}`),
    });
    expect(run('streamcrew', 'call', 'obs_statos')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "obs_status"?'),
    });
    expect(run('streamcrew', 'call', 'obs_set_current_scene', 'scene_name=Be', 'right')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Quote'),
    });
  });
});
