import { type CompactMessage, Recent, shorten } from '@streamcrew/chat-core';
import type { HubLink, ResultOf } from '@streamcrew/chat-hub';
import { Failure, messageOf, type Redactor } from '@streamcrew/safety';
import { postLimits } from './limits.ts';

/** A platform may space posts out. More than this would wait until they are stale. */
const MOST_UNDER_WAY = 3;
const REMEMBERED_POSTS = 200;
const LONGEST_MARKER = 140;
/** A draft answers a post. A line in a broadcast's chat has another kind of id, and cannot be answered later. */
const POST_ID = /^[a-z]+_\d+$/;

type OwnChannel = ResultOf<'hear'>['channels'][number];

/** All that the bot does on a platform. The hub marks each post as a bot's and cuts it to length. */
export class Voice {
  channels: readonly OwnChannel[] = [];
  readonly #hub: HubLink;
  readonly #redactor: Redactor;
  readonly #limits = postLimits();
  readonly #underWay = new Map<string, number>();
  readonly #ownPosts = new Recent<true>(REMEMBERED_POSTS);

  constructor(hub: HubLink, redactor: Redactor) {
    this.#hub = hub;
    this.#redactor = redactor;
  }

  canAnswer({ service, id }: CompactMessage): boolean {
    const voice = this.#voiceOn(service);
    return voice === 'posts' || (voice === 'drafts' && POST_ID.test(id));
  }

  hasRoom(service: string): boolean {
    return (this.#underWay.get(service) ?? 0) < MOST_UNDER_WAY && this.#limits.hasRoom(service);
  }

  isOwnPost(id: string | undefined): boolean {
    return id !== undefined && this.#ownPosts.has(id);
  }

  /** Throws what an answer would run into, such as a missing login. */
  async assertCanAnswer({ service, id }: CompactMessage, signal: AbortSignal): Promise<void> {
    await this.#hub.call('speak', { service, text: 'A trial.', replyTo: id, isDryRun: true }, signal);
  }

  /** Speaks where `cause` happened. What has no chat of its own, such as a timer, goes to every chat. */
  async say(text: string, cause: CompactMessage | undefined, signal: AbortSignal): Promise<string> {
    if (cause && this.canAnswer(cause)) {
      // A raid or a redemption is no chat line that a platform could thread a reply to.
      return this.#post(cause.service, text, cause.kind ? undefined : cause.id, signal);
    }
    // A command from a chat that can only be read is not answered in another.
    const isCommand = cause !== undefined && cause.kind === undefined;
    const targets = isCommand ? [] : this.channels.filter(({ voice }) => voice === 'posts');
    return onEach(targets, 'be posted in', (service) => this.#post(service, text, undefined, signal));
  }

  mark(words: string, signal: AbortSignal): Promise<string> {
    const title = shorten(this.#redactor.text(words), LONGEST_MARKER) || undefined;
    const targets = this.channels.filter(({ takesMarkers }) => takesMarkers);
    return onEach(targets, 'take a marker', async (service) => {
      await this.#hub.call('clip', { service, type: 'marker', title, isDryRun: false }, signal);
      return `on ${service}`;
    });
  }

  #voiceOn(service: string): OwnChannel['voice'] | undefined {
    return this.channels.find((own) => own.service === service)?.voice;
  }

  async #post(
    service: string,
    words: string,
    replyTo: string | undefined,
    signal: AbortSignal,
  ): Promise<string> {
    signal.throwIfAborted();
    if (!this.hasRoom(service))
      throw new Failure('local_rate_limit', `The limit on posts to ${service} is reached.`);
    this.#limits.take(service);
    const count = (change: number): unknown =>
      this.#underWay.set(service, (this.#underWay.get(service) ?? 0) + change);
    count(+1);
    try {
      // Redacted here as well, since the hub's owner may not know this process's secrets.
      const text = this.#redactor.text(words);
      const { id, isDraft } = await this.#hub.call(
        'speak',
        { service, text, replyTo, isDryRun: false },
        signal,
      );
      if (id !== undefined) this.#ownPosts.set(id, true);
      return `${isDraft ? 'drafted' : 'posted'} on ${service}`;
    } finally {
      count(-1);
    }
  }
}

/** One platform's failure does not stop another. */
async function onEach(
  targets: readonly OwnChannel[],
  ability: string,
  work: (service: string) => Promise<string>,
): Promise<string> {
  if (targets.length === 0) throw new Failure('unsupported', `No chat that is followed can ${ability}.`);
  const outcomes = await Promise.allSettled(targets.map(({ service }) => work(service)));
  const told = outcomes.map((outcome) =>
    outcome.status === 'fulfilled' ? outcome.value : messageOf(outcome.reason),
  );
  if (outcomes.some(({ status }) => status === 'rejected')) throw new Failure('failed', told.join(' '));
  return told.join(', ');
}
