// @twurple/chat in a process of its own, as our server is. It prints a line for each "end" message that it parses.
import { ChatClient } from '@twurple/chat';

const client = new ChatClient({
  ssl: false,
  hostName: process.argv[2],
  channels: ['streamer'],
  logger: { minLevel: 'error' },
});
client.onMessage((_channel, _user, text) => text === 'end' && console.log(text));
client.connect();
process.stdin.on('end', () => process.exit()).resume();
