import type { Settings } from '@streamcrew/safety';
import type { Backend } from './cameras.ts';
import { DeviceVideo } from './capture/device-video.ts';
import type { Ffmpeg } from './capture/ffmpeg.ts';
import { IsolatedTransport } from './transport/isolated.ts';

/** The cameras that are attached to this computer. */
export function hardware(settings: Settings, ffmpeg: Ffmpeg): Backend {
  return {
    transport: new IsolatedTransport(settings),
    video: (source, device) => new DeviceVideo(ffmpeg, { source, device }),
  };
}
