import { prose } from './controls.ts';
import { hasCode, ToolFailure } from './tools.ts';

const ALLOW_EDITS = 'Chat is read-only. Run `streamcrew setup --allow-edits`, then start streamcrew again.';
const OPEN_OBS = 'OBS is not running. If it is open, check Tools > WebSocket Server Settings there.';
const OUR_OWN = new Set(['no_tools', 'not_offered']);

/** A failure in words. A tool's message can hold others' text, so only the page's own are set with commands. */
export function explain(error: unknown): (Node | string)[] {
  if (!(error instanceof ToolFailure)) return [String(error)];
  if (error.code === 'read_only' && error.message.includes('CHAT_READ_ONLY')) return prose(ALLOW_EDITS);
  if (error.code === 'obs_closed' && error.message.includes('OBS is not running')) return [OPEN_OBS];
  return OUR_OWN.has(error.code) ? prose(error.message) : [error.message];
}

export function explainWrite(error: unknown): (Node | string)[] {
  const isUnknown = hasCode(error, 'no_answer');
  return [...explain(error), isUnknown ? ' This may or may not have happened. It was not sent again.' : ''];
}
