import { platforms, reloadRunningHub } from '@streamcrew/chat-hub';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { Failure, messageOf, unknownName } from '@streamcrew/safety';
import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { print } from './commands.ts';

export async function login([name, ...rest]: string[]): Promise<number> {
  requireRecentNode();
  const names = platforms.filter((platform) => 'login' in platform).map(({ service }) => service);
  const usage = `Usage: streamcrew login ${names.join('|')}`;
  if (name === '--help') {
    print(usage);
    return 0;
  }
  if (name === undefined || rest.length > 0) throw new Failure('bad_arguments', usage);

  const platform = platforms.find(({ service }) => service === name.toLowerCase());
  if (!platform?.login) throw unknownName('platform', name, names);

  const environment = processEnvironment();
  const say = (line: string): void => print(environment.redactor.text(line));
  await platform.login(environment, say);
  try {
    if (await reloadRunningHub(environment)) say('The running chat server has taken it up.');
  } catch (error) {
    say(`Restart your AI client to use it. ${messageOf(error)}`);
  }
  return 0;
}
