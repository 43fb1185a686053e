// Starts that are bound to fail are refused here, because OBS would answer them with a dialog on the streamer's screen.
import { Failure } from '@streamcrew/safety';
import { toService } from '../collection/read.ts';
import type { ObsClient } from '../connection/client.ts';

export const SET_DESTINATION = 'Set it under Settings > Stream, or with obs_set_stream_service.';

export async function assertHasDestination(client: ObsClient): Promise<void> {
  const { settings } = toService(await client.call('GetStreamServiceSettings'));
  if (settings.server === undefined)
    throw new Failure('no_destination', `The stream has no destination. ${SET_DESTINATION}`);
}

export async function assertCanRecord(client: ObsClient): Promise<void> {
  const { folder, freeMb } = await recordingSpace(client);
  if (freeMb !== 0) return;
  throw new Failure(
    'no_record_folder',
    `The recording folder ${folder} is missing or full. Create it, or choose another under Settings > Output.`,
  );
}

/** A missing folder reads as 0 MB. There is no figure when OBS records to a URL. */
export async function recordingSpace(
  client: ObsClient,
): Promise<{ folder: string; freeMb: number | undefined }> {
  const [{ recordDirectory: folder }, { availableDiskSpace }] = await Promise.all([
    client.call('GetRecordDirectory'),
    client.call('GetStats'),
  ]);
  return { folder, freeMb: folder?.includes('://') ? undefined : availableDiskSpace };
}
