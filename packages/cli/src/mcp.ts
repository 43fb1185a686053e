import { serve } from '@streamcrew/mcp-kit/serve';
import { allParts } from './parts.ts';

export function mcp(): number {
  return serve({ name: 'streamcrew', command: 'streamcrew mcp', parts: allParts(), defaultGroups: ['core'] });
}
