import { element, icon } from './element.ts';

interface Mark {
  name: string;
  path: string;
}

const HEART = 'M12 20 4.6 12.6a4.7 4.7 0 0 1 7.4-5.7 4.7 4.7 0 0 1 7.4 5.7z';
const BUBBLE = 'M6 5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-6l-5 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z';

const MARKS = new Map<string, Mark>([
  ['twitch', { name: 'Twitch', path: 'M7 4h13v10l-5 4h-3l-3 3v-3H4V7zm3.5 4v5h2V8zM15 8v5h2V8z' }],
  ['youtube', { name: 'YouTube', path: 'M8 5.5 19 12 8 18.5z' }],
  ['kick', { name: 'Kick', path: 'M5 4h5v5h2V7h2V4h5v5h-2v2h-2v2h2v2h2v5h-5v-3h-2v-2h-2v5H5z' }],
  ['x', { name: 'X', path: 'M4.5 5h4l11 14h-4zM17 5h2.2l-5.3 6-1-1.3zM10.1 13l1 1.3L7 19H4.8z' }],
  ['streamlabs', { name: 'Streamlabs', path: HEART }],
  ['streamelements', { name: 'StreamElements', path: HEART }],
  ['donationalerts', { name: 'DonationAlerts', path: HEART }],
]);

export function platformName(service: string): string {
  return MARKS.get(service)?.name ?? service;
}

/** A YouTube token does not say whose it is, so the hub calls that channel `own`. */
export function channelName(service: string, channel: string): string {
  return service === 'youtube' && channel === 'own' ? 'your channel' : channel;
}

export function platformMark(service: string): HTMLElement {
  const known = MARKS.get(service);
  const mark = element('span', known ? `mark mark-${service}` : 'mark', icon(known?.path ?? BUBBLE));
  mark.setAttribute('role', 'img');
  mark.title = platformName(service);
  return mark;
}
