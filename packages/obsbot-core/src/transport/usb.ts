// macOS: requests on endpoint 0, beside the system's video driver. Nothing is claimed, detached or reset.
import { type Failure, messageOf } from '@streamcrew/safety';
import type * as Usb from 'usb';
import { isObsbot, type UsbIds } from '../models.ts';
import { hex } from '../numbers.ts';
import { Handles } from './handles.ts';
import { type Device, noPermission, refusedBy, unplugged } from './transport.ts';
import { placeOf, type Transfer, UvcTransport } from './uvc.ts';

const CLASS_WRITE = 0x21;
const CLASS_READ = 0xa1;
const TRANSFER_TIMEOUT_MS = 2000;
/** libusb seizes an open device if it can, which would shut out other control programs. */
const IDLE_MS = 500;

export class UsbTransport extends UvcTransport {
  readonly #usb: Pick<typeof Usb, 'getDeviceList'>;
  /** Addresses are used again, but the library makes a new object for each plug-in. */
  readonly #lastOpened = new Map<string, Usb.Device>();
  readonly #handles = new Handles<Usb.Device>({
    open: (id) => this.#open(id),
    close: (device) => device.close(),
    idleMs: IDLE_MS,
  });

  constructor(usb: Pick<typeof Usb, 'getDeviceList'>) {
    super();
    this.#usb = usb;
  }

  async list(): Promise<Device[]> {
    const devices = this.#usb
      .getDeviceList()
      .filter((device) => isObsbot(idsOf(device)))
      .map(describe);
    for (const id of this.#lastOpened.keys()) {
      if (!devices.some((device) => device.id === id)) this.#lastOpened.delete(id);
    }
    return devices;
  }

  async close(): Promise<void> {
    this.#handles.closeAll();
  }

  protected transfer(id: string, transfer: Transfer): Promise<Buffer> {
    const { request, unit, selector, data } = transfer;
    const type = typeof data === 'number' ? CLASS_READ : CLASS_WRITE;
    return this.#handles.use(
      id,
      (device) =>
        new Promise((resolve, reject) => {
          device.controlTransfer(type, request, selector << 8, unit << 8, data, (error, answer) => {
            if (error) reject(explain(error, placeOf(transfer)));
            else resolve(Buffer.isBuffer(answer) ? answer : Buffer.alloc(0));
          });
        }),
    );
  }

  #open(id: string): Usb.Device {
    const device = this.#usb.getDeviceList().find((candidate) => describe(candidate).id === id);
    if (!device) throw unplugged();
    const earlier = this.#lastOpened.get(id) ?? device;
    this.#lastOpened.set(id, device);
    if (earlier !== device) throw unplugged();
    try {
      device.open(false);
    } catch (error) {
      throw explain(error, 'access');
    }
    device.timeout = TRANSFER_TIMEOUT_MS;
    return device;
  }
}

function idsOf({ deviceDescriptor }: Usb.Device): UsbIds {
  return { vendorId: deviceDescriptor.idVendor, productId: deviceDescriptor.idProduct };
}

function describe(device: Usb.Device): Device {
  const ids = idsOf(device);
  const hops = device.portNumbers ?? [];
  const port = `${device.busNumber}-${hops.join('.')}`;
  const id = `${port}#${device.deviceAddress}`;
  if (process.platform !== 'darwin') return { ...ids, id, port };

  // The bus is the top byte, and each hub on the way adds four bits.
  const locationId = hops.reduce(
    (sum, hop, depth) => sum + hop * 16 ** (5 - depth),
    device.busNumber * 2 ** 24,
  );
  const video = `0x${locationId.toString(16)}${hex(ids.vendorId, 4)}${hex(ids.productId, 4)}`;
  return { ...ids, id, port, locationId, video };
}

function explain(error: unknown, what: string): Failure {
  const cause = messageOf(error);
  if (/NO_DEVICE|NOT_FOUND/.test(cause)) return unplugged();
  if (!cause.includes('ACCESS')) return refusedBy(what, cause);
  return noPermission(
    process.platform === 'darwin'
      ? 'Quit OBSBOT Center, and allow the accessory under System Settings > Privacy & Security.'
      : 'The usb transport is meant for macOS: unset OBSBOT_TRANSPORT.',
  );
}
