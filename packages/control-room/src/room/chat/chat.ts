import type { FeedUpdate } from '@streamcrew/chat-hub/feed';
import { byId } from '../controls.ts';
import type { Sheet } from '../sheet.ts';
import type { Tools } from '../tools.ts';
import { Featured } from './featured.ts';
import type { LineActions } from './line-list.ts';
import { fromFeed } from './line.ts';
import { LiveChat } from './live.ts';
import { Moderation } from './moderation.ts';
import { Search } from './search.ts';

/** Wires the chat panel. Returns what takes in the feed. */
export function startChat(tools: Tools, sheet: Sheet): (update: FeedUpdate) => void {
  const featured = new Featured(tools);
  const moderation = new Moderation(tools, sheet);
  const actions: LineActions = {
    feature: (line) => featured.toggle(line),
    isFeatured: (line) => featured.has(line),
    moderate: (line) => moderation.offerFor(line),
    channelLabel(line) {
      const connection = moderation.connectionOf(line);
      return connection?.instanceId === line.service ? undefined : connection?.channel;
    },
  };
  const live = new LiveChat(actions);
  const search = new Search(tools, actions);
  byId('chat-unban').addEventListener('click', () => moderation.offerUnban());

  return (update) => {
    if (update.connections) moderation.connections = update.connections;
    if (update.reset) {
      live.reset(fromFeed(update.messages));
      void search.run();
    } else if (update.messages) {
      live.add(fromFeed(update.messages));
    }
    if (update.amendedIds) {
      const amendments = { ids: new Set(update.amendedIds), edited: fromFeed(update.edited) };
      live.amend(amendments);
      search.amend(amendments);
    }
    if (update.featured) {
      featured.show(fromFeed(update.featured));
      live.list.markFeatured();
      search.list.markFeatured();
    }
  };
}
