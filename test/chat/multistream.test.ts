import { expect, it } from 'vitest';
import { chatRig, stateOf, texts } from '../support/chat-rig.ts';
import { StandInDonations } from '../support/stand-in-donations.ts';
import { StandInKick } from '../support/stand-in-kick.ts';
import { chatEvent } from '../support/stand-in-twitch.ts';
import { StandInYouTube } from '../support/stand-in-youtube.ts';

it('runs three platforms and donations as one chat, and one failing leaves the others alone', async () => {
  const rig = await chatRig();
  const { twitch } = rig;
  const [youtube, kick, donations] = [
    await StandInYouTube.start(),
    await StandInKick.start(),
    await StandInDonations.start(),
  ];
  const server = await rig.start({
    ...twitch.credentials('streamer'),
    ...youtube.withToken({}),
    ...kick.withToken(),
    ...donations.env('streamlabs'),
  });
  const states = async () =>
    (await server.call('get_state')).services.map(({ connectionState }: any) => connectionState);
  await expect.poll(states).toEqual(Array(4).fill('connected'));
  const whole = await server.call('get_state');
  const twitchViewers = whole.services[0].viewers;
  expect([whole.viewers, whole.viewersUnknown]).toEqual([twitchViewers + 40 + 7, undefined]);
  const outcomes = ({ results }: any) =>
    Object.fromEntries(results.map(({ instanceId, ok }: any) => [instanceId, ok]));
  expect(outcomes(await server.act('platform_send', { text: 'one' }))).toEqual({
    twitch: true,
    youtube: true,
    kick: true,
  });
  expect(outcomes(await server.act('platform_set_stream_info', { title: 'New' }))).toEqual({
    twitch: true,
    kick: true,
  });
  expect((await server.fail('platform_moderate', { action: 'ban', userName: 'viewer' })).code).toBe(
    'bad_arguments',
  );

  const sockets = [twitch.socketsOpened, donations.socketsOpened];
  youtube.isDown = true;
  await expect.poll(async () => (await stateOf(server, 'youtube')).problem).toContain('503');
  expect(await server.call('get_state')).toMatchObject({
    viewers: twitchViewers + 7,
    viewersUnknown: ['youtube'],
  });
  const partly = await server.fail('platform_send', { text: 'two', dry_run: false });
  expect([partly.code, outcomes(partly)]).toEqual([
    'partly_done',
    { twitch: true, youtube: false, kick: true },
  ]);
  expect([twitch.api.posted.length, youtube.posted.length, kick.posted.length]).toEqual([2, 1, 2]);

  twitch.notify('channel.chat.message', chatEvent('on Twitch'));
  youtube.say('on YouTube');
  await kick.say('on Kick');
  donations.donate('a', 'a tip');
  await expect.poll(() => texts(server)).toEqual(expect.arrayContaining(['on Twitch', 'on Kick', 'a tip']));
  expect([twitch.socketsOpened, donations.socketsOpened]).toEqual(sockets);
  youtube.isDown = false;
  await expect.poll(() => texts(server)).toContain('on YouTube');
});
