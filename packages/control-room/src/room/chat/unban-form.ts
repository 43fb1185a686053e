import type { FeedConnection } from '@streamcrew/chat-hub/feed';
import { element } from '../../shared/element.ts';
import { channelName, platformName } from '../../shared/platforms.ts';

export function unbanForm(
  connections: readonly FeedConnection[],
  onSubmit: (userName: string, instanceId: string) => unknown,
): HTMLElement {
  const name = element('input');
  name.required = true;
  name.autocapitalize = 'off';
  const options = connections.map(
    ({ instanceId, service, channel }) =>
      new Option(`${platformName(service)}: ${channelName(service, channel)}`, instanceId),
  );
  const channel = element('select', '', ...options);
  channel.required = true;

  const form = element(
    'form',
    'stack',
    element('label', '', 'Name', name),
    element('label', '', 'Channel', channel),
    element('button', '', 'Continue'),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onSubmit(name.value.trim().replace(/^@/, ''), channel.value);
  });
  return form;
}
