import { loadEnvironment } from '@streamcrew/safety';
import { expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { scratchFolder } from '../../../test/support/system.ts';
import { Dispatcher } from './dispatcher.ts';

it('pages one reading, until a write, a new first page or half a minute', async () => {
  const home = scratchFolder();
  onTestFinished(home.remove);
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());

  let readings = 0;
  const schema = () => z.strictObject({ offset: z.int().optional(), only: z.string().optional() });
  const read = async () => ({ reading: ++readings, rows: Array(3).fill('x'.repeat(30_000)) });
  const tools = [
    { name: 'look', effect: 'read', paged: true, pagesOneReading: true, schema, execute: read },
    { name: 'change', effect: 'write', schema, execute: async () => ({}) },
  ];
  const toolset: any = { tools, open: () => ({}) };
  const dispatcher = new Dispatcher(toolset, loadEnvironment({ STREAMCREW_HOME: home.path }));
  const look = async (args: object) =>
    JSON.parse(((await dispatcher.call('look', args)).content[0] as any).text).reading;

  expect([await look({}), await look({ offset: 1 }), await look({ offset: 2 })]).toEqual([1, 1, 1]);
  expect([await look({}), await look({ offset: 1, only: 'other' }), await look({})]).toEqual([2, 3, 4]);
  await dispatcher.call('change', {});
  expect(await look({ offset: 1 })).toBe(5);
  vi.advanceTimersByTime(31_000);
  expect(await look({ offset: 2 })).toBe(6);
});
