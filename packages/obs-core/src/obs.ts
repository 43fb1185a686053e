import type { Environment } from '@streamcrew/safety';
import { Backups } from './backup.ts';
import { ObsClient } from './connection/client.ts';
import { EventLog } from './event-log.ts';
import { Planner } from './planner/planner.ts';

/** One OBS, with the state that we keep about it. */
export interface Obs {
  environment: Environment;
  client: ObsClient;
  planner: Planner;
  backups: Backups;
  events: EventLog;
}

/** Connects to nothing yet. End it with `obs.client.close()`. */
export function openObs(environment: Environment): Obs {
  const client = new ObsClient(environment);
  return {
    environment,
    client,
    planner: new Planner(client, environment.stateFolder),
    backups: new Backups(client, environment),
    events: new EventLog(client),
  };
}
