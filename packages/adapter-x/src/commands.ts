export { manage, type Management, MANAGEMENT_VERBS } from './activity/subscriptions.ts';
export { openSession } from './session.ts';
export { type FeedCommand, printFeed } from './feed.ts';
export { logout } from './login.ts';
