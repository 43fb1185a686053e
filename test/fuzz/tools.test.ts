// The cases come from tools/list, so a new tool is covered without a line here.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { chatRig, untilConnected } from '../support/chat-rig.ts';
import { HeadlessObs } from '../support/headless-obs.ts';
import {
  hostileNumber,
  hostileText,
  hostileValue,
  nested,
  type Path,
  runs,
  withValueAt,
} from '../support/hostile.ts';
import { startServer } from '../support/mcp-client.ts';
import { lacksObs } from '../support/needs.ts';
import { HOST, StandInX, TOKENS } from '../support/stand-in-x.ts';

const STREAM_KEY = 'live_stream_key_0001';
/** These would start something that outlasts the call, so they get dry runs. */
const ONLY_PLANNED = /^obs_(stream|set_stream_service|virtualcam|record|replay_buffer)$|^obsbot_capture_/;
const WAIT = /^(timeout_?sec|listen_ms|hold_ms|autoStopMs|settleMs)$/i;
const FILE = /path$|^file$/i;
/** Names that exist, so that a call gets past its look-ups. */
const KNOWN: Record<string, unknown> = {
  name: 'Box',
  source: 'Box',
  source_name: 'Box',
  input_name: 'Clip',
  scenes: [{ name: 'Scene' }],
  items: [{ source: 'Box' }],
  sources: [{ name: 'Box' }],
  filters: [{ name: 'Tint', kind: 'color_filter_v2' }],
  durationSec: 5,
  instanceId: 'twitch',
  request_type: 'GetInputSettings',
  requestType: 'SetInputSettings',
  request_data: { inputName: 'Box' },
  requestData: { inputName: 'Box', inputSettings: { width: 10 } },
  settings: { width: 10 },
  posts: [{ id: '20', text: 'hello', author_id: '42', created_at: '2026-11-02T18:04:05Z' }],
  text: "Hello. I'm a bot.",
  event: 'raid',
  postId: '20',
  frameWidth: 1280,
  frameHeight: 720,
  wait: false,
};
const ALWAYS_GIVEN = new Set(['wait', 'source_name', 'input_name', 'request_data', 'requestData', 'text']);

const STAGE = {
  scenes: [
    {
      name: 'Scene',
      items: [
        { source: 'Box', kind: 'color' },
        { source: 'Clip', kind: 'ffmpeg_source' },
      ],
    },
  ],
};

interface Place {
  path: Path;
  schema: any;
  /** Valid arguments in which the path exists. */
  args: object;
}

function plainValue(schema: any, key: string): unknown {
  if (schema.enum) return schema.enum[0];
  if (key in KNOWN) return KNOWN[key];
  if (schema.type === 'array') return [plainValue(schema.items, '')];
  if (schema.type === 'boolean') return true;
  if (schema.type === 'string') return 'a';
  if (schema.type !== 'object') return schema.minimum ?? 1;
  const given = Object.entries<any>(schema.properties ?? {}).filter(
    ([name]) => schema.required?.includes(name) || ALWAYS_GIVEN.has(name) || WAIT.test(name),
  );
  return Object.fromEntries(given.map(([name, inner]) => [name, plainValue(inner, name)]));
}

function placesIn(schema: any, path: Path = [], args = plainValue(schema, '') as object): Place[] {
  const value = path.reduce((whole: any, step) => whole[step], args);
  // An object of no fixed shape is known only by its plain value.
  const keys = Object.keys(schema.type === 'object' ? value : {}).map((key) => [key, {}]);
  const children = schema.items
    ? [[0, schema.items]]
    : schema.properties
      ? Object.entries(schema.properties)
      : keys;
  return children.flatMap(([step, inner]: any) => {
    const innerPath = [...path, step];
    const innerArgs = withValueAt(args, innerPath, value[step] ?? plainValue(inner, step));
    return [{ path: innerPath, schema: inner, args: innerArgs }, ...placesIn(inner, innerPath, innerArgs)];
  });
}

function hostileFor({ path, schema }: Place, folder: string): fc.Arbitrary<unknown> {
  const key = String(path.at(-1));
  if (FILE.test(key)) return hostileText(4000).map((name) => `${folder}/${name}`);
  if (WAIT.test(key)) return fc.constantFrom(-1, 0.001, 1e308, 'NaN', null, []);
  const ofItsType = { string: hostileText(3900), number: hostileNumber, integer: hostileNumber }[
    schema.type as string
  ];
  return fc.oneof(
    hostileValue(3900),
    ...(ofItsType && !schema.enum ? [{ arbitrary: ofItsType, weight: 3 }] : []),
  );
}

const PAST_LIMITS: Record<string, (plain: any) => unknown[]> = {
  string: () => ['a'.repeat(100_001)],
  number: () => [1e16, -1e16],
  integer: () => [1e16, -1e16],
  array: ([entry]) => [Array(10_001).fill(entry)],
  object: () => [nested(33)],
};

async function startEverything() {
  const [{ twitch, home, port }, x, obs] = await Promise.all([
    chatRig(),
    StandInX.start(),
    HeadlessObs.start(),
  ]);
  const credentials = twitch.credentials();
  const server = await startServer('streamcrew', {
    sdk: 1,
    home,
    args: ['mcp', '--tools', 'all', '--simulate', '--debug'],
    env: {
      ...obs.settings,
      ...twitch.endpoints,
      ...credentials,
      CHAT_PORT: String(port),
      CHAT_READ_ONLY: 'false',
      OBS_STREAM_KEY: STREAM_KEY,
      X_API_BASE_URL: x.url,
      X_AUTHORIZE_URL: x.url,
      X_USER_ID: HOST,
      X_USER_ACCESS_TOKEN: TOKENS.user,
      X_READ_MODE: 'agent',
      X_STREAM_CREDIT_CAP_USD: '5',
      X_REPLY_WRITE: '1',
      X_DRAFT_DIR: 'drafts',
    },
  });
  onTestFinished(async () => {
    await server.close();
    await obs.dispose();
    x.close();
  });
  await untilConnected(server);
  await server.act('obs_apply', STAGE);
  // Deep enough for a path that ends in `..`.
  const folder = join(home, 'files/inner');
  mkdirSync(folder, { recursive: true });
  return {
    server,
    folder,
    secrets: [obs.password, STREAM_KEY, credentials.TWITCH_ACCESS_TOKEN, TOKENS.user],
  };
}

describe.skipIf(lacksObs('Hostile arguments'))('every argument of every tool', () => {
  it(
    'has a limit, and takes hostile values with no crash, hang or leak',
    { timeout: runs(90_000) },
    async () => {
      const { server, folder, secrets } = await startEverything();
      const { tools } = await server.client.listTools();
      const faults: string[] = [];
      let count = 0;

      const tryEach = async (toolset: any[]) => {
        for (const { name, inputSchema } of toolset) {
          const mode = inputSchema.properties?.dry_run ? { dry_run: ONLY_PLANNED.test(name) } : {};
          for (const place of placesIn(inputSchema).filter(({ path }) => path[0] !== 'dry_run')) {
            const attempt = async (value: unknown, isFault: (reply: any) => boolean) => {
              const { content, isError } = await server.raw(name, {
                ...withValueAt(place.args, place.path, value),
                ...mode,
              });
              count += 1;
              if (name === 'obs_apply' && !isError)
                await server.raw('obs_apply', { ...STAGE, dry_run: false });
              if (isFault(JSON.parse(content[0].text)))
                faults.push(
                  `${name} ${place.path.join('.')}=${JSON.stringify(value)?.slice(0, 40)}: ${content[0].text.slice(0, 160)}`,
                );
            };
            const plain = place.path.reduce((whole: any, step) => whole[step], place.args);
            for (const value of PAST_LIMITS[place.schema.type]?.(plain) ?? [])
              await attempt(value, ({ code }) => code !== 'too_large' && code !== 'bad_arguments');
            const seed = fc.readConfigureGlobal().seed! + crc32(`${name} ${place.path.join()}`);
            for (const value of await fc.sample(hostileFor(place, folder), { seed, numRuns: runs(1) }))
              await attempt(value, (reply) =>
                /"code":"(internal|timeout|disconnected)"/.test(JSON.stringify(reply)),
              );
          }
        }
      };
      // OBS, the camera and chat wait on different things, so they go side by side.
      const toolsets = Map.groupBy(tools, ({ name }: any) => /^obs(bot)?_/.exec(name)?.[0]);
      await Promise.all([...toolsets.values()].map(tryEach));

      expect(faults).toEqual([]);
      expect(count).toBeGreaterThan(tools.length * 5);
      for (const name of [
        'obs_overview',
        'obs_history',
        'obsbot_status',
        'get_messages',
        'get_digest',
        'list_cues',
      ])
        await server.call(name);
      expect(secrets.filter((secret) => server.output().includes(secret))).toEqual([]);
    },
  );
});
