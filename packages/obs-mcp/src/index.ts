import type { Toolset } from '@streamcrew/mcp-kit';
import { hideObsSecrets, type Obs, openObs } from '@streamcrew/obs-core';
import { historyTools } from './tools/history.ts';
import { inspectTools } from './tools/inspect.ts';
import { outputTools } from './tools/outputs.ts';
import { protocolTools } from './tools/protocol.ts';
import { recipeTools } from './tools/recipes.ts';
import { sceneTools } from './tools/scenes.ts';
import { sourceTools } from './tools/sources.ts';

export const obsToolset: Toolset<Obs> = {
  name: 'obs-mcp',
  instructions:
    'Runs OBS Studio, which may be live. Every write returns its plan; repeat it with dry_run: false to act.',
  tools: [
    ...inspectTools,
    ...sceneTools,
    ...sourceTools,
    ...outputTools,
    ...historyTools,
    ...recipeTools,
    ...protocolTools,
  ],
  open: openObs,
  close: ({ client }) => client.close(),
  redactionRule: hideObsSecrets,
};
