import { Failure, type Settings } from '@streamcrew/safety';
import type { Service } from '../collection/model.ts';
import { diffService } from '../planner/diff-studio.ts';
import type { Edit } from '../planner/planner.ts';
import { containsRedacted } from '../secrets.ts';

/** Sets where the stream goes. The key comes from OBS_STREAM_KEY and from nowhere else. */
export function setStreamService(settings: Settings, type: string, givenServer: string | undefined): Edit {
  const server = givenServer?.trim() || settings.text('OBS_STREAM_SERVER');
  if (server === undefined) throw new Failure('bad_arguments', 'Give server, or set OBS_STREAM_SERVER.');
  if (containsRedacted(server) || (type !== 'rtmp_common' && !/^[a-z]+:\/\/\S+$/i.test(server))) {
    throw new Failure('bad_arguments', 'The server must be a whole address, such as rtmp://host/live.');
  }
  const key = settings.text('OBS_STREAM_KEY');
  const keyField = type === 'whip_custom' ? 'bearer_token' : 'key';
  const fresh: Service = { type, settings: { server, ...(key && { [keyField]: key }) } };

  return {
    summary: 'Set the stream destination',
    scope: { service: true },
    unchecked: diffService({ type, settings: {} }, fresh).map(({ request }) => request),
    change({ wanted, notes }) {
      const old = wanted.service?.settings ?? {};
      const isSameType = wanted.service?.type === type;
      const isSameDestination = isSameType && old.server === server;
      // A listed service is known by this name, which is no credential.
      const kept = isSameDestination ? old : isSameType && old.service ? { service: old.service } : {};
      wanted.service = { type, settings: { ...kept, ...fresh.settings } };

      if (key === undefined && !isSameDestination) {
        notes.push(
          'OBS_STREAM_KEY is not set, so the new server gets no key: the old one is never carried over.',
        );
      } else if (!isSameDestination) {
        notes.push('The key in OBS_STREAM_KEY will go to this server when the stream starts.');
      }
    },
  };
}
