import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../../test/support/system.ts';
import type { ChatMessage } from '../model.ts';
import { fold } from '../text/fold.ts';
import { Arrivals } from './arrivals.ts';
import { History } from './history.ts';

const DAY = 86_400_000;
const message = (id: number, text: string, authorName = 'A'): ChatMessage => ({
  id: `t_${id}`,
  service: 't',
  channel: 'c',
  kind: 'message',
  time: id,
  authorId: `t_${authorName}`,
  authorName,
  text,
  details: {},
});
function scratchPath() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return join(folder.path, 'history.db');
}

it('finds through its indexes what a plain scan finds', async () => {
  const history = new History(scratchPath());
  const unit = fc.constantFrom(...Array.from('aAbßΣς日😀"%_* \0é'), 'OR');
  const said = await fc.sample(
    fc.tuple(fc.string({ unit, maxLength: 6 }), fc.string({ unit, maxLength: 5 })),
    700,
  );
  const all = said.map(([text, author], n) => message(n + 1, text, author));
  history.record(all);
  while (history.indexSome());
  history.edit(history.get('t_5')!, (all[4]!.text = '日日日ß'));
  history.delete(['t_9']);

  const needle = fc.string({ unit, minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(needle, fc.boolean(), fc.option(fc.nat(700), { nil: undefined }), (text, isAuthor, after) => {
      const matches = all.filter(
        (one) =>
          one.id !== 't_9' &&
          one.time > (after ?? 0) &&
          fold(isAuthor ? one.authorName : one.text).includes(fold(text)),
      );
      const expected = after === undefined ? matches.slice(-20) : matches.slice(0, 20);
      expect(
        history.find(isAuthor ? { author: text } : { query: text }, 20, after).map(({ id }) => id),
      ).toEqual(expected.map(({ id }) => id));
    }),
    { numRuns: 600, examples: [['日日日', false, 0]] },
  );
  history.close();
});

it('expires old messages, and leaves no deleted text in the file', () => {
  const path = scratchPath();
  const history = new History(path);
  history.record(
    Array.from({ length: 1200 }, (_, n) => message(n, 'expired words')),
    0,
  );
  history.record([message(2000, 'deleted words'), message(2001, 'kept words')], 40 * DAY);
  while (history.indexSome());
  history.delete(['t_2000']);
  while (history.expireSome(10 * DAY));
  expect(history.find({ query: 'words' }, 9).map(({ text }) => text)).toEqual(['kept words']);
  expect(readFileSync(path, 'latin1') + readFileSync(`${path}-wal`, 'latin1')).not.toMatch(
    /(deleted|expired) words/,
  );
  history.close();
});

it('spares what was said after a timeout that is told of late', () => {
  const history = new History(scratchPath());
  history.record([message(1, 'before'), message(60_000, 'after')]);
  history.record([{ action: 'timeout', service: 't', channel: 'c', authorId: 't_A', time: 2 }]);
  expect([history.get('t_1')?.text, history.get('t_60000')?.text]).toEqual(['', 'after']);
  history.close();
});

it('lets a timeout reach back a day, and a ban all the way', () => {
  const history = new History(scratchPath());
  const target = { service: 't', channel: 'c', time: 1, authorId: 't_A' };
  history.record([message(1, 'last week')], Date.now() - 7 * DAY);
  history.record(Array.from({ length: 100 }, (_, n) => message(n + 10, 'indexed')));
  history.indexSome();
  history.record([message(2, 'today'), { ...target, action: 'timeout' }]);
  expect(history.find({}, 9)).toMatchObject([{ text: 'last week' }]);
  history.record([{ ...target, action: 'ban' }]);
  expect(history.find({}, 9)).toEqual([]);
  history.close();
});

it('refuses a newer format', () => {
  const path = scratchPath();
  const history = new History(path);
  history.database.run('PRAGMA user_version = 2');
  history.close();
  expect(() => new History(path)).toThrow('newer streamcrew');
});

it('lets a waiting search pass over only the arrivals that hold nothing for it', () => {
  const history = new History(scratchPath());
  history.record([message(1, 'raid'), message(2, 'STRASSE', 'Ann'), message(3, 'gg')]);
  const arrivals = new Arrivals(history);
  const filters = [
    {},
    { query: 'Straße' },
    { author: 'an' },
    { query: 'raid' },
    { query: 'gg', author: 'bo' },
  ];
  const heads = filters.map((filter) => arrivals.headUnlessMatching(filter, 1));
  expect(heads).toEqual([undefined, undefined, undefined, 3, 3]);
  expect(arrivals.headUnlessMatching({ query: 'raid' }, 0)).toBeUndefined();
  expect(arrivals.headUnlessMatching({ query: 'gg' }, 3)).toBe(3);
  history.close();
});

it('gives a follower what a filtered read gives, whatever happens in between', async () => {
  const history = new History(scratchPath());
  let count = 0;
  const steps = {
    add: (n: number) => history.record(Array.from({ length: n * 10 }, () => message(++count, 'said'))),
    delete: (n: number) => history.delete([`t_${count - n}`]),
    edit: (n: number) =>
      history
        .latest(0, n + 1)
        .slice(0, 1)
        .map((one) => history.edit(one, `edit ${n}`)),
    clear: (n: number) => n < 3 && history.clear(),
    expire: (n: number) => n < 3 && history.expireSome(Infinity),
  };
  const step = fc.constantFrom<keyof typeof steps>('add', 'add', 'delete', 'edit', 'clear', 'expire');
  await fc.assert(
    fc.property(step, fc.nat(40), fc.nat(60), (name, n, behind) => {
      steps[name](n);
      const cursor = Math.max(0, history.head().seq - behind);
      expect(history.find({}, 50, cursor)).toEqual(history.find({ service: 't' }, 50, cursor));
    }),
    { numRuns: 300 },
  );
  history.close();
});

it('notices damage that only a search for one or two letters meets', () => {
  const path = scratchPath();
  const history = new History(path);
  history.record(Array.from({ length: 200 }, (_, n) => message(n, 'gg')));
  while (history.indexSome());
  const page = history.database.number(`SELECT rootpage FROM sqlite_schema WHERE name = 'block_pairs_data'`)!;
  const size = history.database.number('PRAGMA page_size')!;
  history.close();
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * size, page * size));

  const damaged = new History(path);
  expect(() => damaged.find({ query: 'gg' }, 500)).toThrow('Restart streamcrew');
  damaged.close();
  const restarted = new History(path);
  expect(restarted.database.setAsideAs).toContain('.damaged-');
  restarted.close();
});
