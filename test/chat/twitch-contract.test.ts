import { describeAdapter } from '../support/adapter-contract.ts';
import { chatEvent, chatLine, ircLine } from '../support/stand-in-twitch.ts';

describeAdapter('Twitch by IRC', ({ twitch }) => ({
  service: 'twitch',
  env: { TWITCH_CHANNEL: 'streamer' },
  say: ({ id, text, userId = '7', role }) =>
    twitch.say(chatLine(text, { id, 'user-id': userId, badges: role ? `${role}/1` : '' })),
  delete: (id) => twitch.say(ircLine('CLEARMSG', 'x', { 'target-msg-id': id })),
  ban: (userId) => twitch.say(ircLine('CLEARCHAT', 'viewer', { 'target-user-id': userId })),
  cut: () => twitch.dropSockets(),
  connectionsMade: () => twitch.socketsOpened,
}));

describeAdapter('Twitch by EventSub', ({ twitch }) => ({
  service: 'twitch',
  env: twitch.credentials('helper_bot'),
  say: ({ id, text, userId = '7', role }) =>
    twitch.notify(
      'channel.chat.message',
      chatEvent(text, { message_id: id, chatter_user_id: userId, badges: role ? [{ set_id: role }] : [] }),
    ),
  delete: (id) =>
    twitch.notify('channel.chat.message_delete', { broadcaster_user_login: 'streamer', message_id: id }),
  ban: (userId) =>
    twitch.notify('channel.chat.clear_user_messages', {
      broadcaster_user_login: 'streamer',
      target_user_id: userId,
    }),
  cut: () => twitch.dropSockets(),
  connectionsMade: () => twitch.socketsOpened,
  posted: () => twitch.api.posted,
}));
