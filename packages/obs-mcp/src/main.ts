import { serve } from '@streamcrew/mcp-kit/serve';

serve({
  name: 'obs-mcp',
  loadToolset: async () => (await import('./index.ts')).obsToolset,
  greeting: async (obs) => (await import('./greeting.ts')).greeting(obs),
});
