import { setTimeout as sleep } from 'node:timers/promises';
import { openStream } from '@streamcrew/chat-core';
import { messageOf, parseJson } from '@streamcrew/safety';
import { lineBatches } from '../reading/lines.ts';
import type { Session } from '../session.ts';
import type { Inbox } from './inbox.ts';

/** X sends a blank line at least every 20 seconds. */
const SILENCE_MS = 45_000;
const LONGEST_PAUSE_MS = 5 * 60_000;

/** The webhook's events over one long response, which needs no public address. Runs until `signal` aborts. */
export async function followActivityStream(
  session: Session,
  inbox: Inbox,
  signal: AbortSignal,
): Promise<void> {
  const firstPauseMs = session.settings.pollIntervalMs;
  for (let pauseMs = firstPauseMs; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const began = performance.now();
    await readOnce(session, inbox, signal).catch((error: unknown) => {
      if (!signal.aborted)
        session.voice.warn(`X's activity stream failed, and will be tried again: ${messageOf(error)}`);
    });
    if (performance.now() - began > SILENCE_MS) pauseMs = firstPauseMs;
    await sleep(pauseMs, undefined, { signal });
  }
}

async function readOnce({ settings, ledger }: Session, inbox: Inbox, signal: AbortSignal): Promise<void> {
  await ledger.room();
  const silence = new AbortController();
  const watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const { ok, status, body } = await openStream(
      `${settings.apiUrl}/2/activity/stream`,
      { Authorization: `Bearer ${settings.tokens.app}` },
      AbortSignal.any([signal, silence.signal]),
    );
    if (!ok || !body) throw new Error(`X answered ${status}.`);
    for await (const lines of lineBatches(body, 'the stream')) {
      watchdog.refresh();
      if (!inbox.add(lines.map(parseJson))) throw new Error('Too many events are waiting.');
    }
  } finally {
    clearTimeout(watchdog);
    silence.abort();
  }
}
