import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { botRig } from '../support/bot-rig.ts';
import { startStandInModel } from '../support/stand-in-model.ts';
import { HOST, StandInX, TOKENS } from '../support/stand-in-x.ts';

async function botOnX(env: Record<string, string>) {
  const [rig, x, model] = [await botRig(), await StandInX.start(), await startStandInModel()];
  onTestFinished(() => [x, model].forEach((standIn) => standIn.close()));
  const bot = await rig.start({
    ...model.settings,
    X_API_BASE_URL: x.url,
    X_USER_ID: HOST,
    X_USER_ACCESS_TOKEN: TOKENS.user,
    X_STREAM_CREDIT_CAP_USD: '5',
    X_POLL_INTERVAL_MS: '1000',
    X_SECONDARY_SOURCES: 'mentions',
    ...env,
  });
  const { id } = x.post('mentions', { text: 'Crewbot, when is the next stream?' });
  return { rig, x, model, bot, id };
}

it('spends no model call on an answer that it has nowhere to draft', async () => {
  const { bot, model } = await botOnX({});
  await bot.until('Set X_DRAFT_DIR');
  expect(model.calls).toEqual([]);
});

it('only drafts on X, even where posting is allowed', async () => {
  const { rig, x, bot, id } = await botOnX({ X_DRAFT_DIR: 'drafts', X_REPLY_WRITE: '1' });

  await bot.until('drafted on x');

  const folder = join(rig.home, 'drafts');
  expect(
    readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))),
  ).toMatchObject([{ text: "[bot] Hello there. I'm a bot.", inReplyTo: id, status: 'draft' }]);
  expect(x.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});
