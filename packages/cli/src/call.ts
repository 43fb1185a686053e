import { callFromShell, describeForShell } from '@streamcrew/mcp-kit';
import { processEnvironment, readCatalog } from '@streamcrew/mcp-kit/installation';
import { unknownName } from '@streamcrew/safety';
import { print } from './commands.ts';
import { allParts } from './parts.ts';

export async function call([name, ...words]: string[]): Promise<number> {
  const tools = allParts().flatMap((part) => readCatalog(part.name).tools.map((tool) => ({ ...tool, part })));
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
  return callFromShell(await tool.part.loadToolset(new Set()), processEnvironment(), name, words);
}
