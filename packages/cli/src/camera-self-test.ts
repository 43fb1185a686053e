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
/** Failures that come after the write has gone out. */
const SENT = /^(not_confirmed|outcome_unknown):/;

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
  for (const check of FEATURE_CHECKS) {
    if (!signal.aborted) found(await run(dispatcher, check, camera, signal));
  }
  const troubles = signal.aborted ? [] : await tryPresets(dispatcher, camera, signal, found);

  // An interruption may have left it asleep, and then it takes no settings.
  if (awake !== undefined) changes = { wake: wake(), ...changes };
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

/** Touches a slot only once its own save has gone there. Returns what kept it from emptying that slot again. */
async function tryPresets(
  dispatcher: Dispatcher<Rig>,
  camera: string,
  signal: AbortSignal,
  found: (finding: Finding) => void,
): Promise<string[]> {
  const slot = await findFreeSlot(dispatcher, camera);
  if (slot === undefined) {
    found({ check: 'Presets', verdict: 'skipped', detail: 'No free slot was found.' });
    return [];
  }
  // Not interruptible, so that it is known whether it was sent.
  const save = await run(dispatcher, ['Save a preset', 'obsbot_preset_save', { slot }], camera);
  found(save);
  if (save.verdict !== 'ok' && !SENT.test(save.detail)) return [];

  for (const check of presetChecks(slot)) {
    if (!signal.aborted) found(await run(dispatcher, check, camera, signal));
  }
  const deletion = await run(dispatcher, ['Delete it', 'obsbot_preset_delete', { slot }], camera);
  if (!signal.aborted) found(deletion);
  return deletion.verdict === 'FAILED' && !deletion.detail.startsWith('slot_empty') ? [deletion.detail] : [];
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
