import { expect, it } from 'vitest';
import { showsDevice } from './obs-source.ts';

it("matches DirectShow's escaped path, and not the same model in another port", () => {
  const source = {
    kind: 'dshow_input',
    settings: {
      video_device_id:
        'OBSBOT Tiny 2 StreamCamera:\\\\?\\usb#22vid_3564&pid_fef8&mi_00#227&1a&0#22{65e8}\\global',
    },
  };
  expect(showsDevice(source, '@device:pnp:\\\\?\\usb#vid_3564&pid_fef8&mi_00#7&1A&0#{65e8}\\global')).toBe(
    true,
  );
  expect(showsDevice(source, '@device:pnp:\\\\?\\usb#vid_3564&pid_fef8&mi_00#7&2b&0#{65e8}\\global')).toBe(
    false,
  );
});

it("matches AVFoundation's id", () => {
  const source = { kind: 'macos-avcapture', settings: { device: '0x011000003564fef8' } };
  expect([showsDevice(source, '0x11000003564fef8'), showsDevice(source, '0x12000003564fef8')]).toEqual([
    true,
    false,
  ]);
});

it('matches no source of another kind, or with no device', () => {
  expect(showsDevice({ kind: 'image_source', settings: { device_id: '/dev/video0' } }, '/dev/video0')).toBe(
    false,
  );
  expect(showsDevice({ kind: 'v4l2_input', settings: {} }, '/dev/video0')).toBe(false);
});
