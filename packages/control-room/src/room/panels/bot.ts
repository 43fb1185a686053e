import { byId, onPress, pill, prose, whenChanged } from '../controls.ts';
import { explainWrite } from '../explain.ts';
import type { Poller } from '../polling.ts';
import type { BotStatus } from '../results.ts';
import { attempt, showFailure, showSuccess } from '../toasts.ts';
import type { Tools } from '../tools.ts';
import { watchPanel } from './panel.ts';

const PAUSE_MS = 4000;

/** The switch in the header only ever stops, whatever is known of the bot, so a second click cannot reverse it. */
export function startBot(tools: Tools): Poller {
  const allow = byId('bot-allow');
  const draw = whenChanged(({ running, stopped }: BotStatus) => {
    const [state, words] = describe({ running, stopped });
    byId('bot-state').replaceChildren(state);
    byId('bot-words').replaceChildren(...prose(words));
    allow.hidden = !stopped;
  });

  onPress(byId('kill'), async () => {
    try {
      draw(await tools.call('switch_bot', { action: 'stop' }));
      showSuccess('The bot is stopped.');
    } catch (error) {
      showFailure(...explainWrite(error), ...prose(' To stop the bot, run `streamcrew bot stop`.'));
    }
  });
  onPress(allow, () =>
    attempt(async () => {
      draw(await tools.call('switch_bot', { action: 'allow' }));
      return 'The bot may be started again.';
    }),
  );

  return watchPanel('bot', PAUSE_MS, async () => {
    await tools.require('get_bot_status');
    draw(await tools.call('get_bot_status'));
  });
}

function describe({ running, stopped }: BotStatus): [HTMLElement, string] {
  if (running?.live) return [pill('Running', 'good'), 'It answers chat and runs your cues.'];
  if (running) return [pill('Dry run', 'warn'), 'It only prints what it would do.'];
  if (stopped) return [pill('Stopped', 'bad'), 'It cannot start until you allow it.'];
  return [pill('Not running', 'plain'), 'Start it with `chat-bot --live`.'];
}
