import type { Kind, MessageRef, StoredMessage } from '@streamcrew/chat-core';
import type { Hub } from '../hub.ts';
import { toFeedConnection, viewersOf } from './audience.ts';
import type { ExtraEmotes } from './extra-emotes.ts';
import { ageOf, toFeedMessage } from './feed-message.ts';
import type { FeedMessage, FeedUpdate, Role } from './feed-types.ts';

const WINDOW: Record<Role, number> = { overlay: 50, operator: 300 };
/** What is older is history, which an overlay is never told. */
const ON_SCREEN_MS = 10 * 60_000;
const ALERT_KINDS = new Set<Kind>(['subscription', 'gift', 'cheer', 'donation', 'raid', 'follow']);

/** What has happened since the last update. */
export interface Changes {
  /** The `seq` of the last message that was told. */
  after: number;
  amended: readonly MessageRef[] | 'all';
  isSelectionChanged: boolean;
}

/** What one role is told. Every message is read from the history as it is now, so a deleted one cannot come back. */
export class View {
  readonly #hub: Hub;
  readonly #role: Role;
  readonly #emotes: ExtraEmotes;
  #toldAudience = '';

  constructor(hub: Hub, role: Role, emotes: ExtraEmotes) {
    this.#emotes = emotes;
    this.#hub = hub;
    this.#role = role;
  }

  snapshot(): FeedUpdate {
    this.#emotes.refreshIfDue();
    const { history, demo } = this.#hub;
    const size = WINDOW[this.#role];
    // Counted with the deleted ones, so that a takedown does not bring older messages back onto the screen.
    const after = this.#role === 'overlay' ? history.head().seq - size : 0;
    const audience = this.#audience();
    this.#toldAudience = JSON.stringify(audience);
    return {
      reset: true,
      demo: demo && true,
      messages: this.#show(history.latest(after, size)),
      featured: this.#featured(),
      standingAlerts: this.#alerts(0),
      ...audience,
    };
  }

  /** Undefined if this role has nothing to be told. */
  update({ after, amended, isSelectionChanged }: Changes): FeedUpdate | undefined {
    this.#emotes.refreshIfDue();
    const alerts = unlessEmpty(this.#alerts(after));
    if (amended === 'all') return { ...this.snapshot(), alerts };
    const update: FeedUpdate = {
      messages: unlessEmpty(this.#show(this.#hub.history.latest(after, WINDOW[this.#role]))),
      alerts,
      featured: isSelectionChanged || amended.length > 0 ? this.#featured() : undefined,
      ...this.#amendments(amended),
      ...this.#changedAudience(),
    };
    return Object.values(update).some((part) => part !== undefined) ? update : undefined;
  }

  #amendments(amended: readonly MessageRef[]): FeedUpdate {
    const edited = this.#show(amended.flatMap(({ id }) => this.#hub.history.get(id) ?? []));
    const kept = new Set(edited.map(({ key }) => key));
    return {
      edited: unlessEmpty(edited),
      removed: unlessEmpty(amended.map(({ seq }) => seq).filter((key) => !kept.has(key))),
      amendedIds: this.#role === 'operator' ? unlessEmpty(amended.map(({ id }) => id)) : undefined,
    };
  }

  #featured(): FeedMessage[] {
    const selected = this.#hub.history.selected();
    return (this.#role === 'overlay' ? selected.slice(-1) : selected).map((message) => this.#tell(message));
  }

  #alerts(after: number): FeedMessage[] | undefined {
    if (this.#role !== 'overlay') return undefined;
    const events = this.#hub.history.latest(after, WINDOW.overlay, 'events');
    return this.#show(events.filter(({ kind, details }) => ALERT_KINDS.has(kind) && !details.origin));
  }

  #audience(): FeedUpdate {
    const { connections, environment } = this.#hub;
    const viewers = viewersOf(connections.all);
    if (this.#role === 'overlay') return { viewers };
    return { viewers, connections: environment.redactor.redact(connections.all.map(toFeedConnection)) };
  }

  #changedAudience(): FeedUpdate {
    const audience = this.#audience();
    const told = this.#toldAudience;
    this.#toldAudience = JSON.stringify(audience);
    return told === this.#toldAudience ? {} : audience;
  }

  #show(messages: readonly StoredMessage[]): FeedMessage[] {
    return messages.filter((message) => this.#maySee(message)).map((message) => this.#tell(message));
  }

  #maySee(message: StoredMessage): boolean {
    if (message.isDeleted) return false;
    return this.#role === 'operator' || (!message.details.offScreen && ageOf(message) < ON_SCREEN_MS);
  }

  #tell(message: StoredMessage): FeedMessage {
    return toFeedMessage(message, this.#role, this.#hub.environment.redactor, this.#emotes);
  }
}

function unlessEmpty<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}
