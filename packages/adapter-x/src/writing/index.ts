export { openSession } from '../session.ts';
export { draft, listDrafts } from './drafts.ts';
export { reply } from './replies.ts';
