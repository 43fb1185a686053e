// On the simulator, whose gimbal and mailbox keep real time. Each floor is the work without our server round it.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { jpegOutput } from '../../packages/obsbot-core/src/capture/jpeg.ts';
import { loadEnvironment, openCameras, readStatus } from '../../packages/obsbot-core/src/index.ts';
import { Body } from '../../packages/obsbot-core/src/simulator/body.ts';
import { viewOf } from '../../packages/obsbot-core/src/simulator/room.ts';
import { binary } from '../../test/support/mcp-client.ts';
import { type BenchOptions, race, ratioRow, type Row } from './measure.ts';
import { startProbe } from './stdio-probe.ts';

export async function benchCamera({ home }: BenchOptions): Promise<Row[]> {
  const env = { STREAMCREW_HOME: home };
  const server = await startProbe([process.execPath, binary('obsbot-mcp'), '--simulate'], env);
  const cameras = openCameras(loadEnvironment(env), { simulate: true });
  const body = new Body(new Set());
  const row = async (
    work: string,
    rounds: number,
    floor: () => Promise<unknown>,
    ours: () => Promise<unknown>,
    runsPerTurn = 1,
  ): Promise<Row> =>
    ratioRow(`Camera: ${work}`, await race(rounds, { floor, ours, peer: undefined }, runsPerTurn));

  const rows = [
    await row(
      'status, against the core alone',
      5,
      () => cameras.read(readStatus),
      () => server.call('obsbot_status'),
      10,
    ),
  ];
  for (const resolution of [640, 1920]) {
    const args = ['-v', 'error', '-f', 'lavfi', '-i', viewOf(body, resolution), ...jpegOutput(80)];
    rows.push(
      await row(
        `snapshot of ${resolution} px, against ffmpeg alone`,
        8,
        () => promisify(execFile)('ffmpeg', args, { encoding: 'buffer' }),
        () => server.call('obsbot_capture_snapshot', { resolution }),
      ),
    );
  }
  for (const degrees of [5, 60]) {
    let yaw = 0;
    const travel = async (): Promise<void> => {
      yaw = degrees - yaw;
      body.moveTo(yaw, 0);
      while (body.yaw.angle !== yaw) await sleep(1);
    };
    // An even number of rounds, warm-up included, ends at 0 again.
    rows.push(
      await row(`confirmed move of ${degrees}°, against the travel alone`, 3, travel, () =>
        server.call('obsbot_gimbal_move', { yaw, pitch: 0 }),
      ),
    );
  }
  await Promise.all([server.close(), cameras.close()]);
  return rows;
}
