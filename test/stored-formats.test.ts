import { globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Ledger as XLedger } from '../packages/adapter-x/src/spend/ledger.ts';
import { StateFile } from '../packages/adapter-x/src/state.ts';
import { issueApproval } from '../packages/adapter-x/src/writing/approvals.ts';
import { listDrafts } from '../packages/adapter-x/src/writing/drafts.ts';
import { Bans } from '../packages/adapter-youtube/src/bans.ts';
import { Ledger as QuotaLedger } from '../packages/adapter-youtube/src/quota/ledger.ts';
import { loadCues } from '../packages/chat-bot/src/cues/file.ts';
import { asOnlyBot } from '../packages/chat-bot/src/running/control.ts';
import { History, StoredLogin } from '../packages/chat-core/src/index.ts';
import { damageNotices } from '../packages/chat-hub/src/damage.ts';
import { retentionDays } from '../packages/chat-hub/src/retention.ts';
import { loadAccess } from '../packages/chat-hub/src/sharing/access.ts';
import { OverlayFiles } from '../packages/chat-hub/src/site/overlay-files.ts';
import { restore } from '../packages/obs-core/src/edits/restore.ts';
import { fileNameFor, Journal } from '../packages/obs-core/src/planner/journal.ts';
import { type Environment, Failure, loadEnvironment, takeTurn } from '../packages/safety/src/index.ts';
import { ROOT, scratchFolder } from './support/system.ts';

type Use = (environment: Environment, path: string) => unknown;

interface Format {
  /** The file that declares it, under packages/. */
  source: string;
  /** Under test/fixtures. */
  sample: string;
  /** In the state folder, if the sample's own path does not say. */
  path?: string;
  /** What the first use gives for the sample. The others write without being asked to read. */
  gives: RegExp;
  uses: Use[];
  /** The user's own file is never moved. */
  isUsers?: true;
}

const LOGIN = { clientId: 'a', account: 'b', accessToken: 'c', refreshToken: 'd' };
const DRAFT = 'x/state-v1/drafts/0a1b2c3d-0000-4000-8000-000000000001.json';
const HISTORY = 'chat/state-v1/chat/history.db';
const SQLITE = { userVersionAt: 60, pageBytes: 4096 };

const xLedger = ({ stateFolder }: Environment) =>
  new XLedger({ stateFile: join(stateFolder, 'x/state.json'), cap: 5000, mostReads: 9 } as any);

function readHistory(_environment: Environment, path: string) {
  const history = new History(path);
  try {
    return [history.database.setAsideAs, history.get('twitch_42'), history.latest(0, 1000).length];
  } finally {
    history.close();
  }
}

const FORMATS: Format[] = [
  { source: 'chat-core/src/history/schema.ts', sample: HISTORY, gives: /"twitch_42"/, uses: [readHistory] },
  {
    source: 'chat-hub/src/site/overlay-files.ts',
    sample: 'overlays/state-v1/overlays/chat.html',
    gives: /"theme"/,
    uses: [(environment, path) => new OverlayFiles(environment).optionsIn(path)],
  },

  {
    source: 'chat-hub/src/sharing/access.ts',
    sample: 'chat/state-v1/chat/tokens.json',
    gives: /sample-http-token/,
    uses: [loadAccess],
  },
  {
    source: 'chat-hub/src/retention.ts',
    sample: 'chat/state-v1/chat/retention.json',
    gives: /^3650$/,
    uses: [retentionDays],
  },
  {
    source: 'chat-core/src/adapters/stored-login.ts',
    sample: 'chat/state-v1/logins/twitch.json',
    gives: /sample-refresh-token/,
    uses: [
      (environment) => new StoredLogin(environment, 'twitch').read(),
      (environment) => new StoredLogin(environment, 'twitch').save(LOGIN),
    ],
  },
  {
    source: 'safety/src/rate-limit.ts',
    sample: 'chat/state-v1/rates/twitch-1001.json',
    gives: /"waitMs":600/,
    uses: [(_, path) => takeTurn(path, { most: 1, windowMs: 1000 }, () => 1_798_000_000_400)],
  },
  {
    source: 'adapter-youtube/src/bans.ts',
    sample: 'youtube/state-v1/youtube/bans.json',
    gives: /ban-earlier/,
    uses: [
      ({ stateFolder }) => new Bans(stateFolder).idFor('8'),
      ({ stateFolder }) => new Bans(stateFolder).forget('8'),
    ],
  },
  {
    source: 'adapter-youtube/src/quota/book.ts',
    sample: 'youtube/state-v1/youtube/quota.json',
    gives: /"pageToken":"at-1"/,
    uses: [({ stateFolder }) => new QuotaLedger(stateFolder, {} as any, Date as any).read()],
  },
  {
    source: 'adapter-x/src/state.ts',
    sample: 'x/state-v1/x/state.json',
    gives: /"mentionsSinceId":"11"/,
    uses: [
      (_, path) => new StateFile(path, { warn: (text: string) => process.stderr.write(text) } as any).read(),
    ],
  },
  {
    source: 'adapter-x/src/spend/ledger.ts',
    sample: 'x/state-v1/x/state.ledger.json',
    gives: /^\[1798891200000,/,
    uses: [
      async (environment) => [await xLedger(environment).lastStart(), await xLedger(environment).report()],
      (environment) => xLedger(environment).reset(),
    ],
  },
  {
    source: 'adapter-x/src/writing/approvals.ts',
    sample: 'x/state-v1/x/approvals.json',
    gives: /^"\w{32}"$/,
    uses: [(environment) => issueApproval(environment, {})],
  },
  {
    source: 'adapter-x/src/writing/drafts.ts',
    sample: DRAFT,
    gives: /We are live/,
    uses: [(_, path) => listDrafts({ settings: { draftFolder: dirname(path) } } as any)],
    isUsers: true,
  },
  {
    source: 'chat-bot/src/running/control.ts',
    sample: 'bot/state-v1/bot/running.json',
    gives: /^"ran"$/,
    uses: [(environment) => asOnlyBot(environment, false, async () => {}).then(() => 'ran')],
  },
  {
    source: 'chat-bot/src/cues/schema.ts',
    sample: 'bot/state-v1/bot/cues.yaml',
    gives: /big tip/,
    uses: [loadCues],
    isUsers: true,
  },
  {
    source: 'obs-core/src/planner/journal.ts',
    sample: 'obs/journal-entry-v1.json',
    path: `journal/${fileNameFor('Show')}/1.json`,
    gives: /Jingle/,
    uses: [({ stateFolder }) => Array.fromAsync(new Journal(stateFolder, 'Show').newestFirst())],
  },
  {
    source: 'obs-core/src/backup-file.ts',
    sample: 'obs/backup-v1.json',
    gives: /Restore a backup/,
    uses: [({ redactor }, path) => restore({} as any, redactor, path)],
    isUsers: true,
  },
];

const sampleOf = (sample: string) => readFileSync(join(ROOT, 'test/fixtures', sample));

function newer(bytes: Buffer) {
  if (!bytes.includes('SQLite format'))
    return Buffer.from(bytes.toString().replace(/(version"?: ?)1/, '$12'));
  const copy = Buffer.from(bytes);
  copy.writeUInt32BE(2, SQLITE.userVersionAt);
  return copy;
}

const DAMAGE: Record<string, (bytes: Buffer) => Buffer> = {
  'cut short': (bytes) => bytes.subarray(0, bytes.length * 0.9),
  'zeroed by a power cut': (bytes) => Buffer.alloc(bytes.length),
  'not UTF-8': (bytes) => Buffer.concat([Buffer.from([0xff, 0xfe]), bytes]),
};

function stateWith(
  { sample, path = sample.replace(/^.*state-v1\//, '') }: Pick<Format, 'sample' | 'path'>,
  bytes: Buffer,
) {
  const home = scratchFolder();
  onTestFinished(home.remove);
  const file = join(home.path, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  const environment = loadEnvironment({ STREAMCREW_HOME: home.path });

  return {
    environment,
    /** All that the user is told: on stderr, and as a result or a refusal. */
    told: async (use: Use) => {
      let said = '';
      const stderr = vi
        .spyOn(process.stderr, 'write')
        .mockImplementation((text) => Boolean((said += String(text))));
      try {
        const result = await use(environment, file);
        return said + JSON.stringify(result);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        return `${said}Refused: ${error.message}`;
      } finally {
        stderr.mockRestore();
      }
    },
    /** The files that still hold those bytes, by what follows the file's own name. */
    copies: () =>
      readdirSync(dirname(file), { withFileTypes: true })
        .map((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : ''))
        .filter((copy) => copy && readFileSync(copy).equals(bytes))
        .map((copy) => copy.slice(file.length).replace(/\d+$/, '')),
  };
}

it('has a row and a sample for every format in the source', () => {
  const sources = globSync('*/src/**/*.ts', { cwd: join(ROOT, 'packages') }).filter((source) =>
    /: StoredFormat<.*> = |(FORMAT|BACKUP)_VERSION = /.test(
      readFileSync(join(ROOT, 'packages', source), 'utf8'),
    ),
  );
  expect(sources.map((source) => source.replaceAll('\\', '/')).sort()).toEqual(
    FORMATS.map(({ source }) => source).sort(),
  );
});

describe.each(FORMATS)('$sample', (format) => {
  const sample = sampleOf(format.sample);

  it('opens', async () => {
    expect(await stateWith(format, sample).told(format.uses[0]!)).toMatch(format.gives);
  });

  it('is refused untouched when newer', async () => {
    for (const use of format.uses) {
      const { told, copies } = stateWith(format, newer(sample));
      expect([await told(use), copies()]).toEqual([expect.stringContaining('newer streamcrew'), ['']]);
    }
  });

  it.each(Object.entries(DAMAGE))('is kept and reported when %s', async (_how, damage) => {
    for (const use of format.uses) {
      const { told, copies } = stateWith(format, damage(sample));
      expect(await told(use)).toMatch(format.isUsers ? /^Refused|"unreadable"/ : /damaged/);
      expect(copies()).toEqual([format.isUsers ? '' : '.damaged-']);
    }
  });
});

it('sets a history aside whichever page is damaged, at the latest on the start after it showed', async () => {
  const sample = sampleOf(HISTORY);
  const outcomes = new Set<string>();
  for (let at = SQLITE.pageBytes; at < sample.length; at += SQLITE.pageBytes) {
    const { told } = stateWith(
      { sample: HISTORY },
      Buffer.from(sample).fill(0xff, at, at + SQLITE.pageBytes),
    );
    const first = await told(readHistory);
    if (first.startsWith('Refused'))
      outcomes.add((await told(readHistory)).includes('.damaged-') ? 'next start' : first);
    else if (first.includes('.damaged-')) outcomes.add('at once');
  }
  expect(outcomes).toEqual(new Set(['at once', 'next start']));
});

it('keeps chat, and says what changed, after damage to the retention or the tokens', async () => {
  const retention = stateWith({ sample: 'chat/retention.json' }, Buffer.from('{'));
  await retention.told(retentionDays);
  expect(await retentionDays(retention.environment)).toBe(3650);
  expect(damageNotices(retention.environment)).toEqual([expect.stringContaining('CHAT_RETENTION_DAYS')]);

  const tokens = stateWith({ sample: 'chat/tokens.json' }, Buffer.from('{'));
  await tokens.told(loadAccess);
  expect(damageNotices(tokens.environment)).toEqual([expect.stringContaining('streamcrew link')]);
});
