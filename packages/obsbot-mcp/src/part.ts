import type { Part } from '@streamcrew/mcp-kit/serve';
import type { Rig } from './rig.ts';

export const cameraPart: Part<Rig> = {
  // Tools are listed from a catalog before any of their code loads, so --debug has a catalog of its own.
  name: process.argv.includes('--debug') ? 'obsbot-mcp-debug' : 'obsbot-mcp',
  switches: {
    simulate: 'work a simulated camera in place of the attached ones',
    debug: 'add obsbot_debug_probe, and the raw bytes to obsbot_status',
  },
  loadToolset: async (switchedOn) =>
    (await import('./index.ts')).cameraToolset({
      simulate: switchedOn.has('simulate') || undefined,
      debug: switchedOn.has('debug'),
    }),
};
