import { describe, expect, it } from 'vitest';
import { findInput } from './inputs.ts';

const tiny2 = { id: 'a', port: '1-2', vendorId: 0x3564, productId: 0xfef8 };
/** An ffmpeg that prints this list of devices. */
const listing = (text: string) => ({
  run: async () => ({ exitCode: 1, output: Buffer.from(text), log: text }),
});
const argsOf = async (...args: Parameters<typeof findInput>) => (await findInput(...args)).args.join(' ');

describe('on Windows', () => {
  const ffmpeg = listing(
    [
      '[dshow @ 01] "OBSBOT Virtual Camera" (video)',
      '[dshow @ 01]   Alternative name "@device_sw_{860B}\\{VIRTUAL}"',
      '[dshow @ 01] "Headset" (audio)',
      '[dshow @ 01]   Alternative name "@device_cm_{33D9}\\wave_{HEADSET}"',
      '[dshow @ 01] "OBSBOT Tiny2 Microphone (OBSBOT Tiny2 Audio)" (audio)',
      '[dshow @ 01]   Alternative name "@device_cm_{33D9}\\wave_{TINY}"',
    ].join('\r\n'),
  );

  it('opens the camera by its path, with its own microphone', async () => {
    const device = { ...tiny2, video: '@device:pnp:\\\\?\\usb#vid_3564' };
    expect(await argsOf(ffmpeg, { source: 'device', device }, true, 'win32')).toContain(
      '-vcodec mjpeg -video_size 1920x1080 -framerate 30 -i video=@device_pnp_\\\\?\\usb#vid_3564:audio=@device_cm_{33D9}\\wave_{TINY}',
    );
  });

  it('asks the virtual camera for no format, and names a source that is missing', async () => {
    expect(await argsOf(ffmpeg, { source: 'virtual' }, false, 'win32')).toMatch(/64M -i video=.*VIRTUAL}$/);
    await expect(findInput(ffmpeg, { source: 'ndi' }, false, 'win32')).rejects.toThrow('no NDI Webcam');
  });
});

describe('on macOS', () => {
  const macWith = (...cameras: string[]) =>
    listing(
      [
        'AVFoundation video devices:',
        ...cameras.map((name, index) => `[${index}] ${name}`),
        'AVFoundation audio devices:',
        '[0] Built-in',
        '[1] OBSBOT Tiny2 Microphone',
      ]
        .map((line) => `[AVFoundation indev @ 0x1] ${line}`)
        .join('\n'),
    );
  const wanted = { source: 'device', device: tiny2 } as const;

  it('finds the indexes of the right model and its microphone', async () => {
    const ffmpeg = macWith(
      'FaceTime HD Camera',
      'OBSBOT Tiny 2 Lite StreamCamera',
      'OBSBOT Tiny 2 StreamCamera',
    );
    expect(await argsOf(ffmpeg, wanted, true, 'darwin')).toMatch(/-framerate 30 -i 2:1$/);
  });

  it('does not guess between twins', async () => {
    const ffmpeg = macWith('OBSBOT Tiny 2 StreamCamera', 'OBSBOT Tiny 2 StreamCamera #2');
    await expect(findInput(ffmpeg, wanted, false, 'darwin')).rejects.toThrow('cannot tell the cameras apart');
  });
});

describe('on Linux', () => {
  const wanted = (soundCard?: number) =>
    ({ source: 'device', device: { ...tiny2, video: '/dev/video2', soundCard } }) as const;

  it('shares the microphone through the sound server', async () => {
    const ffmpeg = listing(
      'Auto-detected sources for pulse:\n  out.monitor [Monitor of OBSBOT]\n* alsa_input.usb-Remo [OBSBOT Tiny 2 Analog Stereo] (none)\n',
    );
    expect(await argsOf(ffmpeg, wanted(3), true, 'linux')).toMatch(
      /-i \/dev\/video2 -f pulse -i alsa_input.usb-Remo$/,
    );
  });

  it("falls back on the camera's own sound card, and else says how to go on", async () => {
    expect(await argsOf(listing(''), wanted(3), true, 'linux')).toMatch(/-f alsa -i plughw:3$/);
    await expect(findInput(listing(''), wanted(), true, 'linux')).rejects.toThrow('audio: false');
  });
});
