export type { ArgsOf, OperationName, ResultOf } from './operations/index.ts';
export { EVENT_TYPES } from './operations/waiting.ts';
export { platforms } from './platforms.ts';
export { loadAccess, tokensPath } from './sharing/access.ts';
export { HubLink, reloadRunningHub } from './sharing/link.ts';
export type { Route } from './sharing/owner.ts';
