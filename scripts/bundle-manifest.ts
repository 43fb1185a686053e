import type { McpbManifestAny } from '@anthropic-ai/mcpb';
import project from '../package.json' with { type: 'json' };
import { catalogs } from './products.ts';

type Field = NonNullable<McpbManifestAny['user_config']>[string];

export const ENTRY_POINT = 'server.cjs';

/** Asked the other way round from CHAT_READ_ONLY, which has three states: an unticked box has to leave it unset. */
const ALLOW_EDITS = 'STREAMCREW_ALLOW_EDITS';

/** The desktop app puts words of its own anywhere in argv, so the command is fixed here. */
export const ENTRY_SOURCE = `if (process.env.${ALLOW_EDITS} === 'true') process.env.CHAT_READ_ONLY = 'false';
const script = require.resolve('./${project.bin.streamcrew}');
process.argv = [process.argv[0], script, 'mcp'];
require(script);
`;

const text = (title: string, description: string): Field => ({ type: 'string', title, description });
const secret = (title: string, description: string): Field => ({
  ...text(title, description),
  sensitive: true,
});

/** The settings form, by variable. A field that is left empty counts as unset, so `.env` still applies. */
const FORM: Record<string, Field> = {
  TWITCH_CHANNEL: text('Twitch channel', 'Its name or address. That is enough to read its chat.'),
  [ALLOW_EDITS]: {
    type: 'boolean',
    title: 'Allow featuring and editing chat',
    description:
      "Lets the assistant and the control room feature messages and edit this computer's copy of chat.",
    default: false,
  },
  OBS_WS_URL: text('OBS address', 'Only for an OBS on another computer, as in 192.168.1.20:4455.'),
  OBS_WS_PASSWORD: secret('OBS password', 'Only for an OBS on another computer, or a portable one.'),
  YOUTUBE_CHANNEL: text('YouTube channel', 'Its handle or address. It needs the API key too.'),
  YOUTUBE_API_KEY: secret(
    'YouTube API key',
    'A key for the YouTube Data API, from the Google Cloud console.',
  ),
  STREAMELEMENTS_JWT_TOKEN: secret('StreamElements JWT token', 'To see tips.'),
  STREAMLABS_SOCKET_TOKEN: secret('Streamlabs socket token', 'To see donations.'),
  OBSBOT_FFMPEG: { type: 'file', title: 'ffmpeg', description: "For the camera's pictures and recordings." },
};

const LONG_DESCRIPTION = [
  "Works OBS Studio and an OBSBOT camera, and reads and moderates your stream's chat. For an OBS on this computer, switch on Tools > WebSocket Server Settings; there is nothing to fill in.",
  'The camera can be controlled on Windows (x64, Arm) and Linux (x64). On macOS the app refuses the add-on that it needs, so there the camera tools only say so; OBS and chat work. For the camera on macOS, install the npm package and run `streamcrew setup claude-desktop` instead.',
  'Sending and moderating need `streamcrew login`, and a link to the control room comes from `streamcrew link`. Both are in the npm package. This extension takes up those logins.',
].join('\n\n');

export function bundleManifest(): McpbManifestAny {
  const fields = Object.entries(FORM).map(([variable, field]) => ({
    variable,
    key: variable.toLowerCase(),
    field,
  }));
  const tools = catalogs.flatMap((catalog) => catalog.tools).filter(({ core }) => core);
  return {
    manifest_version: '0.3',
    name: project.name,
    version: project.version,
    description: project.description,
    long_description: LONG_DESCRIPTION,
    author: { name: `The ${project.name} contributors` },
    license: project.license,
    keywords: project.keywords,
    compatibility: { platforms: ['darwin', 'win32', 'linux'], runtimes: { node: project.engines.node } },
    server: {
      type: 'node',
      entry_point: ENTRY_POINT,
      mcp_config: {
        command: 'node',
        args: [`\${__dirname}/${ENTRY_POINT}`],
        env: Object.fromEntries(fields.map(({ variable, key }) => [variable, `\${user_config.${key}}`])),
      },
    },
    user_config: Object.fromEntries(fields.map(({ key, field }) => [key, field])),
    tools: tools.map(({ listing }) => ({ name: listing.name, description: listing.title })),
    prompts_generated: true,
  };
}
