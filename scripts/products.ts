import { type Catalog, describeToolset } from '../packages/mcp-kit/src/index.ts';
import { chatToolset } from '../packages/chat-mcp/src/index.ts';
import { obsToolset } from '../packages/obs-mcp/src/index.ts';
import { cameraToolset } from '../packages/obsbot-mcp/src/index.ts';

/** Entry points by binary name. package.json's `bin` lists the same names. */
export const binaries: Record<string, string> = {
  'obs-mcp': 'packages/obs-mcp/src/main.ts',
  'chat-mcp': 'packages/chat-mcp/src/main.ts',
  'obsbot-mcp': 'packages/obsbot-mcp/src/main.ts',
  'chat-bot': 'packages/chat-bot/src/main.ts',
  streamcrew: 'packages/cli/src/main.ts',
};

/** Entry points by the name under package.json's `exports`. */
export const libraries: Record<string, string> = {
  bot: 'packages/chat-bot/src/index.ts',
  chat: 'packages/chat-core/src/index.ts',
  obs: 'packages/obs-core/src/index.ts',
  camera: 'packages/obsbot-core/src/index.ts',
};

export const catalogs: Catalog[] = [
  describeToolset(obsToolset),
  describeToolset(cameraToolset()),
  describeToolset(chatToolset()),
];

/** What a server lists in place of its own catalog, under a flag. */
export const flagCatalogs: Catalog[] = [describeToolset(cameraToolset({ debug: true }))];
