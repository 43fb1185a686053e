import { followFeed } from '../shared/feed.ts';
import { startChat } from './chat/chat.ts';
import { byId } from './controls.ts';
import { watchModes } from './modes.ts';
import { showConnections, showViewers } from './panels/audience.ts';
import { startBot } from './panels/bot.ts';
import { startCamera } from './panels/camera.ts';
import { startChanges } from './panels/changes.ts';
import { startPace } from './panels/pace.ts';
import { startPreflight } from './panels/preflight.ts';
import { startProgram } from './panels/program.ts';
import { Sheet } from './sheet.ts';
import { signIn } from './sign-in.ts';
import { startTabs } from './tabs.ts';
import { Tools } from './tools.ts';

const RETRY_MS = 2000;

function openRoom(token: string): void {
  // Starting over leaves nothing running with a token that is refused.
  const tools = new Tools(token, () => location.reload());
  const sheet = new Sheet();
  const updateChat = startChat(tools, sheet);
  const pollers = [
    watchModes(tools),
    startProgram(tools),
    startChanges(tools, sheet),
    startPace(tools),
    startCamera(tools),
    startBot(tools),
  ];
  startPreflight(tools);
  startTabs();

  const lostBanner = byId('banner-lost');
  function setLost(isLost: boolean): void {
    if (lostBanner.hidden !== isLost) return;
    lostBanner.hidden = !isLost;
    for (const poller of pollers) poller.refresh();
  }

  followFeed(token, {
    update(update) {
      setLost(false);
      // From the feed, so that the label changes with the chat, whether or not any tools are running.
      if (update.reset) byId('banner-demo').hidden = !update.demo;
      updateChat(update);
      if (update.viewers) showViewers(update.viewers);
      if (update.connections) showConnections(update.connections);
    },
    lost() {
      setLost(true);
      showViewers(undefined);
      showConnections(undefined);
    },
  });
}

function enter(): void {
  signIn().then(
    (token) => {
      byId(token ? 'app' : 'signed-out').hidden = false;
      if (token) openRoom(token);
    },
    () => setTimeout(enter, RETRY_MS),
  );
}

// A new link that is pasted over this page's address changes only the fragment, which loads nothing.
window.addEventListener('hashchange', () => location.reload());
enter();
