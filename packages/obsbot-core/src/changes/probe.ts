// Raw access for debugging. It passes the same allow-list as everything else.
import { Failure } from '@streamcrew/safety';
import { hex } from '../numbers.ts';
import { notAllowed } from '../protocol/allow-list.ts';
import { COMMANDS } from '../protocol/commands.ts';
import { BLOCK_BYTES, decodeFrame, Selector, toBlock } from '../protocol/frame.ts';
import { QUERIES } from '../protocol/queries.ts';
import { type Change, type Context, type Plan, vendorStatus } from './change.ts';

const LAST_SELECTOR = 19;

/** The allowed queries, under the vendor's names. */
export const OPCODES = {
  AI_GET_QUICK_STATUS: QUERIES.gestures,
  AI_GET_GIM_STATE: QUERIES.pose,
  UG_GET_SN: QUERIES.serial,
  UG_GET_UUID: QUERIES.uuid,
  CAM_GET_EXPOSURE_TINY2: QUERIES.exposure,
  CAM_GET_EXPOSURE_RANGE_TINY2: QUERIES.exposureRange,
  CAM_GET_FACE_FOCUS: QUERIES.faceFocus,
};
export type Opcode = keyof typeof OPCODES;

export function probeRead(
  selector: number,
  length = BLOCK_BYTES,
): Change<{ selector: number; len: number; raw: string }> {
  if (selector < 1 || selector > LAST_SELECTOR)
    throw notAllowed(`the selectors run from 1 to ${LAST_SELECTOR}`);
  return probe(({ camera }) => ({
    writes: [],
    async confirm() {
      const bytes = (await camera.link.read(selector)).subarray(0, length);
      return { selector, len: bytes.length, raw: bytes.toString('hex') };
    },
  }));
}

export function probeWrite(selector: number, bytes: Buffer): Change {
  if (bytes.length > BLOCK_BYTES)
    throw new Failure('bad_arguments', `A write has at most ${BLOCK_BYTES} bytes.`);
  const block = toBlock(bytes);
  const frame = decodeFrame(block);
  if (frame?.command === COMMANDS.velocity.id && frame.payload.some(Boolean)) {
    throw notAllowed('nothing would stop that turn, so use obsbot_gimbal_move_speed');
  }
  return probe(({ camera }) => ({
    writes: [{ selector, block }],
    notes: ['What the bytes did is not checked; `status` is the block read just after.'],
    confirm: async () => ({
      selector,
      sent: block.toString('hex'),
      status: (await camera.link.read(Selector.status)).toString('hex'),
    }),
  }));
}

export function probeQuery(opcode: Opcode, payload: Buffer, length = BLOCK_BYTES): Change {
  if (payload.length > 0) throw notAllowed(`${opcode} takes no payload`);
  return probe(({ camera }) => ({
    writes: [],
    async confirm() {
      const { sent, received, reply } = await camera.link.exchange(OPCODES[opcode]);
      return {
        opcode,
        sentFrame: sent.toString('hex'),
        replyHex: received.toString('hex', 0, length),
        parsed: {
          cmd: `0x${hex(reply.command, 4)}`,
          receiver: reply.receiver,
          payloadHex: reply.payload.toString('hex'),
          errorCode: reply.errorCode,
        },
      };
    },
  }));
}

export async function readRawStatus({ camera, status }: Context): Promise<{ raw?: string }> {
  return status ? { raw: (await camera.link.read(Selector.status)).toString('hex') } : {};
}

function probe<Result extends object>(plan: (context: Context) => Plan<Result>): Change<Result> {
  return {
    whenAsleep: 'proceed',
    plan(context) {
      vendorStatus(context);
      return plan(context);
    },
  };
}
