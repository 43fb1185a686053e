import type { FeedUpdate, OverlayName } from '@streamcrew/chat-hub/feed';
import { element } from '../shared/element.ts';
import { followFeed, tokenInAddress } from '../shared/feed.ts';
import { alerts } from './alerts.ts';
import { chat } from './chat.ts';
import { featured } from './featured.ts';
import { readOptions } from './options.ts';
import type { Overlay } from './overlay.ts';
import { viewers } from './viewers.ts';

const OVERLAYS: Record<OverlayName, Overlay> = { chat, featured, viewers, alerts };

/** A change of the hub's owner is over sooner. After that the screen empties, as no deletion could reach it. */
const GRACE_MS = 3000;
const NOTHING: FeedUpdate = {
  reset: true,
  featured: [],
  viewers: { total: null, isPartial: true, services: [] },
};
const MOST_REFUSALS = 3;
const NEW_LINK = '"streamcrew link overlays" prints the right address.';

const notice = element('p', 'notice');

function start(): void {
  const name = location.pathname.split('/')[2] as OverlayName;
  const options = readOptions(location.search);
  const token = tokenInAddress();
  if (!token) throw new Error(`This address has no token. ${NEW_LINK}`);

  document.documentElement.className = `theme-${options.theme}`;
  document.documentElement.style.fontSize = `${options.size}px`;
  const stage = document.body.appendChild(element('main', name));
  follow(token, OVERLAYS[name](stage, options));
}

function follow(token: string, draw: (update: FeedUpdate) => void): void {
  let emptying: number | undefined;
  let hasConnected = false;
  let refusals = 0;

  /** A browser does not say why a socket failed. If the hub keeps serving this page, the token is the reason. */
  async function suspectToken(): Promise<void> {
    const isHubUp = await fetch(location.pathname).then(
      ({ ok }) => ok,
      () => false,
    );
    refusals = isHubUp ? refusals + 1 : 0;
    if (refusals >= MOST_REFUSALS && !hasConnected)
      notice.textContent = `The token is not valid. ${NEW_LINK}`;
  }

  function show(update: FeedUpdate): void {
    if (update.reset) notice.textContent = update.demo ? 'Demo: all made up' : '';
    draw(update);
  }

  followFeed(token, {
    update(update) {
      hasConnected = true;
      clearTimeout(emptying);
      emptying = undefined;
      show(update);
    },
    lost() {
      emptying ??= window.setTimeout(() => hasConnected && show(NOTHING), GRACE_MS);
      if (!hasConnected) void suspectToken();
    },
  });
}

document.body.append(notice);
try {
  start();
} catch (error) {
  notice.textContent = error instanceof Error ? error.message : String(error);
}
// The file that OBS loads keeps its frame hidden until it hears this.
parent.postMessage('overlay-ready', '*');
