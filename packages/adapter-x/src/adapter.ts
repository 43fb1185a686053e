import { setTimeout as sleep } from 'node:timers/promises';
import { type Adapter, type ChatMessage, qualify, type Sink } from '@streamcrew/chat-core';
import { type Environment, errorCode, Failure, messageOf } from '@streamcrew/safety';
import { Inbox } from './activity/inbox.ts';
import { followActivityStream } from './activity/stream.ts';
import { receiveWebhooks, webhookKey } from './activity/webhook.ts';
import { isFinal } from './api/failures.ts';
import { CHAT_PREFIX, SERVICE } from './ids.ts';
import type { Receipt } from './reading/agent-input.ts';
import { isChat, type Shown } from './reading/item.ts';
import { Reader } from './reading/reader.ts';
import { untilFirstEnds } from './reading/together.ts';
import { openSession, requireReaderSettings, type Session } from './session.ts';
import type { Outlet } from './voice.ts';
import { XActions } from './writing/actions.ts';

/** How long after its poll a post is no longer someone speaking now. */
const LATE_MS = 5 * 60_000;

export async function openAdapter(environment: Environment): Promise<Adapter> {
  const session = await openSession(environment);
  requireReaderSettings(session);
  return new XAdapter(session);
}

class XAdapter implements Adapter {
  readonly channel: string;
  readonly actions: XActions;
  readonly #session: Session;
  readonly #reader: Reader;
  /** Of the `read` that is running. */
  #signal: AbortSignal | undefined;
  #stop: { reason: unknown; streamStart: number | undefined } | undefined;

  constructor(session: Session) {
    this.channel = session.userId;
    this.actions = new XActions(session);
    this.#session = session;
    this.#reader = new Reader(session);
  }

  get webhook(): Adapter['webhook'] {
    const { readMode, hasLiveChat, webhook } = this.#session.settings;
    if (readMode === 'agent' || !hasLiveChat || !webhookKey(webhook)) return undefined;
    return { host: webhook.host, port: webhook.port, setting: 'X_WEBHOOK_PORT' };
  }

  notices(): string[] {
    return this.#session.voice.warnings.slice(-10);
  }

  async report(): Promise<object> {
    const { problem, pipeline } = this.#reader;
    return {
      spend: await this.#session.ledger.report(),
      droppedAsUnknown: pipeline.unknownDrops || undefined,
      ...(problem && !this.#stop && { problem }),
    };
  }

  async read(sink: Sink, signal: AbortSignal): Promise<void> {
    const { ledger, voice } = this.#session;
    // The hub tries again and again. Only a new stream, which time alone does not begin here, lifts a stop.
    if (this.#stop && this.#stop.streamStart === (await ledger.lastStart())) throw this.#stop.reason;
    this.#stop = undefined;
    this.#signal = signal;
    voice.outlet = this.#outletTo(sink);
    try {
      await untilFirstEnds(this.#tasks(), signal);
      throw new Failure('tick_limit', 'X_MAX_TICKS polls have been made.');
    } catch (reason) {
      if (isFinal(reason) || errorCode(reason) === 'tick_limit')
        this.#stop = { reason, streamStart: await ledger.lastStart() };
      throw reason;
    }
  }

  async receive(input: unknown): Promise<Receipt> {
    if (this.#session.settings.readMode !== 'agent')
      throw new Failure('unsupported', 'Posts can be handed in only with X_READ_MODE=agent.');
    if (!this.#signal || this.#signal.aborted)
      throw this.#stop?.reason ?? new Failure('disabled', 'X is not being read. get_state says why.');
    return this.#reader.agentInput.take([input], this.#signal, true);
  }

  #tasks(): ((signal: AbortSignal) => Promise<void>)[] {
    const session = this.#session;
    const { settings, voice } = session;
    const reader = this.#reader;
    if (settings.readMode === 'agent') {
      voice.outlet?.connected();
      return [(signal) => reader.repeat(() => reader.followFile(signal), signal)];
    }

    const inbox = new Inbox(session, reader.pipeline);
    const tasks = [
      (signal: AbortSignal) => reader.repeat(() => reader.poll(signal), signal),
      (signal: AbortSignal) => inbox.work(signal),
    ];
    if (this.webhook) tasks.push((signal) => this.#listen(inbox, signal));
    if (settings.usesActivityStream) tasks.push((signal) => followActivityStream(session, inbox, signal));
    return tasks;
  }

  /** Polling goes on while the webhook's port is taken. */
  async #listen(inbox: Inbox, signal: AbortSignal): Promise<void> {
    const { voice, settings } = this.#session;
    while (!signal.aborted) {
      await receiveWebhooks(this.#session, inbox, signal).catch((error: unknown) => {
        voice.warn(`${messageOf(error)} Live chat is not read until that port, X_WEBHOOK_PORT, is free.`);
      });
      await sleep(settings.pollIntervalMs, undefined, { signal });
    }
  }

  #outletTo(sink: Sink): Outlet {
    const { channel } = this;
    return {
      show: (item) => sink.event(this.#toMessage(item)),
      removed: (id) =>
        sink.event({ action: 'delete', service: SERVICE, channel, time: Date.now(), messageId: chatId(id) }),
      system: (text, level) => sink.log(level, text),
      log: (text) => sink.log('debug', text),
      connected: () => sink.state('connected'),
      stream: (status) => sink.stream(status),
    };
  }

  /** Never privileged, whatever the badges. */
  #toMessage(item: Shown): ChatMessage {
    const { id, time, text, badges, replyTo } = item;
    const isLate = Date.now() - time > LATE_MS + this.#session.settings.pollIntervalMs;
    const origin = item.isFromTool ? 'tool' : isLate && 'late';
    return {
      id: isChat(item) ? chatId(id) : qualify(SERVICE, id),
      service: SERVICE,
      channel: this.channel,
      kind: 'message',
      time,
      authorId: qualify(SERVICE, item.authorId),
      authorName: item.username,
      text,
      details: {
        ...(origin && { origin }),
        ...(badges.length > 0 && { badges }),
        ...(replyTo && { replyTo: { id: chatId(replyTo) } }),
      },
    };
  }
}

function chatId(id: string): string {
  return qualify(SERVICE, CHAT_PREFIX + id);
}
