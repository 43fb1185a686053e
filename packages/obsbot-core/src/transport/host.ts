// What runs in the driver's own process. Only ever reach this module through import(): that keeps it a file
// of its own, with these export names, in every build.
import { parentPort } from 'node:worker_threads';
import { errorCode, messageOf } from '@streamcrew/safety';
import { Selector } from '../protocol/frame.ts';
import { loadTransport } from './native.ts';
import type { Transport, TransportName } from './transport.ts';

export const hostFile: string = import.meta.filename;

export type Method = Exclude<keyof Transport, 'close'> | 'load';

export interface Question {
  number: number;
  method: Method;
  args: unknown[];
}

export interface Answer {
  number: number;
  value?: unknown;
  error?: { code: string; message: string };
}

export function serveTransport(name: TransportName): void {
  let loading: Promise<Transport> | undefined;
  const lastWrites = new Map<string, Uint8Array>();

  async function run({ method, args }: Question): Promise<unknown> {
    const transport = await (loading ??= loadTransport(name));
    if (method === 'load') return undefined;
    if (method !== 'writeOnDeath') return (transport[method] as (...all: unknown[]) => unknown)(...args);

    const [id, block] = args as [string, Uint8Array | undefined];
    if (block) lastWrites.set(id, block);
    else lastWrites.delete(id);
    return undefined;
  }

  // With a callback, a parent that has just died is no error, and `leave` still gets its turn.
  const reply = (answer: Answer): unknown =>
    parentPort ? parentPort.postMessage(answer) : process.send?.(answer, () => {});
  const answer = (question: Question): void => {
    const { number } = question;
    run(question).then(
      (value) => reply({ number, value }),
      (error: unknown) =>
        reply({ number, error: { code: errorCode(error) ?? 'driver_error', message: messageOf(error) } }),
    );
  };

  async function leave(): Promise<void> {
    const transport = await loading;
    await Promise.allSettled(
      [...lastWrites].map(async ([id, block]) => transport?.write(id, Selector.mailbox, block)),
    );
  }

  if (parentPort) {
    parentPort.on('message', answer);
    return;
  }
  const exit = (): never => process.exit();
  process.on('message', answer);
  process.on('disconnect', () => void leave().then(exit, exit));
}
