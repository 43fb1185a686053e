// What ffmpeg has to be told, on each OS, to open a camera and its microphone.
import { Failure, quoted } from '@streamcrew/safety';
import { modelOf } from '../models.ts';
import { allVideoNodes } from '../transport/sysfs.ts';
import type { Device } from '../transport/transport.ts';
import type { Ffmpeg } from './ffmpeg.ts';
import { CAPTURE_FPS, type VideoSource } from './video.ts';

/** The mode that the optics were measured in. */
const MODE = ['-video_size', '1920x1080', '-framerate', String(CAPTURE_FPS)];
const SOURCE_NAMES = { virtual: /OBSBOT Virtual Camera/i, ndi: /NDI Webcam/i };

export interface Wanted {
  source: VideoSource;
  /** With the source `device`. */
  device?: Device;
}

export interface DeviceInput {
  args: string[];
  isMjpeg: boolean;
}

/** A device in one of ffmpeg's lists. */
interface Listed {
  name: string;
  /** What opens it. */
  address: string;
}

type Lister = Pick<Ffmpeg, 'run'>;

export function findInput(
  ffmpeg: Lister,
  wanted: Wanted,
  audio: boolean,
  platform = process.platform,
): Promise<DeviceInput> {
  if (platform === 'win32') return onWindows(ffmpeg, wanted, audio);
  return platform === 'darwin' ? onMac(ffmpeg, wanted, audio) : onLinux(ffmpeg, wanted, audio);
}

async function onLinux(ffmpeg: Lister, { source, device }: Wanted, audio: boolean): Promise<DeviceInput> {
  const node = source === 'device' ? device?.video : first(allVideoNodes(), source).address;
  if (node === undefined)
    throw new Failure('no_source', 'The usb transport has no video on Linux. Unset OBSBOT_TRANSPORT.');
  const format = device ? ['-input_format', 'mjpeg', ...MODE] : [];
  const args = ['-f', 'v4l2', ...format, '-i', node];
  if (!audio) return { args, isMjpeg: device !== undefined };

  // The sound server shares the microphone, where ALSA would take it from OBS. Its names do not tell twins apart.
  const { output } = await ffmpeg.run(['-sources', 'pulse']);
  const sources = [...output.toString().matchAll(/^[* ] (\S+) \[(.*)\]/gm)]
    .map(([, address = '', name = '']) => ({ name, address }))
    .filter(({ address }) => !address.endsWith('.monitor'));
  const card = device?.soundCard;
  const microphone =
    card !== undefined && microphones(sources).length !== 1
      ? ['-f', 'alsa', '-i', `plughw:${card}`]
      : ['-f', 'pulse', '-i', onlyMicrophone(sources).address];
  return { args: [...args, ...microphone], isMjpeg: device !== undefined };
}

async function onWindows(ffmpeg: Lister, { source, device }: Wanted, audio: boolean): Promise<DeviceInput> {
  const list = async (kind: 'video' | 'audio'): Promise<Listed[]> => {
    const { log } = await ffmpeg.run(['-f', 'dshow', '-list_devices', 'true', '-i', 'dummy']);
    return [...log.matchAll(/"(.+)" \((.+)\)\s+.*Alternative name "(.+)"/g)]
      .filter(([, , kinds]) => kinds?.includes(kind))
      .map(([, name = '', , address = '']) => ({ name, address }));
  };
  // ffmpeg knows a device by its display name with the colons replaced, and that tells twins apart.
  const video =
    source === 'device' ? device?.video?.replaceAll(':', '_') : first(await list('video'), source).address;
  const sound = audio ? `:audio=${onlyMicrophone(await list('audio')).address}` : '';
  const format = device ? ['-vcodec', 'mjpeg', ...MODE] : [];
  return {
    args: ['-f', 'dshow', '-rtbufsize', '64M', ...format, '-i', `video=${video}${sound}`],
    isMjpeg: device !== undefined,
  };
}

async function onMac(ffmpeg: Lister, { source, device }: Wanted, audio: boolean): Promise<DeviceInput> {
  // Indexes shift whenever a device comes or goes, so they are never kept.
  const { log } = await ffmpeg.run(['-f', 'avfoundation', '-list_devices', 'true', '-i', '']);
  const [videos = [], sounds = []] = log
    .split('audio devices:')
    .map((part) =>
      [...part.matchAll(/\] \[(\d+)\] (.+)/g)].map(([, address = '', name = '']) => ({ name, address })),
    );
  const video = source === 'device' ? onlyCamera(videos, device) : first(videos, source);
  const sound = audio ? onlyMicrophone(sounds).address : 'none';
  const format = device ? MODE : ['-framerate', String(CAPTURE_FPS)];
  return { args: ['-f', 'avfoundation', ...format, '-i', `${video.address}:${sound}`], isMjpeg: false };
}

function first(videos: Listed[], source: keyof typeof SOURCE_NAMES): Listed {
  const found = videos.find(({ name }) => SOURCE_NAMES[source].test(name));
  if (found) return found;
  throw new Failure(
    'no_source',
    `There is no ${SOURCE_NAMES[source].source}. Video sources: ${namesOf(videos)}.`,
  );
}

function onlyCamera(videos: Listed[], device: Device | undefined): Listed {
  const model = device ? modelOf(device).name : '';
  const [found, twin] = videos.filter(
    ({ name }) =>
      name.startsWith(model) &&
      name.includes('Lite') === model.includes('Lite') &&
      !SOURCE_NAMES.virtual.test(name),
  );
  if (found && !twin) return found;
  throw new Failure(
    'no_source',
    `ffmpeg ${twin ? 'cannot tell the cameras apart' : 'does not list the camera'}: add it to OBS as a source. Video sources: ${namesOf(videos)}.`,
  );
}

const microphones = (sounds: Listed[]): Listed[] =>
  sounds.filter(({ name }) => /OBSBOT(?!.*Virtual)/i.test(name));

function onlyMicrophone(sounds: Listed[]): Listed {
  const [found, twin] = microphones(sounds);
  if (found && !twin) return found;
  throw new Failure(
    'no_microphone',
    `${twin ? 'Several OBSBOT microphones were' : 'No OBSBOT microphone was'} found. Pass audio: false to record without sound. Microphones: ${namesOf(sounds)}.`,
  );
}

const namesOf = (listed: Listed[]): string => quoted(listed.map(({ name }) => name)) || 'none';
