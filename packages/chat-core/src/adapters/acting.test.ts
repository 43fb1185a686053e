import { expect, it, vi } from 'vitest';
import { preparedAction } from './acting.ts';

it('does not write when the call is cancelled during the look-ups', async () => {
  const call = new AbortController();
  const write = vi.fn<() => Promise<object>>();
  const action = preparedAction(async () => {
    call.abort();
    return { requests: [], perform: write };
  });
  await expect(action.perform(call.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(write).not.toHaveBeenCalled();
});
