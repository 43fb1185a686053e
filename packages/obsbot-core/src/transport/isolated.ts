import { Failure, type Settings, unknownName } from '@streamcrew/safety';
import type { Control } from '../protocol/controls.ts';
import { HostProcess } from './host-process.ts';
import type { Method } from './host.ts';
import { type Device, type Range, type Transport, TRANSPORT_NAMES, type TransportName } from './transport.ts';

const START_TIMEOUT_MS = 30_000;

const BY_PLATFORM: Partial<Record<NodeJS.Platform, TransportName>> = {
  linux: 'v4l2',
  darwin: 'usb',
  win32: 'directshow',
};

/** This system's transport, run where a driver call that hangs or crashes cannot take the caller along. */
export class IsolatedTransport implements Transport {
  readonly name: TransportName;
  readonly #timeoutMs: number;
  #host: HostProcess | undefined;
  #loaded: Promise<unknown> | undefined;

  constructor(settings: Settings) {
    this.name = chooseTransport(settings);
    // Linux gives up on a silent camera after 5 s, and its own error says more than ours.
    this.#timeoutMs = settings.integer('OBSBOT_DRIVER_TIMEOUT_MS', 8000, { min: 100, max: 45_000 });
  }

  list(): Promise<Device[]> {
    return this.#ask('list');
  }

  read(id: string, selector: number): Promise<Uint8Array> {
    return this.#ask('read', id, selector);
  }

  write(id: string, selector: number, block: Uint8Array): Promise<void> {
    return this.#ask('write', id, selector, block);
  }

  getControl(id: string, control: Control): Promise<number[]> {
    return this.#ask('getControl', id, control);
  }

  setControl(id: string, control: Control, values: number[]): Promise<void> {
    return this.#ask('setControl', id, control, values);
  }

  controlRanges(id: string, control: Control): Promise<Range[]> {
    return this.#ask('controlRanges', id, control);
  }

  writeOnDeath(id: string, block?: Uint8Array): Promise<void> {
    return this.#ask('writeOnDeath', id, block);
  }

  async close(): Promise<void> {
    this.#host?.close();
  }

  async #ask<T>(method: Method, ...args: unknown[]): Promise<T> {
    const module = await import('./host.ts');
    if (!this.#host || this.#host.hasEnded) {
      this.#host = new HostProcess(module, this.name);
      this.#loaded = this.#host.ask('load', [], START_TIMEOUT_MS);
    }
    const host = this.#host;
    await this.#loaded?.catch((error: unknown) => {
      // So that installing what was missing needs no restart.
      host.close();
      throw error;
    });
    return host.ask(method, args, this.#timeoutMs);
  }
}

function chooseTransport(settings: Settings): TransportName {
  const chosen = settings.text('OBSBOT_TRANSPORT')?.toLowerCase() ?? BY_PLATFORM[process.platform];
  if (chosen === undefined) {
    throw new Failure('unsupported_system', 'Camera control works on Linux, macOS and Windows only.');
  }
  const name = TRANSPORT_NAMES.find((known) => known === chosen);
  if (!name) throw unknownName('OBSBOT_TRANSPORT', chosen, TRANSPORT_NAMES);
  return name;
}
