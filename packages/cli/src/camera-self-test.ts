import { type Dispatcher, RunningCall } from '@streamcrew/mcp-kit';
import {
  type Change,
  listPresets,
  readStatus,
  readWayBack,
  sleep,
  wake,
  type WayBack,
} from '@streamcrew/obsbot-core';
import type { Rig } from '@streamcrew/obsbot-mcp';
import { type JsonObject, messageOf } from '@streamcrew/safety';
import { type Check, FEATURE_CHECKS, presetChecks } from './camera-checks.ts';

export interface Finding {
  check: string;
  verdict: 'ok' | 'MISMATCH' | 'FAILED' | 'skipped';
  detail: string;
}

/** What this camera or computer does not have is no fault. */
const ABSENCES = new Set<unknown>(['unsupported', 'no_ffmpeg']);

/** Tries each feature through the same tools that a client calls, then puts the camera back. */
export async function selfTest(
  dispatcher: Dispatcher<Rig>,
  camera: string,
  signal: AbortSignal,
  onFinding: (finding: Finding) => void,
): Promise<Finding[]> {
  const { cameras } = dispatcher.services;
  const findings: Finding[] = [];
  const found = (finding: Finding): void => {
    findings.push(finding);
    onFinding(finding);
  };
  const perform = (change: Change): Promise<object> => cameras.action(change, { camera }).perform();

  const { awake } = await cameras.read(readStatus, { camera });
  let changes: WayBack;
  try {
    if (awake === false) await perform(wake());
    ({ changes } = await cameras.read(readWayBack, { camera }));
  } catch (error) {
    // Nothing is tried that could not be put back, but this too belongs in a report.
    found({ check: 'Read the present settings', verdict: 'FAILED', detail: messageOf(error) });
    if (awake === false) await perform(sleep()).catch(() => {});
    return findings;
  }
  const freeSlot = await findFreeSlot(dispatcher, camera);
  if (freeSlot === undefined)
    found({ check: 'Presets', verdict: 'skipped', detail: 'No free slot was found.' });

  for (const check of [...FEATURE_CHECKS, ...(freeSlot === undefined ? [] : presetChecks(freeSlot))]) {
    if (!signal.aborted) found(await run(dispatcher, check, camera, signal));
  }

  const troubles: string[] = [];
  if (freeSlot !== undefined) {
    // Normally gone already, but not after an interruption.
    const deletion = await run(dispatcher, ['', 'obsbot_preset_delete', { slot: freeSlot }], camera);
    if (deletion.verdict === 'FAILED' && !deletion.detail.startsWith('slot_empty'))
      troubles.push(deletion.detail);
  }
  for (const [what, change] of Object.entries({ ...changes, ...(awake === false && { sleep: sleep() }) })) {
    await perform(change).catch((error: unknown) => troubles.push(`${what}: ${messageOf(error)}`));
  }
  found({
    check: 'Put back as it was',
    verdict: troubles.length > 0 ? 'FAILED' : 'ok',
    detail: troubles.join(' '),
  });
  return findings;
}

async function findFreeSlot({ services }: Dispatcher<Rig>, camera: string): Promise<number | undefined> {
  // If this fails, so will the check that lists the presets, which reports it.
  const listed = await services.cameras.read(listPresets, { camera }).catch(() => undefined);
  return listed?.slots.findLast(({ occupied }) => !occupied)?.slot;
}

async function run(
  dispatcher: Dispatcher<Rig>,
  [check, tool, args]: Check,
  camera: string,
  signal?: AbortSignal,
): Promise<Finding> {
  const { content, isError } = await dispatcher.call(tool, { ...args, camera }, new RunningCall(signal));
  const { ok: _ok, simulated: _simulated, ...result } = JSON.parse(content[0].text) as JsonObject;
  if (isError) {
    const verdict = ABSENCES.has(result.code) || result.code === 'cancelled' ? 'skipped' : 'FAILED';
    return { check, verdict, detail: `${String(result.code)}: ${String(result.error)}` };
  }
  const detail = `\`${JSON.stringify(result)}\``;
  return { check, verdict: detail.includes('Mismatch') ? 'MISMATCH' : 'ok', detail };
}
