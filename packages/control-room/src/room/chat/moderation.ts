import type { FeedConnection } from '@streamcrew/chat-hub/feed';
import { element } from '../../shared/element.ts';
import { renderMessage, tame } from '../../shared/message.ts';
import { channelName, platformName } from '../../shared/platforms.ts';
import { button } from '../controls.ts';
import type { Plan, Sheet } from '../sheet.ts';
import type { Tools } from '../tools.ts';
import type { Line } from './line.ts';
import { unbanForm } from './unban-form.ts';

interface Choice {
  label: string;
  order: { action: 'delete' | 'timeout' | 'ban' | 'unban'; durationSec?: number };
  /** The words before and after the author's name. */
  plan: [string, string];
  done: string;
}

interface Target {
  name: string;
  aim: { messageId?: string; userName?: string; service?: string };
  line?: Line;
}

const timeout = (length: string, durationSec: number): Choice => ({
  label: `Time out ${length}`,
  order: { action: 'timeout', durationSec },
  plan: ['Time out ', ` for ${length}`],
  done: 'Timed out',
});

const DELETE: Choice = {
  label: 'Delete message',
  order: { action: 'delete' },
  plan: ['Delete this message by ', ''],
  done: 'Deleted a message by',
};
const BAN: Choice = { label: 'Ban', order: { action: 'ban' }, plan: ['Ban ', ''], done: 'Banned' };
const UNBAN: Choice = {
  label: 'Unban',
  order: { action: 'unban' },
  plan: ['Lift the ban or timeout of ', ''],
  done: 'Unbanned',
};
const ON_AUTHOR = [timeout('1 min', 60), timeout('10 min', 600), timeout('1 hour', 3600), BAN, UNBAN];
const TAKE_OFF = 'Take off stream';
const MOST_REMEMBERED = 8;

export class Moderation {
  connections: readonly FeedConnection[] = [];
  readonly #tools: Tools;
  readonly #sheet: Sheet;
  /** Their lines soon leave the list, and not every platform can find a viewer by name. */
  #silenced: Target[] = [];

  constructor(tools: Tools, sheet: Sheet) {
    this.#tools = tools;
    this.#sheet = sheet;
  }

  connectionOf({ service, channel }: Line): FeedConnection | undefined {
    return this.connections.find((known) => known.service === service && known.channel === channel);
  }

  offerFor(line: Line): void {
    const aim = { messageId: line.id, service: this.connectionOf(line)?.instanceId };
    const target = { name: tame(line.authorName), aim, line };
    const choices = (line.isRemoved ? ON_AUTHOR : [DELETE, ...ON_AUTHOR]).map((choice) =>
      button(choice.label, '', () => this.#ask(choice, target)),
    );
    const takeOff = button(TAKE_OFF, 'wide', () =>
      this.#sheet.confirm(TAKE_OFF, () => Promise.resolve(this.#planTakeOff(line))),
    );
    this.#sheet.show('Moderate', [
      quote(line),
      element('div', 'choices', !line.isRemoved && takeOff, ...choices),
    ]);
  }

  offerUnban(): void {
    const recent = this.#silenced.map((target) => button(target.name, '', () => this.#ask(UNBAN, target)));
    this.#sheet.show('Unban', [
      recent.length > 0 && element('div', 'choices', ...recent),
      unbanForm(this.connections, (userName, service) =>
        this.#ask(UNBAN, { name: userName, aim: { userName, service } }),
      ),
    ]);
  }

  #ask(choice: Choice, target: Target): Promise<void> {
    return this.#sheet.confirm(choice.label, () => this.#plan(choice, target));
  }

  async #plan({ label, order, plan: [before, after], done }: Choice, target: Target): Promise<Plan> {
    const { name, aim, line } = target;
    const { results } = await this.#tools.call('platform_moderate', { ...order, ...aim });
    return {
      words: [
        line && quote(line),
        ...results.flatMap(({ instanceId, channel, warning }) => [
          element(
            'p',
            '',
            before,
            element('bdi', 'strong', name),
            `${after} on ${placeOf(instanceId, channel)}.`,
          ),
          warning && element('p', 'caution', warning),
        ]),
      ],
      confirmLabel: label,
      perform: async () => {
        await this.#tools.call('platform_moderate', { ...order, ...aim, dry_run: false });
        if (order.action !== 'delete') this.#remember(target, order.action !== 'unban');
        return `${done} ${name}.`;
      },
    };
  }

  /** The only way down for a donation's text, and for any message on a platform with no login. */
  #planTakeOff(line: Line): Plan {
    return {
      words: [
        quote(line),
        element('p', '', "Remove this from the overlays and from this computer's copy of chat, for good."),
        element('p', 'caution', `It stays on ${platformName(line.service)}.`),
      ],
      confirmLabel: TAKE_OFF,
      perform: async () => {
        await this.#tools.call('delete_messages', { ids: [line.id] });
        return 'It is off the overlays.';
      },
    };
  }

  #remember({ name, aim }: Target, isSilenced: boolean): void {
    const others = this.#silenced.filter((other) => other.name !== name || other.aim.service !== aim.service);
    this.#silenced = isSilenced ? [{ name, aim }, ...others].slice(0, MOST_REMEMBERED) : others;
  }
}

function quote(line: Line): HTMLElement {
  return element('div', 'quote', renderMessage(line));
}

function placeOf(instanceId: string, channel: string): string {
  const service = instanceId.replace(/:.*/, '');
  const name = channelName(service, channel);
  return `${platformName(service)}, in ${name === channel ? `the channel ${name}` : name}`;
}
