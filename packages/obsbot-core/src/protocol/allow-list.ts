import { Failure } from '@streamcrew/safety';
import { hex } from '../numbers.ts';
import { COMMAND_FLAGS, COMMANDS } from './commands.ts';
import { decodeFrame, encodeFrame, Flag, Party, Selector } from './frame.ts';
import { decodePresetList } from './presets.ts';
import { QUERIES } from './queries.ts';
import { ACCEPTED_SETTINGS } from './settings.ts';

/**
 * Judges the very bytes that are about to go to the extension unit.
 * `presetList` is what that selector last read, which is the only thing that may be written to it.
 */
export function assertAllowed(selector: number, block: Buffer, presetList?: Buffer): void {
  const objection = objectionTo(selector, block, presetList);
  if (objection) throw notAllowed(objection);
}

export function notAllowed(objection: string): Failure {
  return new Failure(
    'not_allowed',
    `Not sent: ${objection}. Only what is known to be safe may reach a camera.`,
  );
}

function objectionTo(selector: number, block: Buffer, presetList?: Buffer): string | undefined {
  if (selector === Selector.mailbox) return objectionToFrame(block);
  if (selector === Selector.status) return objectionToSetting(block);
  if (selector !== Selector.presetList) return `selector ${selector} is not for writing`;
  const isRewind = presetList?.equals(block) && decodePresetList(block)?.length;
  return isRewind ? undefined : 'the preset selector takes only the list that it has just given';
}

function objectionToFrame(block: Buffer): string | undefined {
  const frame = decodeFrame(block);
  if (frame?.sender !== Party.host || !encodeFrame(frame).equals(block)) {
    return 'that is not an intact frame from the host, padded with zeros';
  }
  const isMeant = ({ id, receiver }: { id: number; receiver: number }): boolean =>
    id === frame.command && receiver === frame.receiver;
  if (frame.flags === Flag.request && Object.values(QUERIES).some(isMeant)) return undefined;

  const name = `command ${hex(frame.command, 4)}`;
  const definition = frame.flags === COMMAND_FLAGS ? Object.values(COMMANDS).find(isMeant) : undefined;
  if (!definition) return `${name} is not on the allow-list with this receiver and these flags`;
  return definition.accepts(frame.payload) ? undefined : `${name} does not take that payload`;
}

function objectionToSetting(block: Buffer): string | undefined {
  const tag = block.readUInt8(0);
  const end = 2 + block.readUInt8(1);
  const accepts = ACCEPTED_SETTINGS.get(tag);
  if (!accepts) return `setting ${hex(tag, 2)} is not on the allow-list`;
  const isClean = accepts(block.subarray(2, end)) && !block.subarray(end).some(Boolean);
  return isClean ? undefined : `setting ${hex(tag, 2)} does not take that value`;
}
