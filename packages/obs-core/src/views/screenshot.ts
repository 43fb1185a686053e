import { Failure } from '@streamcrew/safety';
import { imageMeta } from 'image-meta';
import { allItems, findSource } from '../collection/lookup.ts';
import { labelOf } from '../collection/model.ts';
import { readCollection } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';
import { request } from '../connection/protocol.ts';

const JPEG_QUALITY = 80;
const NARROWEST = 8;

export interface ScreenshotRequest {
  /** Left out, the program. */
  source?: string;
  /** The picture is never enlarged to reach it. */
  maxWidth: number;
  format: 'jpeg' | 'png';
  /** As base64. A larger picture is taken again, smaller. */
  maxBytes: number;
}

export interface Screenshot {
  about: { source: string; width: number; height: number; notes?: string[] };
  picture: { data: string; mimeType: string };
}

export async function takeScreenshot(
  client: ObsClient,
  { source: name, maxWidth, format, maxBytes }: ScreenshotRequest,
): Promise<Screenshot> {
  const collection = await readCollection(client, { items: name !== undefined });
  const { program, studioMode } = collection.studio;
  const source = findSource(collection, 'source', { name: name ?? program ?? '' });
  const ownWidth = allItems(collection).find(({ item }) => item.source === source.name)?.item.sourceSize
    ?.width;

  let width = Math.min(maxWidth, ownWidth || collection.canvas.width);
  let image = await capture(client, source.name, format, width);
  while (image && base64Length(image) > maxBytes && width > NARROWEST) {
    width = Math.floor(width * Math.sqrt(maxBytes / base64Length(image)) * 0.9);
    image = await capture(client, source.name, format, width);
  }
  if (!image) {
    throw new Failure(
      'no_picture',
      `The ${labelOf(source)} has no picture. It may be sound only, not playing, or missing its file or device.`,
    );
  }

  const size = imageMeta(image);
  const notes =
    studioMode && source.name === program
      ? ['Studio mode is on, so this may show edits that are not on air yet.']
      : undefined;
  return {
    about: { source: source.name, width: size.width ?? width, height: size.height ?? 0, notes },
    picture: { data: image.toString('base64'), mimeType: `image/${format}` },
  };
}

/** Undefined if the source draws nothing. */
export async function capture(
  client: ObsClient,
  sourceName: string,
  imageFormat: string,
  width: number,
): Promise<Buffer | undefined> {
  const imageWidth = Math.max(NARROWEST, width);
  const imageCompressionQuality = imageFormat === 'jpeg' ? JPEG_QUALITY : -1;
  const reply = await client.send(
    request('GetSourceScreenshot', { sourceName, imageFormat, imageWidth, imageCompressionQuality }),
  );
  const dataUri = reply.responseData?.imageData;
  return typeof dataUri === 'string'
    ? Buffer.from(dataUri.slice(dataUri.indexOf(',') + 1), 'base64')
    : undefined;
}

function base64Length(image: Buffer): number {
  return Math.ceil(image.length / 3) * 4;
}
