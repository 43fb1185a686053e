export type { Demo } from './hub.ts';
export type { ArgsOf, OperationName, ResultOf } from './operations/index.ts';
export { EVENT_TYPES } from './operations/waiting.ts';
export { platforms } from './platforms.ts';
export { type Access, loadAccess, networkAddresses, tokensPath } from './sharing/access.ts';
export { controlRoomLink, ENTRY_KEY_MINUTES } from './sharing/entry-key.ts';
export { HubLink, reloadRunningHub } from './sharing/link.ts';
