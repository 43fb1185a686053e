import { chatPart } from '@streamcrew/chat-mcp/part';
import type { Part } from '@streamcrew/mcp-kit/serve';
import { obsPart } from '@streamcrew/obs-mcp/part';
import { cameraPart } from '@streamcrew/obsbot-mcp/part';

/** The three servers. The default precedence puts them before a lone chat-mcp at /mcp, having more to offer. */
export function allParts(chat: Part = chatPart(2)): Part[] {
  return [obsPart, cameraPart, chat];
}
