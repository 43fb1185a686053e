import type { Toolset } from '@streamcrew/mcp-kit';
import { hideObsSecrets, type Obs, openObs } from '@streamcrew/obs-core';
import { guidance } from './guidance.ts';
import { applyTool } from './tools/apply.ts';
import { historyTools } from './tools/history.ts';
import { inspectTools } from './tools/inspect.ts';
import { monitorTools } from './tools/monitor.ts';
import { outputTools } from './tools/outputs.ts';
import { overlayTool } from './tools/overlay.ts';
import { protocolTools } from './tools/protocol.ts';
import { recipeTools } from './tools/recipes.ts';
import { sceneTools } from './tools/scenes.ts';
import { sourceTools } from './tools/sources.ts';

export const obsToolset: Toolset<Obs> = {
  name: 'obs-mcp',
  ...guidance,
  tools: [
    ...inspectTools,
    applyTool,
    ...sceneTools,
    overlayTool,
    ...sourceTools,
    ...outputTools,
    ...monitorTools,
    ...historyTools,
    ...recipeTools,
    ...protocolTools,
  ],
  open: openObs,
  close: ({ client }) => client.close(),
  redactionRule: hideObsSecrets,
};
