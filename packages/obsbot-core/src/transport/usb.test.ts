// What the Linux guest cannot show, since it never gives out an address twice.
import { expect, it, onTestFinished, vi } from 'vitest';
import { UsbTransport } from './usb.ts';

const plugIn = () => ({
  busNumber: 1,
  portNumbers: [2],
  deviceAddress: 5,
  deviceDescriptor: { idVendor: 0x3564, idProduct: 0xfef8 },
  open: vi.fn(),
  close: vi.fn(),
  controlTransfer: (...args: any[]) => args[5](undefined, Buffer.alloc(args[4])),
});

it('lets go of an idle camera, and notices a replug under the same address', async () => {
  let device = plugIn();
  const library: any = { getDeviceList: () => [device] };
  const [{ id }] = await new UsbTransport(library).list();
  // As after a restart of the driver, this one has listed nothing.
  const transport = new UsbTransport(library);
  onTestFinished(() => transport.close());
  await transport.read(id, 6);
  await expect.poll(() => device.close.mock.calls).toHaveLength(1);

  device = plugIn();
  await expect(transport.read(id, 6)).rejects.toMatchObject({ code: 'camera_unplugged' });
  expect(await transport.read(id, 6)).toHaveLength(60);
});
