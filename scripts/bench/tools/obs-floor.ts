import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { OBSWebSocket, type RequestBatchRequest } from 'obs-websocket-js/json';
import type { HeadlessObs } from '../../../test/support/headless-obs.ts';
import { binary } from '../../../test/support/mcp-client.ts';
import { tapObs } from '../../../test/support/obs-tap.ts';
import type { Env } from '../site.ts';
import { startProbe } from '../stdio-probe.ts';
import type { Job } from './job.ts';
import { type Floor, runOnce } from './timing.ts';

/** Nothing reads a replayed write back, and some land a moment after their answer. */
const LANDING_MS = 30;

type Sent = { requestType: never; requestData?: never; requests?: RequestBatchRequest[] };

/** Notes the requests that a job sends to OBS, and sends the same again from a bare client. */
export async function obsFloor(obs: HeadlessObs, env: Env): Promise<Floor> {
  const tap = await tapObs(obs.url);
  const server = await startProbe([process.execPath, binary('obs-mcp')], { ...env, OBS_WS_URL: tap.url });
  await server.call('obs_status');
  const bare = new OBSWebSocket();
  await bare.connect(obs.url, obs.password);

  async function replay(messages: Sent[], { lastsMs, endsWith }: Job): Promise<void> {
    const ended = endsWith && untilEvent(bare as unknown as EventEmitter, ...endsWith);
    for (const { requests, requestType, requestData } of messages) {
      // A refusal is an answer too: OBS gave the same one to the server.
      await (requests ? bare.callBatch(requests) : bare.call(requestType, requestData).catch(() => {}));
    }
    await (lastsMs ? sleep(lastsMs) : ended);
  }

  return {
    async prepare(tool, job) {
      let noted: Sent[] = [];
      await runOnce(server, tool, job, (args) => {
        tap.questions.length = 0;
        return server.call(tool, args).finally(() => (noted = tap.questions.splice(0)));
      });
      const after: Job['after'] =
        job.after && (async (...given) => sleep(LANDING_MS).then(() => job.after?.(...given)));
      return () => runOnce(server, tool, { ...job, after }, () => replay(noted, job).then(() => '{}'));
    },
    async close() {
      await Promise.all([server.close(), bare.disconnect()]);
      tap.close();
    },
  };
}

function untilEvent(client: EventEmitter, type: string, state?: string): Promise<void> {
  return new Promise((resolve) => {
    client.on(type, function listener({ outputState }: { outputState?: string }) {
      if (outputState !== state) return;
      client.off(type, listener);
      resolve();
    });
  });
}
