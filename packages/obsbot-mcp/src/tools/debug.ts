import {
  type Change,
  type Opcode,
  OPCODES,
  probeQuery,
  probeRead,
  probeWrite,
} from '@streamcrew/obsbot-core';
import { Failure } from '@streamcrew/safety';
import * as z from 'zod';
import { camera, tool } from '../arguments.ts';

const STATUS_SELECTOR = 6;

const bytes = z
  .string()
  .max(400)
  .regex(/^\s*([\da-f]{2}\s*)*$/i, 'expected pairs of hex digits');

const input = {
  mode: z.enum(['get', 'set', 'query']),
  selector: z.int().min(0).max(255).optional().describe(`For get, default ${STATUS_SELECTOR}`),
  length: z.int().min(1).max(1024).default(60).describe('A selector has 60 bytes'),
  hex: bytes.optional(),
  opcode: z.enum(Object.keys(OPCODES) as Opcode[]).default('AI_GET_QUICK_STATUS'),
  payloadHex: bytes.optional(),
  camera,
};

const fromHex = (text = ''): Buffer => Buffer.from(text.replaceAll(/\s/g, ''), 'hex');

function probeFor({
  mode,
  selector,
  length,
  hex,
  opcode,
  payloadHex,
}: z.output<z.ZodObject<typeof input>>): Change {
  if (mode === 'get') return probeRead(selector ?? STATUS_SELECTOR, length);
  if (mode === 'query') return probeQuery(opcode, fromHex(payloadHex), length);
  if (selector === undefined || hex === undefined)
    throw new Failure('bad_arguments', 'set needs selector and hex.');
  return probeWrite(selector, fromHex(hex));
}

export const debugTools = [
  tool({
    group: 'debug',
    effect: 'destructive',
    actsAtOnce: true,
    name: 'obsbot_debug_probe',
    title: 'Probe the protocol',
    description:
      "Reads or writes a selector of the vendor's unit, or sends a query. Only allow-listed bytes are sent.",
    input,
    plan: (args, { cameras }, { signal }) => cameras.action(probeFor(args), { camera: args.camera, signal }),
  }),
];
