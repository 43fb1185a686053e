import { expect, it } from 'vitest';
import { chatRig, texts } from '../support/chat-rig.ts';

const writable = { CHAT_READ_ONLY: 'false' };
const event = (id: string, text: string, author = {}) => ({
  id,
  author,
  contents: [{ type: 'text', data: { text } }],
});

it('is read-only by default, whatever the owner allows, and says so', async () => {
  const rig = await chatRig();
  const owner = await rig.start(writable);
  await owner.call('send_message', { text: 'hello' });
  const guarded = await rig.start();
  expect(guarded.client.getInstructions()).toContain('CHAT_READ_ONLY=false');
  expect(owner.client.getInstructions()).not.toContain('CHAT_READ_ONLY');
  const writes = {
    send_message: { text: 'x' },
    edit_message: { id: 'x', text: 'x' },
    delete_messages: { ids: ['x'] },
    clear_chat: {},
    select_messages: { clear: true },
    set_service_enabled: { instanceId: 'twitch', enabled: false },
  };
  for (const [tool, args] of Object.entries(writes))
    expect(await guarded.fail(tool, args)).toMatchObject({ code: 'read_only' });
  expect(await texts(guarded)).toEqual(['hello']);
});

it('adds, edits, selects, deletes and clears', async () => {
  const server = await (await chatRig()).start(writable);
  const contents = [
    { type: 'html', data: { html: '<b>a &amp; b</b><script>x()</script>' }, style: { color: 'red' } },
    { type: 'image', data: { url: 'https://example.test/i.png' } },
    { type: 'hyperlink', data: { text: 'here', url: 'https://example.test' } },
  ];
  const events = [
    { id: 'a', contents },
    event('b', 'two', { id: 'u', serviceId: 'xcom' }),
    event('c', 'three', { id: 'u' }),
    event('d', ' '),
  ];
  expect(await server.call('send_message', { events })).toEqual({
    addedMessages: ['a', 'b', 'c'],
    ignoredMessages: ['d'],
  });
  expect(
    await server.fail('send_message', { events: [event('e', 'new'), event('a', 'again')] }),
  ).toMatchObject({ ids: ['a'] });
  expect(
    await server.fail('send_message', { events: { ...event('f', 'x'), markedAsDeleted: true } }),
  ).toMatchObject({ code: 'bad_arguments' });
  expect(await texts(server)).toEqual(['a & b[image]here (https://example.test)', 'two', 'three']);
  expect(await texts(server, { service: 'x' })).toEqual(['two']);

  expect(await server.call('edit_message', { id: 'a', text: 'one' })).toMatchObject({
    text: 'one',
    edited: true,
    service: 'mcp',
    origin: 'tool',
  });
  await server.call('select_messages', { select: ['c', 'a', 'b'] });
  expect((await server.call('select_messages', { unselect: ['b'] })).messages).toMatchObject([
    { id: 'c' },
    { id: 'a' },
  ]);

  await server.call('delete_messages', { ids: ['b'] });
  expect(await server.call('delete_messages', { ids: ['b', 'z'], userId: 'u' })).toEqual({
    deletedMessages: ['c'],
    alreadyDeletedMessages: ['b'],
    notFoundMessages: ['z'],
  });
  expect(await server.call('delete_messages', { userId: 'nobody' })).toMatchObject({
    notFoundUser: 'nobody',
    deletedMessages: [],
  });
  expect(await server.fail('edit_message', { id: 'b', text: 'x' })).toMatchObject({ code: 'not_found' });
  expect((await server.call('get_selected_messages')).messages).toMatchObject([{ id: 'a' }]);
  expect(await server.call('clear_chat')).toEqual({ cleared: 1 });
  await server.call('send_message', { events: JSON.stringify(event('g', 'after')) });
  expect(await texts(server, { afterId: 'c' })).toEqual(['after']);
});
