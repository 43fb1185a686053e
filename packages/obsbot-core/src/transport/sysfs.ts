import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isObsbot } from '../models.ts';
import { EXTENSION_GUID } from '../protocol/frame.ts';
import type { Device } from './transport.ts';

const VIDEO_CLASS = '/sys/class/video4linux';
const SOUND_CLASS = '/sys/class/sound';

export interface VideoNode extends Device {
  video: string;
  /** The number of the vendor's extension unit, if it has one. */
  unit: number | undefined;
}

/** Opens no device, so it needs no permission and disturbs nobody. */
export function findVideoNodes(): VideoNode[] {
  return entriesOf(VIDEO_CLASS).flatMap((name) => {
    try {
      return describe(name) ?? [];
    } catch {
      // It is not on USB, or it was unplugged a moment ago.
      return [];
    }
  });
}

/** Virtual ones too. */
export function allVideoNodes(): { name: string; address: string }[] {
  return entriesOf(VIDEO_CLASS).map((node) => ({
    name: attribute(join(VIDEO_CLASS, node), 'name'),
    address: `/dev/${node}`,
  }));
}

function describe(name: string): VideoNode | undefined {
  // Index 1 is the same camera's metadata node.
  if (attribute(join(VIDEO_CLASS, name), 'index') !== '0') return undefined;
  const usb = usbDeviceOf(join(VIDEO_CLASS, name));
  const ids = {
    vendorId: Number.parseInt(attribute(usb, 'idVendor'), 16),
    productId: Number.parseInt(attribute(usb, 'idProduct'), 16),
  };
  if (!isObsbot(ids)) return undefined;

  const descriptors = readFileSync(join(usb, 'descriptors'));
  const port = basename(usb);
  const card = entriesOf(SOUND_CLASS).find(
    (entry) => /^card\d+$/.test(entry) && realpathSync(join(SOUND_CLASS, entry)).startsWith(`${usb}/`),
  );
  return {
    ...ids,
    id: `${port}#${attribute(usb, 'devnum')}`,
    port,
    video: `/dev/${name}`,
    soundCard: card === undefined ? undefined : Number(card.slice('card'.length)),
    unit: descriptors[descriptors.indexOf(EXTENSION_GUID, 0, 'hex') - 1],
  };
}

const entriesOf = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);
const attribute = (folder: string, name: string): string => readFileSync(join(folder, name), 'utf8').trim();
const usbDeviceOf = (node: string): string => dirname(realpathSync(join(node, 'device')));
