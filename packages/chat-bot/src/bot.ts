import { setMaxListeners } from 'node:events';
import { killFilePath } from '@streamcrew/chat-core';
import { type Environment, Failure } from '@streamcrew/safety';
import { asOnlyBot, isReplaced, isStopped, watchSwitches } from './running/control.ts';
import type { Report } from './running/reporter.ts';
import { Session } from './running/session.ts';

export interface BotOptions {
  /** Without it, the bot only reports what it would do. */
  live?: boolean;
  /** Works a simulated camera. Left out, the setting OBSBOT_SIMULATE decides. */
  simulate?: boolean;
  onReport?(this: void, report: Report): void;
}

export interface Bot {
  /** Stops new work and aborts a model call at once, for good. Resolves as `ended` does. */
  kill(): Promise<void>;
  /** Resolves when the bot has stopped, by any of the kill switches, and has put back what it had on air. */
  readonly ended: Promise<void>;
}

/** Resolves once the bot is listening. Fails if another runs, the kill file exists, or a setting or cue is wrong. */
export async function startBot(environment: Environment, options: BotOptions = {}): Promise<Bot> {
  const { live = false, simulate, onReport = (): void => {} } = options;
  if (isStopped(environment)) throw stopped(environment);
  const killSwitch = new AbortController();
  const { signal } = killSwitch;
  setMaxListeners(0, signal);
  const session = new Session({ environment, isLive: live, simulate, onReport, signal, checkSwitches });

  async function checkSwitches(): Promise<void> {
    const reason = isStopped(environment)
      ? stopped(environment).message
      : (await isReplaced(environment)) && 'Another bot has taken over.';
    if (!reason || signal.aborted) return;
    killSwitch.abort();
    onReport({ type: 'note', text: reason });
  }

  const listening = Promise.withResolvers<void>();
  const ended = asOnlyBot(environment, live, async () => {
    watchSwitches(environment, () => void checkSwitches(), signal);
    try {
      await checkSwitches();
      await session.run(listening.resolve);
    } finally {
      killSwitch.abort();
    }
  });
  await Promise.race([listening.promise, ended]);
  return {
    ended,
    kill() {
      killSwitch.abort();
      return ended;
    },
  };
}

function stopped(environment: Environment): Failure {
  return new Failure(
    'stopped',
    `The bot is stopped by ${killFilePath(environment)}. "streamcrew bot allow" lets it start again.`,
  );
}
