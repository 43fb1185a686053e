import type { FeedConnection, Viewers } from '@streamcrew/chat-hub/feed';
import { element } from '../../shared/element.ts';
import { channelName, platformMark, platformName } from '../../shared/platforms.ts';
import { byId, pill, prose } from '../controls.ts';

const NONE = 'No chat is followed.';
const FIRST_STEPS = [
  'Run `streamcrew setup` and name your channel. Then stop streamcrew, and start it again.',
  'To look around first, run `streamcrew start --demo` instead.',
];

/** Undefined while the feed is lost, when any figure would be stale. */
export function showViewers(viewers: Viewers | undefined): void {
  const count = viewers?.total?.toLocaleString();
  byId('viewer-count').textContent = count ? `${count}${viewers?.isPartial ? '+' : ''}` : '–';
  byId('viewers').title = viewers?.isPartial
    ? 'A platform does not report its viewers'
    : 'Viewers on all platforms';
}

export function showConnections(connections: readonly FeedConnection[] | undefined): void {
  const rows = connections?.map(describe) ?? [element('li', 'muted', 'Unknown until streamcrew is back.')];
  byId('platform-list').replaceChildren(...(rows.length > 0 ? rows : [element('li', 'muted', NONE)]));
  byId('chat').classList.toggle('is-unset', rows.length === 0);
  byId('chat-empty').replaceChildren(...(rows.length > 0 ? ['No messages yet.'] : firstSteps()));
  const isTroubled = connections?.some(({ enabled, problem }) => enabled && problem) ?? false;
  byId('tab-more').classList.toggle('has-trouble', isTroubled);
}

function firstSteps(): HTMLElement[] {
  const steps = FIRST_STEPS.map((step) => element('p', '', ...prose(step)));
  return [element('strong', '', 'Bring in your chat'), ...steps];
}

function describe(connection: FeedConnection): HTMLElement {
  const { service, channel, viewers, enabled, problem } = connection;
  return element(
    'li',
    '',
    element(
      'p',
      'line',
      platformMark(service),
      element(
        'span',
        'grow',
        platformName(service),
        ' ',
        element('span', 'muted', channelName(service, channel)),
      ),
      viewers !== null && element('span', 'figure', viewers.toLocaleString()),
      stateOf(connection),
    ),
    enabled && problem && element('p', 'problem', problem),
  );
}

function stateOf({ enabled, connectionState, live, problem }: FeedConnection): HTMLElement {
  if (!enabled) return pill('Off', 'plain');
  if (connectionState === 'connected') return live ? pill('Live', 'live') : pill('Connected', 'good');
  if (connectionState === 'waiting_for_live') return pill('Waiting for the stream', 'plain');
  return connectionState === 'connecting' && !problem
    ? pill('Connecting', 'warn')
    : pill('Not connected', 'bad');
}
