// Each platform sends damaged items with good ones between them, to the built server.
import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { chatRig, untilConnected } from '../support/chat-rig.ts';
import { hostileText, hostileValue, mutated, runs, spliced } from '../support/hostile.ts';
import type { RunningServer } from '../support/mcp-client.ts';
import { DONATION_SERVICES, type DonationService, StandInDonations } from '../support/stand-in-donations.ts';
import { StandInKick } from '../support/stand-in-kick.ts';
import { chatEvent, ircLine } from '../support/stand-in-twitch.ts';
import { HOST } from '../support/stand-in-x.ts';
import { CHAT, StandInYouTube } from '../support/stand-in-youtube.ts';
import { chatEvent as xChatEvent, event as xEvent, xRig } from '../support/x-rig.ts';

const NOW = new Date().toISOString();
/** Stands for an id in a sample. Each copy gets its own, or the hub would drop it as a repeat. */
const ID = '7777777';

interface Feed {
  server: RunningServer;
  damaged: fc.Arbitrary<unknown>;
  send: (item: any) => unknown;
  say: (text: string, id: string) => unknown;
}

const isText = (value: unknown) => typeof value === 'string' && value.isWellFormed() && !value.includes('\0');

function isSound({ id, time, authorId, authorName, text, badges = [], tier = '', amount, replyTo }: any) {
  const texts = [
    id,
    authorId,
    authorName,
    text,
    ...badges,
    tier,
    amount?.unit ?? '',
    replyTo?.authorName ?? '',
  ];
  return (
    texts.every(isText) &&
    /^\d{4}-/.test(time) &&
    Date.parse(time) < Date.now() + 2 * 86_400_000 &&
    (amount === undefined || (typeof amount.value === 'number' && amount.value >= 0))
  );
}

async function twitchIrc(): Promise<Feed> {
  const { twitch, start } = await chatRig();
  const common = { id: ID, 'user-id': 5, 'tmi-sent-ts': Date.now(), badges: 'vip/1', 'display-name': 'Ada' };
  const notice = (type: string, tags: object) => ({
    command: 'USERNOTICE',
    tags: { ...common, 'msg-id': type, ...tags },
  });
  const samples = [
    { command: 'PRIVMSG', tags: { ...common, emotes: '25:0-4', bits: 5, 'reply-parent-msg-id': 'a' } },
    { command: 'CLEARMSG', tags: { ...common, 'target-msg-id': ID, login: 'ada' } },
    notice('resub', { 'msg-param-sub-plan': 1000, 'msg-param-cumulative-months': 3, 'system-msg': 'Resub' }),
    notice('charitydonation', { 'msg-param-donation-amount': 500, 'msg-param-exponent': 2 }),
  ];
  const toLine = ({ command, tags }: any) => ircLine(command, 'Kappa hi', tags);
  const withBadTag = samples.map(({ command, tags }) =>
    mutated([tags], hostileText(20_000)).map((bad) => toLine({ command, tags: bad })),
  );
  return {
    server: await start({ TWITCH_CHANNEL: 'streamer' }),
    damaged: fc.oneof(...withBadTag, spliced(samples.map(toLine)), hostileText(20_000)),
    send: (line) => twitch.say(line),
    say: (text) => twitch.say(ircLine('PRIVMSG', text)),
  };
}

async function twitchEventSub(): Promise<Feed> {
  const { twitch, start } = await chatRig();
  const chat = (fields: object) => chatEvent('hi', { message_id: ID, chatter_user_id: '5', ...fields });
  const samples = Object.entries({
    'channel.chat.message': chat({
      message: { text: 'Kappa', fragments: [{ text: 'Kappa', emote: { id: '25' } }] },
      badges: [{ set_id: 'vip' }],
      cheer: { bits: 5 },
      reply: { parent_message_id: 'a', parent_user_name: 'Bo' },
    }),
    'channel.chat.notification': chat({
      notice_type: 'resub',
      system_message: 'Resub',
      resub: { sub_tier: '1000', cumulative_months: 3 },
    }),
    'channel.chat.clear_user_messages': { target_user_id: '6', target_user_name: 'Bo' },
    'channel.channel_points_custom_reward_redemption.add': {
      id: ID,
      user_name: 'Ada',
      reward: { title: 'Sip', cost: 5 },
    },
    'channel.update': { title: 'Chess', category_name: 'Chess' },
    'stream.online': { started_at: NOW },
  }).map(([type, event]) => ({ subscription: { type }, event }));
  return {
    server: await start(twitch.credentials()),
    damaged: mutated(samples),
    send: (payload) => twitch.tellSessions('notification', payload),
    say: (text) => twitch.notify('channel.chat.message', chatEvent(text)),
  };
}

async function youTube(): Promise<Feed> {
  const [{ start }, youtube] = await Promise.all([chatRig(), StandInYouTube.start()]);
  const samples = Object.entries({
    textMessageEvent: { textMessageDetails: { messageText: 'hi' } },
    superChatEvent: { superChatDetails: { amountMicros: '5000000', currency: 'EUR', userComment: 'hi' } },
    membershipGiftingEvent: {
      membershipGiftingDetails: { giftMembershipsCount: 5, giftMembershipsLevelName: 'Gold' },
    },
    giftEvent: { giftDetails: { jewelsAmount: 2, comboCount: 2 } },
    userBannedEvent: {
      userBannedDetails: { banType: 'permanent', bannedUserDetails: { channelId: '6', displayName: 'Bo' } },
    },
  }).map(([type, details]) => ({
    id: ID,
    snippet: { type, publishedAt: NOW, displayMessage: 'hi', ...details },
    authorDetails: { channelId: '5', displayName: 'Ada' },
  }));
  return {
    server: await start(youtube.withToken()),
    damaged: mutated(samples.map((sample) => [sample])),
    send: (items) => youtube.chats.get(CHAT)!.items.push(...items),
    say: (text) => youtube.say(text),
  };
}

async function kickWebhooks(): Promise<Feed> {
  const [{ start }, kick] = await Promise.all([chatRig(), StandInKick.start()]);
  const user = {
    user_id: 5,
    username: 'Ada',
    identity: { username_color: '#fff', badges: [{ type: 'vip' }] },
  };
  const samples = Object.entries({
    'chat.message.sent': {
      message_id: ID,
      sender: user,
      content: '[emote:1:Hi]',
      created_at: NOW,
      replies_to: { message_id: 'a', sender: user },
    },
    'channel.subscription.renewal': { subscriber: user, duration: 3 },
    'kicks.gifted': { sender: user, gift: { amount: 5, message: 'hi' } },
    'moderation.banned': { banned_user: { user_id: 6, username: 'Bo' }, metadata: { created_at: NOW } },
    'livestream.status.updated': { is_live: true, title: 'Chess', started_at: NOW },
    'livestream.metadata.updated': { metadata: { title: 'Chess', category: { name: 'Chess' } } },
  });
  return {
    server: await start(kick.withToken()),
    damaged: fc.oneof(...samples.map(([type, body]) => mutated([body]).map((bad) => ({ type, body: bad })))),
    send: async ({ type, body }) => expect([200, 400]).toContain(await kick.deliver(type, body)),
    say: (text) => kick.say(text),
  };
}

async function xWebhooks(): Promise<Feed> {
  const { start, deliver, webhookUrl } = await xRig({
    X_CLIENT_SECRET: 'clientsecret',
    X_STREAM_CREDIT_CAP_USD: '500',
  });
  const post = { id: ID, text: 'hi', author_id: '5', created_at: NOW, in_reply_to_user_id: HOST };
  const samples = [
    { data: { ...xChatEvent(ID, 'hi', { reply_to: '1', is_moderator: true }).data, created_at: NOW } },
    {
      data: {
        ...xEvent('post.mention.create', post).data,
        includes: { users: [{ id: '5', username: 'ada' }] },
      },
    },
    xEvent('broadcast.start', { broadcast_id: 'live1', title: 'Chess', event_timestamp_ms: Date.now() }),
  ];
  const server = await start();
  await expect.poll(() => fetch(webhookUrl)).toBeDefined();
  return {
    server,
    damaged: mutated(samples),
    send: async (body) => expect(await deliver(body)).toBe(200),
    say: (text, id) => deliver(xChatEvent(id, text)),
  };
}

const MONEY = { amount: 4.5, currency: 'EUR', message: 'hi' };
const DONATION_FRAMES = {
  streamelements: {
    type: 'message',
    topic: 'channel.tips',
    data: { _id: ID, status: 'success', createdAt: NOW, donation: { user: { username: 'Ada' }, ...MONEY } },
  },
  streamlabs: ['event', { type: 'donation', message: [{ id: ID, name: 'Ada', ...MONEY }] }],
  donationalerts: { result: { data: { data: { id: ID, username: 'Ada', message_type: 'text', ...MONEY } } } },
};

async function donationFeed(service: DonationService): Promise<Feed> {
  const [{ start }, donations] = await Promise.all([chatRig(), StandInDonations.start()]);
  const toFrame = (content: unknown) => `${service === 'streamlabs' ? '42' : ''}${JSON.stringify(content)}`;
  const sample = DONATION_FRAMES[service];
  return {
    server: await start(donations.env(service)),
    damaged: fc.oneof(
      { arbitrary: mutated([sample]).map(toFrame), weight: 4 },
      hostileValue(20_000).map(toFrame),
      spliced([JSON.stringify(sample)]).map((json) => (service === 'streamlabs' ? `42${json}` : json)),
    ),
    send: (frame) => donations.sendToAll(frame),
    say: (text) => donations.donate(randomUUID(), text),
  };
}

const FEEDS = {
  'Twitch IRC': twitchIrc,
  'Twitch EventSub': twitchEventSub,
  YouTube: youTube,
  Kick: kickWebhooks,
  X: xWebhooks,
  ...Object.fromEntries(DONATION_SERVICES.map((service) => [service, () => donationFeed(service)])),
};

it.each(Object.entries(FEEDS))(
  '%s keeps its connection and every good item',
  { timeout: runs(90_000) },
  async (_name, open) => {
    const { server, damaged, send, say } = await open();
    await untilConnected(server);
    const said: string[] = [];
    for (const [index, item] of (await fc.sample(damaged, runs(100))).entries()) {
      await send(JSON.parse(JSON.stringify(item).replaceAll(ID, String(1_000_000 + index))));
      if (index % 10 !== 9) continue;
      said.push(`good ${index}`);
      await say(`good ${index}`, String(2_000_000 + index));
    }

    const stored: any[] = [];
    const readOn = async () => {
      for (let hasMore = true; hasMore;) {
        const { messages } = await server.call('get_messages', {
          afterId: stored.at(-1)?.id ?? 'start',
          count: 500,
        });
        stored.push(...messages);
        hasMore = messages.length > 0;
      }
      return stored.map(({ text }) => text).filter((text) => /^good \d+$/.test(text));
    };
    await expect.poll(readOn).toEqual(said);
    expect(stored.length).toBeGreaterThan(said.length * 2);
    expect(stored.filter((message) => !isSound(message))).toEqual([]);

    for (const view of ['get_digest', 'get_highlights']) await server.call(view);
    const { services, notices } = await server.call('get_state');
    expect([services[0].connectionState, notices]).toEqual(['connected', undefined]);
    expect([services[0].title ?? '', services[0].category ?? ''].every(isText)).toBe(true);
    // A lost connection is logged, and so is the next.
    expect((await server.call('read_logs', { contains: 'Now connected' })).records).toHaveLength(1);
  },
);
