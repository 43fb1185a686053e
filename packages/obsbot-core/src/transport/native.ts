import { Failure, messageOf } from '@streamcrew/safety';
import type { Transport, TransportName } from './transport.ts';

export async function loadTransport(name: TransportName): Promise<Transport> {
  if (name === 'usb') {
    const { UsbTransport } = await import('./usb.ts');
    return new UsbTransport(await addOn('usb@2', () => import('usb')));
  }
  if (!process.arch.endsWith('64')) {
    throw new Failure('unsupported_system', 'Camera control needs a 64-bit build of Node.');
  }
  const koffi = await addOn('koffi', () => import('koffi'));
  return name === 'v4l2'
    ? new (await import('./v4l2.ts')).V4l2Transport(koffi)
    : new (await import('./directshow.ts')).DirectShowTransport(koffi);
}

async function addOn<T>(name: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    const fix = process.versions.electron
      ? 'This app may not load add-ons: install streamcrew with npm, and have the app start it with Node.'
      : 'Install streamcrew again, without --omit=optional.';
    throw new Failure(
      'missing_add_on',
      `Camera control on this system needs the optional package ${name}, which did not load (${cause}). ${fix}`,
    );
  }
}
