import { ObsClient } from '@streamcrew/obs-core';
import { type Borrowed, sizeOfJpeg, type StillOptions } from '@streamcrew/obsbot-core';
import { type Environment, errorCode, Failure, messageOf, quoted } from '@streamcrew/safety';
import { isCaptureKind, showsDevice } from './obs-source.ts';

const NO_SIGN_OF_OBS = new Set<unknown>(['obs_closed', 'obs_server_off']);

/** A source by its name in OBS, or by the OS's name for the device that it shows. */
export type WantedSource = { name: string } | { video: string };

/** Connects to nothing yet. */
export function newObsClient(environment: Environment): ObsClient {
  return new ObsClient(environment);
}

export async function screenshotOf(
  client: ObsClient,
  wanted: WantedSource,
  options: StillOptions,
): Promise<Borrowed> {
  try {
    const { address } = await client.info({ once: true });
    if ('name' in wanted) return await screenshot(client, await input(client, wanted.name), options);
    // The same device name on another computer is another camera.
    if (!address.isLocal) return { whyNot: 'OBS runs on another computer.' };
    return await firstPicture(client, await sourcesShowing(client, wanted.video), options);
  } catch (error) {
    // A source that was named and is not there is a mistake, not a sign that the camera is free.
    if (errorCode(error) === 'bad_setting') throw error;
    return {
      whyNot: `OBS gave no picture: ${messageOf(error)}`,
      mayHaveVideo: !NO_SIGN_OF_OBS.has(errorCode(error)),
    };
  }
}

async function listInputs(client: ObsClient): Promise<{ inputName: string; inputKind: string }[]> {
  return (await client.call('GetInputList')).inputs as { inputName: string; inputKind: string }[];
}

async function input(client: ObsClient, name: string): Promise<string> {
  const names = (await listInputs(client)).map(({ inputName }) => inputName);
  if (names.includes(name)) return name;
  throw new Failure(
    'bad_setting',
    `OBSBOT_OBS_SOURCE must name the camera's source in OBS, not a scene. The sources are: ${quoted(names) || 'none'}.`,
  );
}

async function sourcesShowing(client: ObsClient, video: string): Promise<string[]> {
  const captures = (await listInputs(client)).filter(({ inputKind }) => isCaptureKind(inputKind));
  const matches = await Promise.all(
    captures.map(async ({ inputName, inputKind }) => {
      const { inputSettings } = await client.call('GetInputSettings', { inputName });
      return showsDevice({ kind: inputKind, settings: inputSettings }, video) ? [inputName] : [];
    }),
  );
  return matches.flat();
}

/** Of several sources for one camera, only the one that has it open gives a picture. */
async function firstPicture(client: ObsClient, names: string[], options: StillOptions): Promise<Borrowed> {
  if (names.length === 0) {
    return {
      whyNot:
        'No source in OBS is set to this camera. If one shows it all the same, name it in OBSBOT_OBS_SOURCE.',
    };
  }
  return Promise.any(names.map((name) => screenshot(client, name, options))).catch(
    (error: AggregateError) => {
      throw error.errors[0];
    },
  );
}

async function screenshot(
  client: ObsClient,
  sourceName: string,
  { resolution, quality }: StillOptions,
): Promise<Borrowed> {
  // Given one edge, OBS keeps the shape.
  const shoot = async (edge: 'imageWidth' | 'imageHeight'): Promise<Buffer> => {
    const request = { sourceName, imageFormat: 'jpg', imageCompressionQuality: quality, [edge]: resolution };
    const { imageData } = await client.call('GetSourceScreenshot', request);
    return Buffer.from(imageData.slice(imageData.indexOf(',') + 1), 'base64');
  };
  const [wide, { filters }] = await Promise.all([
    shoot('imageWidth'),
    client.call('GetSourceFilterList', { sourceName }),
  ]);
  const active = (filters as { filterName: string; filterEnabled: boolean }[]).filter(
    (filter) => filter.filterEnabled,
  );
  return {
    jpeg: sizeOfJpeg(wide).height > resolution ? await shoot('imageHeight') : wide,
    via: `OBS source ${JSON.stringify(sourceName)}`,
    note:
      active.length > 0
        ? `It has the filters ${quoted(active.map((filter) => filter.filterName))}. Aiming holds only if none crops, moves or flips the picture.`
        : undefined,
  };
}
