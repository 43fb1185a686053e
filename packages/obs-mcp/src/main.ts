import { serve } from '@streamcrew/mcp-kit/serve';
import { obsPart } from './part.ts';

process.exitCode = serve({ name: obsPart.name, parts: [obsPart] });
