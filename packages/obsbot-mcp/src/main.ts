import { serve } from '@streamcrew/mcp-kit/serve';
import { cameraPart } from './part.ts';

process.exitCode = serve({ name: cameraPart.name, parts: [cameraPart] });
