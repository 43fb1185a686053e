import { randomInt, randomUUID } from 'node:crypto';
import {
  type Adapter,
  type ChatMessage,
  type Moderation,
  type Platform,
  type PlatformActions,
  preparedAction,
  qualify,
  type Sink,
  type UserRef,
} from '@streamcrew/chat-core';
import { type Action, sleepOrAbort } from '@streamcrew/safety';

const SERVICE = 'demo';
const CHANNEL = 'made-up';
const CHATTERS = 40;
const COLORS = ['#ff6b6b', '#ffa94d', '#69db7c', '#4dabf7', '#b197fc', '#f783ac'];
/** The chat comes with a past, so that the graph of its pace has something to show. */
const PAST_MS = 20 * 60_000;
const SURGE = { everyMs: 5 * 60_000, lastsMs: 20_000 };
const EVENT_EVERY_LINES = 30;

const LINES = [
  'hello from the demo chat',
  'which microphone is that?',
  'the new camera angle looks good',
  'how long is the stream today?',
  'audio is a little quiet for me',
  'first time here, what are we building?',
  'can you show that part again?',
  '!schedule',
  'good evening 👋',
  'qué buen directo',
  'こんばんは',
  'مرحبا بالجميع',
];
const SURGE_LINES = ['no way', 'clip that', 'GG', 'what a save 🔥', 'let us go!'];
const EVENTS: Pick<ChatMessage, 'kind' | 'text' | 'details'>[] = [
  { kind: 'subscription', text: 'half a year already', details: { amount: { value: 6, unit: 'months' } } },
  { kind: 'cheer', text: 'for the snack fund', details: { amount: { value: 100, unit: 'bits' } } },
  { kind: 'raid', text: '', details: { amount: { value: 25, unit: 'viewers' } } },
  { kind: 'follow', text: '', details: {} },
];

export const madeUpChat: Platform = {
  service: SERVICE,
  setUp: 'Run "streamcrew start --demo".',
  adapters: () => Promise.resolve([new MadeUpChannel()]),
};

/** A channel that exists only here. Moderation works on it, and reaches no platform. */
class MadeUpChannel implements Adapter {
  readonly channel = CHANNEL;
  readonly actions: PlatformActions = {
    longestMessage: 500,
    send: (text) =>
      pretend({ send: text }, () => {
        const id = randomUUID();
        this.#sink?.event({ ...lineBy('demo_streamer', Date.now()), id: qualify(SERVICE, id), text });
        return { id };
      }),
    moderate: (order) => pretend(order, () => this.#moderate(order)),
  };
  readonly #silencedUntil = new Map<string, number>();
  #sink: Sink | undefined;
  #lines = 0;

  notices(): string[] {
    return ['This chat is made up, and is kept out of your real history.'];
  }

  async read(sink: Sink, signal: AbortSignal): Promise<void> {
    const startedAt = Date.now() - PAST_MS;
    let time = this.#sink ? Date.now() : startedAt;
    this.#sink = sink;
    sink.state('connected');
    for (; !signal.aborted; time += pauseAt(time - startedAt)) {
      const isPast = time < Date.now() - 1000;
      if (!isPast) {
        const viewers = 120 + Math.round(15 * Math.sin(time / 60_000));
        sink.stream({ live: true, viewers, startedAt, title: 'Made-up chat' });
        await sleepOrAbort(Math.max(0, time - Date.now()), signal);
      }
      this.#say(sink, time, isSurging(time - startedAt), isPast);
    }
  }

  #say(sink: Sink, time: number, isSurge: boolean, isPast: boolean): void {
    const chatter = randomInt(CHATTERS) + 1;
    const name = `demo_viewer_${chatter}`;
    if (time < (this.#silencedUntil.get(name) ?? 0)) return;
    const isEvent = ++this.#lines % EVENT_EVERY_LINES === 0 && !isPast;
    const message = {
      ...lineBy(name, time),
      text: pick(isSurge ? SURGE_LINES : LINES),
      ...(isEvent && pick(EVENTS)),
    };
    sink.event({ ...message, details: { ...message.details, color: COLORS[chatter % COLORS.length] } });
  }

  #moderate(order: Moderation): { userId?: string } {
    if (order.action === 'delete') return {};
    const userId = nameOf(order.user);
    if (order.action === 'unban') this.#silencedUntil.delete(userId);
    else
      this.#silencedUntil.set(userId, order.action === 'ban' ? Infinity : Date.now() + order.seconds * 1000);
    return { userId };
  }
}

function pretend<Result extends object>(request: object, perform: () => Result): Action<Result> {
  const warning = 'This is the demo: nothing reaches a platform.';
  return preparedAction(async () => ({ requests: [request], warning, perform: async () => perform() }));
}

function lineBy(name: string, time: number): ChatMessage {
  return {
    id: qualify(SERVICE, randomUUID()),
    service: SERVICE,
    channel: CHANNEL,
    kind: 'message',
    time,
    authorId: qualify(SERVICE, name),
    authorName: name,
    text: '',
    details: {},
  };
}

function nameOf(user: UserRef): string {
  return 'id' in user ? user.id : user.name;
}

function isSurging(sinceStartMs: number): boolean {
  return (sinceStartMs + SURGE.everyMs / 2) % SURGE.everyMs < SURGE.lastsMs;
}

function pauseAt(sinceStartMs: number): number {
  return isSurging(sinceStartMs) ? randomInt(100, 400) : randomInt(500, 2500);
}

function pick<T>(list: readonly T[]): T {
  return list[randomInt(list.length)] as T;
}
