import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeAdapter } from '../support/adapter-contract.ts';
import { chatRig, stateOf, texts, untilSeen } from '../support/chat-rig.ts';
import { DONATION_SERVICES, type DonationService, StandInDonations } from '../support/stand-in-donations.ts';
import { freePort } from '../support/system.ts';

const setUp = async () => ({ rig: await chatRig(), services: await StandInDonations.start() });

async function connect(service: DonationService) {
  const { rig, services } = await setUp();
  return { rig, services, server: await rig.connect(services.env(service)) };
}

describe.each(DONATION_SERVICES)('%s', (service) => {
  describeAdapter(service, async () => {
    const services = await StandInDonations.start();
    return {
      service,
      env: services.env(service),
      say: ({ id, text }) => services.donate(id, text),
      cut: () => services.dropSockets(),
      connectionsMade: () => services.socketsOpened,
      hasNoRoles: true,
      plainMessage: {
        kind: 'donation',
        amount: { value: 4.5, unit: 'EUR' },
        authorId: expect.stringMatching(`^${service}_`),
      },
    };
  });

  it('stores no address, and skips frames that it does not know', async () => {
    const { rig, services, server } = await connect(service);
    for (const frame of ['not JSON', 'null', '42["event",{"type":"follow","message":[{}]}]'])
      services.sendToAll(frame);
    services.donate('a', '', { name: 'donor@example.com' });
    services.donate('b', 'write to donor@example.com');
    expect(await untilSeen(server, 'write to [e-mail]')).toMatchObject([
      { text: 'Anonymous donated 4.5 EUR.' },
      { authorName: 'Donor' },
    ]);
    expect(services.socketsOpened).toBe(1);
    await server.close();
    const files = readdirSync(rig.home, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join();
    expect([stored.includes('write to'), /donor@|Example Street/i.test(stored)]).toEqual([true, false]);
  });

  it('says that a token was refused, without showing it', async () => {
    const { rig, services } = await setUp();
    const server = await rig.start(services.env(service, 'the-wrong-one'));
    await expect.poll(async () => (await stateOf(server, service)).problem).toContain('refused the token');
    expect(server.output()).not.toContain('the-wrong-one');
  });
});

it("follows StreamElements' handover, and holds back what its moderation has not passed", async () => {
  const { services, server } = await connect('streamelements');
  services.sendToAll(JSON.stringify({ type: 'reconnect', data: { reconnect_token: 'next' } }));
  await expect.poll(() => services.socketsOpened).toBe(2);
  services.donate('a', 'unpaid', { status: 'failed' });
  services.donate('b', 'rude', { approved: 'pending' });
  services.donate('c', 'kind');
  await untilSeen(server, 'kind');
  expect([await texts(server), services.socketsOpened]).toEqual([['Donor donated 4.5 EUR.', 'kind'], 2]);
});

it('pings Streamlabs, and does not count its test donations', async () => {
  const { services, server } = await connect('streamlabs');
  services.donate('a', 'hello', { isTest: true });
  expect(await untilSeen(server, 'Test donation: hello')).toMatchObject([{ kind: 'notice' }]);
  await expect.poll(() => services.pings).toBeGreaterThan(2);
});

it('logs in to DonationAlerts', async () => {
  const { rig, services } = await setUp();
  const env = {
    ...services.endpoints,
    DONATIONALERTS_CLIENT_ID: services.oauth.clientId,
    DONATIONALERTS_CLIENT_SECRET: services.oauth.clientSecret,
    DONATIONALERTS_LOGIN_PORT: String(await freePort()),
  };
  expect((await rig.login('donationalerts', env)).stdout).toContain(
    'Logged in to DonationAlerts as streamer.',
  );
  services.oauth.accessTokens.clear();
  const server = await rig.connect(env);
  services.donate('a', 'https://example.com/voice.wav', { message_type: 'audio' });
  expect(await untilSeen(server, 'Donor donated 4.5 EUR.')).toHaveLength(1);
});

it('counts a Streamlabs tip once, however often its alert is played', async () => {
  const { services, server } = await connect('streamlabs');
  services.donate('a', 'today');
  services.donate('a', 'today');
  services.donate('b', 'last week', { repeat: true });
  services.donate('c', 'sample', { isPreview: true });
  services.donate('d', 'end');
  await untilSeen(server, 'end');
  expect(await texts(server)).toEqual(['today', 'Test donation: sample', 'end']);
});

it('takes the join that DonationAlerts documents as confirmation', async () => {
  const { rig, services } = await setUp();
  services.confirmsByJoinAlone = true;
  const server = await rig.start(services.env('donationalerts'));
  await expect.poll(() => stateOf(server, 'donationalerts')).toMatchObject({ connectionState: 'connected' });
});
