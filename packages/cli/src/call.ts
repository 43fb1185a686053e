import { callFromShell, describeForShell, type Toolset } from '@streamcrew/mcp-kit';
import { processEnvironment, readCatalog } from '@streamcrew/mcp-kit/installation';
import { unknownName } from '@streamcrew/safety';
import { print } from './commands.ts';

/** Toolsets by the name of their catalog. Only the one that is called gets loaded. */
const toolsets: Record<string, () => Promise<Toolset<unknown>>> = {
  'obs-mcp': async () => (await import('@streamcrew/obs-mcp')).obsToolset,
  'chat-mcp': async () => (await import('@streamcrew/chat-mcp')).chatToolset(),
  'obsbot-mcp': async () => (await import('@streamcrew/obsbot-mcp')).cameraToolset(),
};

export async function call([name, ...words]: string[]): Promise<number> {
  const tools = Object.entries(toolsets).flatMap(([server, load]) =>
    readCatalog(server).tools.map((tool) => ({ ...tool, load })),
  );
  if (name === undefined || name === '--help') {
    print(...tools.map(({ listing }) => `${listing.name.padEnd(32)}${listing.title}`));
    return 0;
  }

  const tool = tools.find(({ listing }) => listing.name === name);
  if (!tool)
    throw unknownName(
      'tool',
      name,
      tools.map(({ listing }) => listing.name),
    );
  if (words.includes('--help')) {
    print(describeForShell(tool));
    return 0;
  }
  return callFromShell(await tool.load(), processEnvironment(), name, words);
}
