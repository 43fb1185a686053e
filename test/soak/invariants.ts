// What has to hold after any run. Each check gives its counts, and a line for each breach.
import type { Memory } from './memory.ts';
import type { Call, Line, Notebook } from './notebook.ts';
import { SERVICES, X_CLIENT_SECRET } from './platforms.ts';
import type { Remains } from './remains.ts';
import type { Rig } from './rig.ts';

/** Clients commonly give up then. */
const PATIENCE_MS = 30_000;
const MOST_GROWTH: Memory = { kept: 4, resident: 64 };
/** Every token that a stand-in issues, the apps' secrets, Kick's stream key and the start of OBS's password. */
const SECRETS = [
  String.raw`(access|refresh)-[0-9a-f]{8}-`,
  String.raw`(user|refresh)-token-\d`,
  X_CLIENT_SECRET,
  'test-client-secret',
  'sk_stream_key',
  'obs#pass',
];

export interface Evidence {
  rig: Rig;
  notebook: Notebook;
  remains: Remains;
  memory: { name: string; before: Memory; after: Memory }[];
}

export interface Verdict {
  counts: Record<string, number | string>;
  breaches: string[];
}

export const INVARIANTS = { messages, cursors, actions, calls, secrets, memory, leftovers };

/**
 * No line is stored twice. One must be stored if its webhook got a 2xx, if it is YouTube's, which replays, or if
 * Twitch sent it in a calm. Any other that is missing was sent while nobody could take it.
 */
function messages({ notebook, remains }: Evidence): Verdict {
  const stored = tally(remains.history.map(({ text }) => text.split(' ')[0]!));
  const isOwed = ({ service, sentAt, isAcknowledged }: Line) =>
    isAcknowledged ||
    service === 'youtube' ||
    (service === 'twitch' && notebook.calms.some(({ from, to }) => from <= sentAt && sentAt <= to));
  const lines = [...notebook.lines].map(([name, line]) => ({ name, ...line, times: stored[name] ?? 0 }));
  const lost = lines.filter((line) => line.times === 0 && isOwed(line));
  const missed = lines.filter((line) => line.times === 0 && !isOwed(line));
  const repeated = lines.filter(({ times }) => times > 1);
  return {
    counts: {
      sent: lines.length,
      stored: lines.filter(({ times }) => times > 0).length,
      'webhooks acknowledged': lines.filter(({ isAcknowledged }) => isAcknowledged).length,
      lost: lost.length,
      repeated: repeated.length,
      ...Object.fromEntries(
        SERVICES.filter((service) => service !== 'youtube').map((service) => [
          `missed on ${service}`,
          missed.filter((line) => line.service === service).length,
        ]),
      ),
    },
    breaches: [...lost, ...repeated].map(
      ({ name, service, times }) => `${name} from ${service} is stored ${times} times`,
    ),
  };
}

/** Each client was shown the final history exactly: all of it, once, in order, and nothing else. */
function cursors({ notebook, remains: { history } }: Evidence): Verdict {
  const breaches = [...notebook.shown].flatMap(([{ name }, shown]) => {
    const longer = shown.length > history.length ? shown : history;
    const place = longer.findIndex((_, at) => shown[at] !== history[at]?.id);
    return place < 0 ? [] : `${name} was shown ${shown[place]} where the history has ${history[place]?.id}`;
  });
  const counts = [...notebook.shown].map(([{ name }, shown]) => [`shown to ${name}`, shown.length]);
  return { counts: { history: history.length, ...Object.fromEntries(counts) }, breaches };
}

/** An action arrives once if it was reported as done, never if it was refused, and otherwise once at most. */
function actions({ rig, notebook }: Evidence): Verdict {
  const namesIn = (text: string) => text.match(/act-\d+(-shown|-said)?/g) ?? [];
  const arrived = tally(namesIn(JSON.stringify([rig.platforms.posted(), rig.obsWrites])));
  const byBot = namesIn(String(rig.crew.bot.output().match(/did {5}order.*/g)));
  const told = new Map([...notebook.actions, ...byBot.map((name) => [name, 'done'] as const)]);
  const breaches = [...new Set([...told.keys(), ...Object.keys(arrived)])].flatMap((name) => {
    const outcome = told.get(name) ?? 'in doubt';
    const times = arrived[name] ?? 0;
    const isRight = { done: times === 1, refused: times === 0, 'in doubt': times <= 1 }[outcome];
    return isRight ? [] : `${name} was ${outcome}, and arrived ${times} times`;
  });
  const counts = { ...tally([...told.values()]), 'done by the bot': byBot.length };
  return { counts: { ...counts, arrived: Object.keys(arrived).length }, breaches };
}

/** Every call is answered in time, and with no internal error. */
function calls({ notebook }: Evidence): Verdict {
  // The clock stops while the callee is suspended. It starts afresh at any thaw, since the work may only begin then.
  const waitOf = ({ member, began, ended = Infinity }: Call) => {
    let [longest, since] = [0, began];
    for (const { members, from, to } of notebook.freezes) {
      if (to < began || from > ended) continue;
      longest = Math.max(longest, (members.includes(member) ? from : Math.min(to, ended)) - since);
      since = to;
    }
    return Math.max(longest, ended - since);
  };
  const wrong = notebook.calls.filter((call) => waitOf(call) > PATIENCE_MS || call.failure === 'internal');
  return {
    counts: {
      made: notebook.calls.length,
      'slowest ms': Math.round(notebook.calls.reduce((most, call) => Math.max(most, waitOf(call)), 0)),
      ...tally(notebook.calls.flatMap(({ failure }) => failure ?? [])),
    },
    breaches: wrong.map(
      (call) =>
        `${call.tool} to ${call.member.name} took ${Math.round(waitOf(call))} ms (${call.failure ?? 'no failure'})`,
    ),
  };
}

function secrets({ rig, remains }: Evidence): Verdict {
  const pattern = new RegExp([...SECRETS, ...remains.hubTokens].join('|'));
  const places: [string, string][] = [
    ...rig.crew.all.map((member): [string, string] => [member.name, member.output()]),
    ['the log', remains.log],
    ['the journal', remains.journal],
    ['a post', rig.platforms.posted().join()],
  ];
  return {
    counts: { 'characters searched': places.reduce((sum, [, text]) => sum + text.length, 0) },
    breaches: places.flatMap(([place, text]) => {
      const found = pattern.exec(text);
      return found ? `${place} gave away ${found[0]}` : [];
    }),
  };
}

function memory({ memory: weighed }: Evidence): Verdict {
  const rows = weighed.flatMap(({ name, before, after }) =>
    (['kept', 'resident'] as const).map((kind) => ({
      what: `${name} ${kind}`,
      change: `${before[kind].toFixed(1)} to ${after[kind].toFixed(1)} MB`,
      isFlat: after[kind] - before[kind] <= MOST_GROWTH[kind],
    })),
  );
  return {
    counts: Object.fromEntries(rows.map(({ what, change }) => [what, change])),
    breaches: rows.filter(({ isFlat }) => !isFlat).map(({ what, change }) => `${what} grew from ${change}`),
  };
}

function leftovers({ remains: { processes, openPorts } }: Evidence): Verdict {
  return {
    counts: { processes: processes.length, ports: openPorts.length },
    breaches: [
      ...processes.map((pid) => `process ${pid} still ran`),
      ...openPorts.map((port) => `port ${port} was still open`),
    ],
  };
}

export function tally(names: string[]) {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
