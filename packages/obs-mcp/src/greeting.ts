import { join } from 'node:path';
import { binaryPath, VERSION } from '@streamcrew/mcp-kit/installation';
import type { Obs } from '@streamcrew/obs-core';
import { messageOf } from '@streamcrew/safety';

export async function greeting(obs: Obs): Promise<string> {
  // Desktop clients start servers with a bare PATH, so both paths are absolute.
  const entry = { mcpServers: { obs: { command: process.execPath, args: [binaryPath('obs-mcp')] } } };
  return [
    `streamcrew ${VERSION}: the OBS server is running.`,
    obs.environment.redactor.text(await describeObs(obs).catch(messageOf)),
    '',
    'An AI client starts this server by itself. Put this in claude_desktop_config.json (Claude Desktop:',
    'Settings > Developer > Edit Config) or in ~/.cursor/mcp.json, then restart the client:',
    '',
    JSON.stringify(entry, undefined, 2),
    '',
    `Settings go in ${join(obs.environment.stateFolder, '.env')}. Press Ctrl-C to stop.`,
  ].join('\n');
}

async function describeObs({ client }: Obs): Promise<string> {
  const { obsVersion, address } = await client.info({ once: true });
  const { scenes, currentProgramSceneName } = await client.call('GetSceneList');
  const count = scenes.length === 1 ? '1 scene' : `${scenes.length} scenes`;
  return `Found OBS ${obsVersion} at ${address.url.host}: ${count}, "${currentProgramSceneName}" on air.`;
}
