import { afterAll, beforeAll } from 'vitest';
import { HeadlessObs, type ObsOptions } from './headless-obs.ts';
import { type RunningServer, type ServerOptions, startServer } from './mcp-client.ts';

/** A real OBS and an obs-mcp connected to it, for the length of one `describe`. */
export function useObs(obsOptions: ObsOptions = {}, serverOptions: ServerOptions = {}) {
  const rig = {} as { obs: HeadlessObs; server: RunningServer };
  beforeAll(async () => {
    rig.obs = await HeadlessObs.start(obsOptions);
    rig.server = await startServer('obs-mcp', {
      ...serverOptions,
      env: { ...rig.obs.settings, ...serverOptions.env },
    });
  });
  afterAll(async () => {
    await rig.server?.close();
    await rig.obs?.dispose();
  });
  return rig;
}
