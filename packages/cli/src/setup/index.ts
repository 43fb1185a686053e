import { parseArgs } from 'node:util';
import { youtube } from '@streamcrew/adapter-youtube';
import { requireRecentNode } from '@streamcrew/chat-core/runtime';
import { processEnvironment } from '@streamcrew/mcp-kit/installation';
import { messageOf, unknownName } from '@streamcrew/safety';
import { print } from '../commands.ts';
import type { Change } from './change.ts';
import { chooseSettings } from './choices.ts';
import { type ClientFile, CLIENTS, findFiles, findOrChooseFiles, thisComputer } from './clients.ts';
import { ENTRY_NAME, newEntry, planEntry } from './entry.ts';
import { planEnvFile, savedSettings } from './env-file.ts';
import { type Launch, launchWarnings, thisLaunch } from './launch.ts';
import { Questions } from './questions.ts';
import { rewrite } from './user-file.ts';

const CLIENT_IDS = CLIENTS.map(({ id }) => id);
const USAGE = `Usage: streamcrew setup [${CLIENT_IDS.join('|')} ...] [flags]
Adds streamcrew to the clients that are named, or to all that are found.

  --channel NAME   your Twitch name, or the address of your Twitch or YouTube channel
  --allow-edits    let the assistant and the control room feature and edit local chat
  --yes            ask nothing`;

const RESTART = 'If a client or `streamcrew start` is running, restart it.';

type Say = (text: string) => void;

/** One file to bring up to date. */
interface Job {
  title: string;
  plan(): Change;
  afterwards: string;
}

export async function setup(words: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const { values: flags, positionals } = parseArgs({
    args: words,
    allowPositionals: true,
    options: { channel: { type: 'string' }, 'allow-edits': flag, yes: { ...flag, short: 'y' }, help: flag },
  });
  if (flags.help) {
    print(USAGE);
    return 0;
  }

  // The Node that runs this is the one that the clients will run.
  requireRecentNode();
  const environment = processEnvironment();
  const { stateFolder, redactor } = environment;
  const say: Say = (text) => print(redactor.text(text));
  const launch = thisLaunch(environment);
  const targets = chooseTargets(positionals);
  say(targets.length > 0 ? `Setting up ${titlesOf(targets)}.` : entryForOtherClients(launch));
  launchWarnings(launch).forEach(say);

  const questions = flags.yes ? undefined : new Questions();
  try {
    const values = await chooseSettings(flags, savedSettings(stateFolder), questions);
    const jobs = targets.map((target): Job => ({
      title: target.client.title,
      plan: () => planEntry(target, launch, values),
      afterwards: target.client.howToReload,
    }));
    if (Object.keys(values).length > 0) {
      const afterwards = values.YOUTUBE_CHANNEL ? `${youtube.setUp} ${RESTART}` : RESTART;
      jobs.push({ title: 'Settings', plan: () => planEnvFile(stateFolder, values), afterwards });
    }
    return await carryOut(jobs, questions, say);
  } finally {
    questions?.close();
  }
}

function chooseTargets(names: string[]): ClientFile[] {
  const computer = thisComputer();
  if (names.length === 0) return CLIENTS.flatMap((client) => findFiles(client, computer));
  return [...new Set(names.map((name) => name.toLowerCase()))].flatMap((name) => {
    const client = CLIENTS.find(({ id }) => id === name);
    if (!client) throw unknownName('client', name, CLIENT_IDS);
    return findOrChooseFiles(client, computer);
  });
}

function titlesOf(targets: ClientFile[]): string {
  return [...new Set(targets.map(({ client }) => client.title))].join(', ');
}

function entryForOtherClients(launch: Launch): string {
  return [
    `No AI client was found. Name yours (${CLIENT_IDS.join(', ')}), as in \`streamcrew setup cursor\`,`,
    'or put this in the settings of any other:',
    '',
    JSON.stringify({ mcpServers: { [ENTRY_NAME]: newEntry(launch) } }, undefined, 2),
    '',
  ].join('\n');
}

/** A file that cannot be done does not hold up the others, but it does set the exit code. */
async function carryOut(jobs: Job[], questions: Questions | undefined, say: Say): Promise<number> {
  let exitCode = 0;
  const giveUp = ({ title }: Job, error: unknown): void => {
    say(`${title}: left untouched. ${messageOf(error)}`);
    exitCode = 1;
  };

  const pending: Job[] = [];
  for (const job of jobs) {
    say('');
    try {
      const change = job.plan();
      say(describe(job, change));
      if (change.text !== change.file.text) pending.push(job);
    } catch (error) {
      giveUp(job, error);
    }
  }
  if (pending.length === 0) return exitCode;

  say('');
  if (questions && !(await questions.confirm('Write this?'))) {
    say('Nothing was changed.');
    return 1;
  }
  for (const job of pending) {
    try {
      // Planned afresh: a client that is open may have saved its file while we waited for the answer.
      const { file, text } = job.plan();
      const backup = await rewrite(file, text);
      say(`${job.title}: done. ${job.afterwards}${backup ? `\n  The old file is kept as ${backup}` : ''}`);
    } catch (error) {
      giveUp(job, error);
    }
  }
  say('\n`streamcrew doctor` checks OBS, the camera and chat.');
  return exitCode;
}

function describe({ title }: Job, { file, text, lines, warnings }: Change): string {
  const verb = file.exists ? 'change' : 'create';
  return [
    `${title}: ${text === file.text ? 'already set up in' : verb} ${file.path}`,
    ...lines.map((line) => `  + ${line}`),
    ...warnings.map((warning) => `  ! ${warning}`),
  ].join('\n');
}
