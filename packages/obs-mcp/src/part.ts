import type { Part } from '@streamcrew/mcp-kit/serve';
import type { Obs } from '@streamcrew/obs-core';

export const obsPart: Part<Obs> = {
  name: 'obs-mcp',
  loadToolset: async () => (await import('./index.ts')).obsToolset,
};
