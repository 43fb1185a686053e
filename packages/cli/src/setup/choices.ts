import type { Settings } from '@streamcrew/safety';
import { channelSetting } from './channel.ts';
import type { Questions } from './questions.ts';

export interface ChoiceFlags {
  channel?: string;
  'allow-edits'?: boolean;
}

/** The settings to save: what the flags say, and the answers to the rest. Without questions, the rest stay. */
export async function chooseSettings(
  flags: ChoiceFlags,
  saved: Settings,
  questions: Questions | undefined,
): Promise<Record<string, string>> {
  const channel =
    flags.channel === undefined
      ? questions && (await askChannel(questions, saved))
      : channelSetting(flags.channel);
  const edits = flags['allow-edits'] ? ALLOW_EDITS : questions && (await askEdits(questions, saved));
  return { ...channel, ...edits };
}

const ALLOW_EDITS = { CHAT_READ_ONLY: 'false' };

function askChannel(questions: Questions, saved: Settings): Promise<Record<string, string>> {
  const current = saved.text('TWITCH_CHANNEL') ?? saved.text('YOUTUBE_CHANNEL');
  return questions.ask(
    `Your channel: a Twitch name, or a Twitch or YouTube address (Enter ${current ? `keeps ${current}` : 'skips'}):`,
    (answer) => (answer === '' ? {} : channelSetting(answer)),
  );
}

async function askEdits(questions: Questions, saved: Settings): Promise<Record<string, string>> {
  const wasAllowed = !saved.flag('CHAT_READ_ONLY', true);
  const isAllowed = await questions.confirm(
    "May the assistant and the control room feature messages and edit this computer's copy of chat?",
    wasAllowed,
  );
  if (isAllowed === wasAllowed) return {};
  // Unset, not true: that would stop sending and moderation too.
  return isAllowed ? ALLOW_EDITS : { CHAT_READ_ONLY: '' };
}
