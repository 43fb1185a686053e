import { VERSION } from '@streamcrew/mcp-kit/installation';
import { messageOf } from '@streamcrew/safety';
import type { Rig } from './rig.ts';

export async function greeting(rig: Rig): Promise<string> {
  return [
    `streamcrew ${VERSION}: the camera server is running.`,
    await describeCameras(rig).catch(messageOf),
    'An AI client starts this server by itself: see docs/clients.md. Press Ctrl-C to stop.',
  ].join('\n');
}

async function describeCameras({ cameras }: Rig): Promise<string> {
  const lines = (await cameras.list()).cameras.map(
    ({ name, serial, camera, reason }) => `Found an ${name}: ${serial ?? camera ?? reason}`,
  );
  return lines.join('\n') || 'No OBSBOT camera is attached. To try the tools without one, add --simulate.';
}
