// What every adapter has to do, seen through chat-mcp. Each platform's tests call `describeAdapter`.
import { describe, expect, it } from 'vitest';
import { type ChatRig, chatRig, texts, untilConnected, untilSeen } from './chat-rig.ts';

interface Said {
  id: string;
  text: string;
  userId?: string;
  role?: 'moderator' | 'subscriber';
}

/** A platform's stand-in, with the settings that point at it. */
export interface Driver {
  service: string;
  env: Record<string, string>;
  say(message: Said): unknown;
  /** Each of these is absent if the platform does not tell of it. */
  delete?(id: string): unknown;
  ban?(userId: string): unknown;
  /** Cuts every connection without warning. Absent, with `connectionsMade`, if the platform calls us. */
  cut?(): void;
  connectionsMade?(): number;
  /** Nobody is a moderator there. */
  hasNoRoles?: boolean;
  /** How its plainest message differs from a viewer's line of chat. */
  plainMessage?: object;
  /** Absent if it cannot send. */
  posted?(): string[];
}

export function describeAdapter(name: string, makeDriver: (rig: ChatRig) => Driver | Promise<Driver>) {
  describe(`the adapter contract: ${name}`, () => {
    async function connect() {
      const rig = await chatRig();
      const platform = await makeDriver(rig);
      return { platform, server: await rig.connect({ ...platform.env, CHAT_READ_ONLY: 'false' }) };
    }

    it('delivers each message once and unchanged, privileged only from a moderator', async () => {
      const { platform, server } = await connect();
      const text = '<b>日本語</b> "; :x 👩‍👩‍👧 \\s';
      await platform.say({ id: 'a', text });
      await platform.say({ id: 'a', text });
      await platform.say({ id: 'b', text: 'sub', role: 'subscriber' });
      await platform.say({ id: 'c', text: 'mod', role: 'moderator' });
      const messages = await untilSeen(server, 'mod');
      const { service } = platform;
      expect(messages[0]).toEqual({
        id: `${service}_a`,
        service,
        text,
        authorId: `${service}_7`,
        authorName: expect.any(String),
        time: expect.stringMatching(/T\d\d:\d\d:\d\dZ$/),
        ...platform.plainMessage,
      });
      expect(messages.map(({ privileged }) => privileged)).toEqual([
        undefined,
        undefined,
        platform.hasNoRoles ? undefined : true,
      ]);
    });

    it('takes down what is deleted or banned, and a resend does not bring it back', async () => {
      const { platform, server } = await connect();
      await platform.say({ id: 'a', text: 'deleted' });
      await platform.say({ id: 'b', text: 'banned', userId: '8' });
      await untilSeen(server, 'banned');
      // Where the platform tells of neither, the streamer can still take a message off the screen.
      const deleteLocally = (id: string) =>
        server.call('delete_messages', { ids: [`${platform.service}_${id}`] });
      await (platform.delete ? platform.delete('a') : deleteLocally('a'));
      await (platform.ban ? platform.ban('8') : deleteLocally('b'));
      await platform.say({ id: 'a', text: 'deleted' });
      await platform.say({ id: 'c', text: 'kept' });
      await untilSeen(server, 'kept');
      expect(await texts(server)).toEqual(['kept']);
    });

    it('reconnects after a cut, and stops when it is switched off', async () => {
      const { platform, server } = await connect();
      const made = platform.connectionsMade?.() ?? -1;
      platform.cut?.();
      await expect.poll(() => platform.connectionsMade?.() ?? 0).toBeGreaterThan(made);
      await untilConnected(server);
      await platform.say({ id: 'a', text: 'back' });
      await untilSeen(server, 'back');

      const waiting = server.call('wait_for_events', { types: ['service_state'], afterId: 'start' });
      await server.call('get_state');
      await server.call('set_service_enabled', { instanceId: platform.service, enabled: false });
      expect(await waiting).toMatchObject({
        lastId: 'start',
        events: [{ enabled: false, previousConnectionState: 'connected' }],
      });
      await platform.say({ id: 'b', text: 'unheard' });
      expect(
        (await server.call('wait_for_events', { afterId: `${platform.service}_a`, timeoutSec: 0.2 }))
          .timedOut,
      ).toBe(true);
    });

    it('sends only when told to, as a bot, or says why it cannot; and shows no secret', async () => {
      const { platform, server } = await connect();
      const secrets = Object.entries(platform.env)
        .filter(([name]) => /TOKEN|SECRET|KEY/.test(name) && !name.endsWith('_URL'))
        .map(([, value]) => value);
      const args = { text: `hello ${secrets.join(' ')}` };
      const preview = await server.raw('platform_send', args);
      const sentByPreview = platform.posted?.().length ?? 0;
      const result = await server.raw('platform_send', { ...args, dry_run: false });
      await server.call('diagnose_service', { instanceId: platform.service });

      expect(sentByPreview).toBe(0);
      expect([preview.isError, result.isError]).toEqual(
        platform.posted ? [undefined, undefined] : [true, true],
      );
      const disclosed = (platform.posted?.() ?? []).map((text) => /^\[bot\] hello .*I'm a bot\.$/.test(text));
      expect(disclosed).toEqual(platform.posted ? [true] : []);
      expect(
        secrets.filter((secret) => `${server.output()}${platform.posted?.().join()}`.includes(secret)),
      ).toEqual([]);
    });
  });
}
