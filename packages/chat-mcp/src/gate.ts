// Read at start-up, so it imports no tool code.
import { Failure, type Settings } from '@streamcrew/safety';

/** `local` changes the hub's copy of chat. `platform` reaches Twitch or another service. */
export type Reach = 'local' | 'platform';

/** Unset, CHAT_READ_ONLY stops local edits, which have no dry run. Set to true by the user, it stops every write. */
function isBlocked(settings: Settings, reach: Reach): boolean {
  return settings.flag('CHAT_READ_ONLY', reach === 'local');
}

export function requireWritable(settings: Settings, reach: Reach): void {
  if (isBlocked(settings, reach)) {
    throw new Failure(
      'read_only',
      'Chat is read-only. To allow this, the user must set CHAT_READ_ONLY=false and restart the client.',
    );
  }
}

export function describeGate(settings: Settings): string {
  if (!isBlocked(settings, 'local')) return '';
  const blocked = isBlocked(settings, 'platform')
    ? 'every write is'
    : 'send_message, edit_message, delete_messages, clear_chat, select_messages and set_service_enabled are';
  return `Read-only mode is on: ${blocked} refused until the user sets CHAT_READ_ONLY=false.`;
}
