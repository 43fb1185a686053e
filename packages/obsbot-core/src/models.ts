import { hex } from './numbers.ts';

export interface Model {
  name: string;
  /** Speaks the vendor protocol as we know it. The others get the standard UVC controls only. */
  isSupported: boolean;
  /** Its field of view has been measured. */
  hasKnownOptics?: boolean;
}

export interface UsbIds {
  vendorId: number;
  productId: number;
}

const OBSBOT = 0x3564;

const MODELS: Record<string, Model> = {
  '3564:fef8': { name: 'OBSBOT Tiny 2', isSupported: true, hasKnownOptics: true },
  '3564:fef9': { name: 'OBSBOT Tiny 2 Lite', isSupported: true },
  '3564:fefb': { name: 'OBSBOT Meet 2', isSupported: false },
  '3564:feff': { name: 'OBSBOT Tiny SE', isSupported: false },
  '3564:ff02': { name: 'OBSBOT Tiny 3', isSupported: false },
  '3564:ff04': { name: 'OBSBOT Tiny 3 Lite', isSupported: false },
  '6e30:fef0': { name: 'OBSBOT Tiny', isSupported: false },
};

const keyOf = ({ vendorId, productId }: UsbIds): string => `${hex(vendorId, 4)}:${hex(productId, 4)}`;

export function isObsbot(ids: UsbIds): boolean {
  return ids.vendorId === OBSBOT || keyOf(ids) in MODELS;
}

export function modelOf(ids: UsbIds): Model {
  return MODELS[keyOf(ids)] ?? { name: `OBSBOT ${keyOf(ids)}`, isSupported: false };
}
