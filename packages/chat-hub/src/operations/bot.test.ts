import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ChatMessage, killFilePath } from '@streamcrew/chat-core';
import { loadEnvironment, writePrivateFile } from '@streamcrew/safety';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Hub } from '../hub.ts';
import { hear, speak } from './bot.ts';

const { signal } = new AbortController();
const post = (id: number): ChatMessage => ({
  id: `x_${id}`,
  service: 'x',
  channel: 'streamer',
  kind: 'message',
  time: 0,
  authorId: 'x_7',
  authorName: 'Seven',
  text: '@streamer hello',
  details: {},
});

async function hubOnX(actions: object) {
  const home = mkdtempSync(join(tmpdir(), 'streamcrew-'));
  const hub = await Hub.start(loadEnvironment({ STREAMCREW_HOME: home }));
  onTestFinished(() => {
    hub.close();
    rmSync(home, { recursive: true });
  });
  const adapter = { channel: 'streamer', actions: { longestMessage: 280, ...actions } };
  hub.connections.all = [
    { instanceId: 'x', service: 'x', adapter, standing: { enabled: true }, setEnabled() {} } as any,
  ];
  return hub;
}

it('drafts on X, marked and cut to length, until the kill file appears', async () => {
  const [send, draft] = [vi.fn(), vi.fn(() => ({ perform: async () => ({ id: 'd' }) }))];
  const hub = await hubOnX({ send, draft });
  hub.recorder.store([post(1)]);
  const order = { service: 'x', text: 'a'.repeat(400), replyTo: 'x_1', isDryRun: false };
  expect(await speak(hub, order, signal)).toEqual({ id: 'x_d', isDraft: true });
  await writePrivateFile(killFilePath(hub.environment), '');
  await expect(speak(hub, order, signal)).rejects.toMatchObject({ code: 'stopped' });
  expect(draft.mock.calls).toEqual([[`[bot] ${'a'.repeat(262)}… I'm a bot.`, '1']]);
  expect(send).not.toHaveBeenCalled();
});

it('never posts on X, even if it cannot draft', async () => {
  const send = vi.fn();
  await expect(
    speak(await hubOnX({ send }), { service: 'x', text: 'Hi', isDryRun: false }, signal),
  ).rejects.toThrow('cannot post');
  expect(send).not.toHaveBeenCalled();
});

it('passes over what has waited too long, what came late and what was edited', async () => {
  const hub = await hubOnX({});
  hub.history.record([post(1)], Date.now() - 60_000);
  hub.history.record([post(2), { ...post(3), details: { origin: 'late' } }, post(4)]);
  hub.history.edit(hub.history.get('x_4')!, '!brb');
  const heard = await hear(hub, { afterId: 'start', deadline: 0 }, signal);
  expect([heard.messages.map(({ id }) => id), heard.lastId]).toEqual([['x_2'], 'x_4']);
});
