import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { serve } from '@streamcrew/mcp-kit/serve';
import { chatPart } from './part.ts';

process.exitCode = serve({ name: 'chat-mcp', parts: [chatPart(1)], checkRuntime: requireRecentNode });
