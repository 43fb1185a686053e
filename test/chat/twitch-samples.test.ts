// Public captures of Twitch's wire formats. They are not part of this project, so these tests need STREAMCREW_SAMPLES_DIR.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chatRig } from '../support/chat-rig.ts';
import { GiftBundles } from '../../packages/adapter-twitch/src/conventions.ts';
import { eventOfFrame } from '../../packages/adapter-twitch/src/eventsub/events.ts';
import { eventOfLine } from '../../packages/adapter-twitch/src/irc/events.ts';
import { parseLine, tag } from '../../packages/adapter-twitch/src/irc/line.ts';

const folder = process.env.STREAMCREW_SAMPLES_DIR;
const lines = (name: string) =>
  readFileSync(join(folder!, 'twitch', name), 'utf8')
    .trim()
    .split('\n');
const cases = (name: string) => lines(`${name}.jsonl`).map((line) => JSON.parse(line));
const eventOf = (line: string): any => eventOfLine(parseLine(line), new GiftBundles());
const IS_EVENT = /^(PRIVMSG|USERNOTICE|CLEARMSG|CLEARCHAT)$/;

describe.skipIf(!folder)('Twitch samples', () => {
  it('splits IRC lines', () => {
    for (const { line, expected } of cases('irc-split')) {
      const parsed = parseLine(line);
      const tags = Object.fromEntries(
        Object.keys(expected.tags ?? {}).map((name) => [name, tag(parsed, name) ?? '']),
      );
      expect({ source: parsed.source, verb: parsed.command, params: parsed.params, tags }, line).toEqual({
        params: [],
        tags: {},
        ...expected,
      });
    }
  });

  it('makes an event of every chat line, and of no other', () => {
    const all = [...cases('irc-typed'), ...cases('irc-snapshots')]
      .map(({ line }) => line)
      .concat(lines('irc-busy-channel.txt'));
    expect(all.filter((line) => Boolean(eventOf(line)) !== IS_EVENT.test(parseLine(line).command))).toEqual(
      [],
    );
  });

  it('agrees with what other parsers read', () => {
    for (const { name, line, expected = {} } of [...cases('irc-typed'), ...cases('irc-snapshots')]) {
      const event = eventOf(line);
      if (!event?.details) continue;
      const pairs = [
        [expected.message_id && `twitch_${expected.message_id}`, event.id],
        [expected.server_timestamp, event.time],
        [expected.is_action, event.details.action === true],
        [expected.from_other_channel, event.details.origin === 'partner'],
        [expected.bits ?? undefined, event.details.amount?.value],
        [expected.emotes?.[0]?.code || undefined, event.details.emotes?.[0]?.code],
        [
          expected.message_text ? true : undefined,
          event.text.endsWith(expected.message_text?.replace('\u{E0000}', '').trimEnd()),
        ],
      ].filter(([wanted]) => wanted !== undefined);
      expect(
        pairs.map(([, ours]) => ours),
        name,
      ).toEqual(pairs.map(([wanted]) => wanted));
    }
  });

  it('reads EventSub', () => {
    const metadata = { message_id: 'm', message_timestamp: '2024-01-01T00:00:00.123456789Z' };
    const frames = [
      ...cases('eventsub-frames').map(({ frame }) => frame),
      ...cases('eventsub-payloads').map(({ payload }) => ({ metadata, payload })),
    ];
    const kinds = new Set<string>();
    for (const frame of frames) {
      const event: any = eventOfFrame(frame, { bundles: new GiftBundles(), subscribed: new Set() });
      const isOurs =
        Boolean(frame.payload.event) &&
        /^channel\.(chat|follow|channel_points)/.test(frame.payload.subscription.type);
      expect(Boolean(event), JSON.stringify(frame)).toBe(isOurs);
      expect(JSON.stringify(event ?? '')).not.toMatch(/undefined|null/);
      if (event) kinds.add(event.kind ?? event.action);
    }
    expect([...kinds].sort()).toEqual([
      'clear',
      'delete',
      'follow',
      'gift',
      'message',
      'notice',
      'redemption',
      'removal',
      'subscription',
    ]);
  });

  it('reads the replies to a send, and sums up a busy channel', async () => {
    const { twitch, connect } = await chatRig();
    const server = await connect({ ...twitch.credentials(), TWITCH_CHANNEL: 'streamer,neighbour' });
    for (const reply of cases('helix-send-responses')) {
      twitch.api.cannedSend = reply;
      expect(!(await server.raw('platform_send', { text: 'x', dry_run: false })).isError).toBe(
        reply.data[0].is_sent,
      );
    }
    await expect.poll(() => twitch.joined.size).toBe(1);
    twitch.say(lines('irc-busy-channel.txt'), 'neighbour');
    await expect
      .poll(
        async () => (await server.call('get_digest', { since: '2024-01-06', until: '2024-01-08' })).messages,
      )
      .toBeGreaterThan(550);
    expect(
      (await server.call('get_messages', { count: 100 })).messages.filter(
        ({ privileged }: any) => privileged,
      ),
    ).toEqual([]);
  });
});
