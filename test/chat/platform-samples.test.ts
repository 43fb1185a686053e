// Samples of YouTube's and Kick's wire formats. They are not part of this project, so these tests need STREAMCREW_SAMPLES_DIR.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chatRig, stateOf, texts } from '../support/chat-rig.ts';
import { StandInKick } from '../support/stand-in-kick.ts';
import { StandInYouTube } from '../support/stand-in-youtube.ts';

const folder = process.env.STREAMCREW_SAMPLES_DIR;
/** Starts the server's clock at the time that the samples are stamped with. */
const CLOCK = `const now = Date.now, shift = ${Date.parse('2026-11-03T19:00:01Z')} - now(); Date.now = () => now() + shift;`;
const ON_THE_DAY = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(CLOCK)}` };
const read = (name: string) => readFileSync(join(folder!, name), 'utf8');
const cases = (name: string) =>
  read(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const gist = ({ kind = 'message', amount, origin, privileged }: any) =>
  [kind, amount?.value, amount?.unit, origin, privileged && 'privileged'].filter(Boolean).join(' ');

describe.skipIf(!folder)('samples', () => {
  it("reads YouTube's pages", async () => {
    const [rig, youtube] = [await chatRig(), await StandInYouTube.start()];
    const pages = cases('youtube/data-api.jsonl').filter(({ body }) => body.nextPageToken);
    const itemOf = (name: string) => pages.find((page) => page.name === name).body.items[0];
    const [first] = pages;
    // What the timeout and the tombstone have to take down.
    const target = itemOf('timeout').snippet.userBannedDetails.bannedUserDetails;
    first.body.items.push(
      { ...first.body.items[0], id: 'by-target', authorDetails: target },
      { ...first.body.items[0], id: itemOf('tombstone').id },
    );
    for (const { status, body } of pages)
      youtube.script.push([status, { ...body, pollingIntervalMillis: 20 }]);

    const server = await rig.start({ ...youtube.withKey(), ...ON_THE_DAY });
    await expect
      .poll(async () => (await stateOf(server, 'youtube')).connectionState)
      .toBe('waiting_for_live');
    const { messages } = await server.call('get_messages');
    expect(messages.map(gist)).toEqual([
      ...Array(3).fill('message history'),
      'donation 5 EUR',
      'donation 2 USD',
      'subscription 1 months',
      'gift 5 subs',
      'cheer 20 jewels',
      'cheer 20 jewels',
    ]);
    expect(messages[3]).toMatchObject({
      text: itemOf('super-chat').snippet.superChatDetails.userComment,
      time: '2026-11-03T19:00:05Z',
    });
  });

  it.each([
    ['video-live', 'GET /videos', { viewers: 412, live: true, startedAt: '2026-11-03T18:55:02Z' }],
    ['video-ended', 'GET /videos', { problem: expect.stringContaining('is over') }],
    ['quotaExceeded', 'GET /liveChat/messages', { problem: expect.stringContaining('midnight Pacific') }],
    ['liveChatEnded', 'GET /liveChat/messages', { connectionState: 'waiting_for_live' }],
    [
      'rateLimitExceeded',
      'GET /liveChat/messages',
      { problem: expect.stringContaining('rateLimitExceeded') },
    ],
  ])("reads YouTube's %s", async (name, route, state) => {
    const [rig, youtube] = [await chatRig(), await StandInYouTube.start()];
    const { status, body } = cases('youtube/data-api.jsonl').find((sample) => sample.name === name);
    youtube.fixed.set(route, [status, body]);
    const server = await rig.start(youtube.withKey());
    await expect.poll(() => stateOf(server, 'youtube')).toMatchObject(state);
  });

  it("verifies and reads Kick's webhooks", async () => {
    const [rig, kick] = [await chatRig(), await StandInKick.start()];
    kick.publicKey = read('kick/test-public-key.pem');
    const samples = cases('kick/webhooks.jsonl');
    const server = await rig.connect({ ...kick.listenOnly(), ...ON_THE_DAY });
    for (const { headers, raw_body: body } of samples) expect(await kick.post(headers, body)).toBe(200);

    const { messages } = await server.call('get_messages');
    expect(messages.map(gist)).toEqual([
      'message',
      'message privileged',
      'message',
      'follow',
      'subscription 1 months',
      'gift 2 subs',
      'redemption 800 points',
      'cheer 500 kicks',
    ]);
    expect([(await texts(server))[1], messages[2].replyTo.id]).toEqual(['nice KEKW', messages[0].id]);
    expect(await stateOf(server, 'kick')).toMatchObject({
      live: true,
      startedAt: '2026-11-03T18:55:00Z',
      category: 'Just Chatting',
      webhooks: { accepted: samples.length },
    });
    expect((await server.call('get_digest')).moderation).toMatchObject({ timeout: 1 });
  });
});
