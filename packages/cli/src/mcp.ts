import { chatPart } from '@streamcrew/chat-mcp/part';
import { serve } from '@streamcrew/mcp-kit/serve';
import { obsPart } from '@streamcrew/obs-mcp/part';
import { cameraPart } from '@streamcrew/obsbot-mcp/part';

export function mcp(): number {
  // It comes before chat-mcp at /mcp, having more to offer the control room.
  return serve({
    name: 'streamcrew',
    command: 'streamcrew mcp',
    parts: [obsPart, cameraPart, chatPart(2)],
    defaultGroups: ['core'],
  });
}
