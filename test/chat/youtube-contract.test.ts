import { describeAdapter, type Driver } from '../support/adapter-contract.ts';
import { refused, StandInYouTube } from '../support/stand-in-youtube.ts';

function driverOf(youtube: StandInYouTube): Omit<Driver, 'env'> {
  return {
    service: 'youtube',
    say: ({ id, text, userId = '7', role }) =>
      youtube.say(text, {
        id,
        author: {
          channelId: userId,
          isChatModerator: role === 'moderator',
          isChatSponsor: role === 'subscriber',
        },
      }),
    delete: (id) => youtube.add({ type: 'tombstone' }, { id }),
    ban: (channelId) =>
      youtube.add({
        type: 'userBannedEvent',
        userBannedDetails: { banType: 'permanent', bannedUserDetails: { channelId } },
      }),
  };
}

describeAdapter('YouTube by polling, with a token', async () => {
  const youtube = await StandInYouTube.start();
  return {
    ...driverOf(youtube),
    env: youtube.withToken({}),
    cut: () => void youtube.script.push(refused(503, 'backendError')),
    connectionsMade: () => (youtube.script.length > 0 ? 0 : youtube.count('GET /liveBroadcasts')),
    posted: () => youtube.posted.map(({ text }) => text),
  };
});

describeAdapter('YouTube by streaming, with a key', async () => {
  const youtube = await StandInYouTube.start();
  return {
    ...driverOf(youtube),
    env: { ...youtube.withKey(), YOUTUBE_STREAMING: 'true' },
    cut: () => youtube.dropStreams(),
    connectionsMade: () => youtube.count('GET /liveChat/messages/stream'),
  };
});
