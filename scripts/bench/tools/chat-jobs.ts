import { randomUUID } from 'node:crypto';
import { MadeUpChat } from '../chat-lines.ts';
import { type Act, type Job, type Jobs, step } from './job.ts';

export const CHAT_SETTINGS = { X_READ_MODE: 'agent', X_REPLY_WRITE: '1', X_SECONDARY_SOURCES: 'none' };

const CUE = { name: 'lurk', yaml: '{ when: command, command: lurk, do: [{ say: "Enjoy, {user}" }] }' };
const EMPTIED = 'the owner of its hub has cleared the history';

async function newMessage(act: Act): Promise<string | undefined> {
  await act('send_message', { text: 'Hello', authorName: 'Host' });
  const { messages } = await act('get_messages', { count: 1 });
  return (messages as { id: string }[])[0]?.id;
}

/** `endsAt` is the time of the history's last message. */
export function chatJobs(endsAt: number): Jobs {
  const chat = new MadeUpChat();
  let lastPostId = 100;
  const reply = async (act: Act): Promise<object> => {
    const args = { postId: String(++lastPostId), text: `Thanks, number ${lastPostId}` };
    return { ...args, approval_id: (await act('x_reply', { ...args, dry_run: true })).approval_id };
  };
  const post = (): object => ({
    id: String(++lastPostId),
    text: chat.text(),
    author_id: '42',
    created_at: new Date().toISOString(),
    source: 'mention',
  });
  const switchX = (enabled: boolean): object => ({ instanceId: 'x', enabled });
  // X allows five replies in 15 minutes, and two interfaces share each login.
  const rationed = (job: Job): Job => ({ runs: 2, ...job });

  return {
    get_messages: {},
    search_messages: { before: async () => ({ query: chat.word() }) },
    wait_for_events: { args: { afterId: 'start' } },
    get_digest: { args: { since: new Date(endsAt - 600_000).toISOString() } },
    get_highlights: {},
    get_state: {},
    diagnose_service: { args: { instanceId: 'twitch' } },
    get_app_info: {},
    list_log_sessions: {},
    read_logs: {},

    platform_send: { runs: 8, before: async () => ({ service: 'twitch', text: randomUUID() }) },
    platform_moderate: {
      args: { service: 'twitch', action: 'timeout', userName: 'viewer', durationSec: 60 },
    },
    platform_set_stream_info: { before: async () => ({ service: 'twitch', title: randomUUID() }) },
    platform_clip: { args: { service: 'twitch', type: 'marker' } },

    send_message: { args: { text: 'Hello', authorName: 'Host' } },
    edit_message: { args: { text: 'Goodbye' }, before: async (act) => ({ id: await newMessage(act) }) },
    delete_messages: { before: async (act) => ({ ids: [await newMessage(act)] }) },
    select_messages: { args: { clear: true }, before: async (act) => ({ select: [await newMessage(act)] }) },
    get_selected_messages: {},

    x_draft: { args: { kind: 'announce', text: "Live now. I'm a bot." } },
    x_get_drafts: {},
    x_reply: rationed({ before: reply }),
    x_hand_in_posts: { before: async () => ({ posts: Array.from({ length: 10 }, post) }) },
    set_service_enabled: { args: switchX(false), after: step('set_service_enabled', switchX(true)) },

    get_bot_status: {},
    switch_bot: { args: { action: 'stop' }, after: step('switch_bot', { action: 'allow' }) },
    list_cues: {},
    rehearse_cues: { args: { event: 'message', text: '!brb' } },
    edit_cue: { args: CUE, after: step('edit_cue', { name: CUE.name, remove: true }) },

    clear_chat: { runs: 1, skips: { relay: EMPTIED, 'HTTP to a relay': EMPTIED, shell: EMPTIED } },
  };
}
